### What the home page offers from the course. $title is the stage's.

lesson =
    .kicker = { $title } · lesson { $number } of { $count }
    .action = Carry on learning
again =
    .kicker = { $title } · another look
    .text = The test showed that this one is worth going over.
    .action = Look again
test =
    .kicker = { $title } · test
    .text = Show what you know, and win the { $badge } badge.
    .action = Take the test
game =
    .kicker = A little game
    .action = Play it
instead = Next lesson
look-again = Worth another look
