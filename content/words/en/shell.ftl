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
    .text = Your work is kept. This page goes on when the network is back.
