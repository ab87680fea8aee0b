### The teacher's page for a class.

pupils-tab = Pupils
round-tab = Round
boards-tab = Boards
progress-tab = Progress
assignments-tab = Homework
grid-tab = Grid
standings-tab = Standings
manage-tab = Manage
tabs = Class
cannot-open = This class cannot be opened
show-cards = Show the cards
cards-waiting = { $count ->
    [one] You have { $count } new card to print.
   *[other] You have { $count } new cards to print.
}
