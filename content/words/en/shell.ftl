### The navigation around every page.

home = Home
learn = Learn
practice = Practice
play = Play
games = Games
club = Club
analysis = Analysis
clock = Clock
navigation = Main
settings = Settings
change-learner = <unseen>Change learner: </unseen><bdi>{ $name }</bdi>
between-learners =
    .title = Waiting for the network
    .text = Your work is kept. The next player can start when the network is back.
