### The teacher's page for a class.

pupils-tab = Pupils
round-tab = Ladder
tournaments-tab = Tournaments
boards-tab = Boards
progress-tab = Progress
assignments-tab = Homework
grid-tab = Grid
manage-tab = Manage
tabs = Class
cannot-open = This class cannot be opened
show-cards = Show the cards
cards-waiting = { $count ->
    [one] You have { $count } new card to print.
   *[other] You have { $count } new cards to print.
}
ladder-note = The term’s ladder: pair whoever is here, as often as you like. The points add up all term.
ladder-rounds = Rounds
