### A tournament's charts, for the projector and for paper.

chart = { $name ->
    [boards] By board
    [names] By name
    [standings] Standings
   *[crosstable] Crosstable
}
no-round-yet = No round has started yet.
player = Player
points = Points
round = Round { $number }
key = Key

## Pairings

pairings-title = Round { $number }
draft = Not started yet. These pairings may still change.
board = Board
color = Colour
opponent = Opponent
result = Result
bye = Bye
out = Out
find-your-board = Find your board, shake hands, and enjoy your game!
find-your-name = Find your name, go to your board, and enjoy your game!
white-won =
    .text = 1–0
    .spoken = White won
drawn =
    .text = ½–½
    .spoken = Draw
black-won =
    .text = 0–1
    .spoken = Black won
black-away =
    .text = + −
    .spoken = Black did not come, so White won
white-away =
    .text = − +
    .spoken = White did not come, so Black won
both-away =
    .text = − −
    .spoken = Neither came

## The crosstable

crosstable = Crosstable
mark = { $mark ->
    [won] 1
    [drew] ½
    [lost] 0
    [forfeit-won] +
    [forfeit-lost] −
    [awaited] ?
    [bye] Bye 1
    [half-bye] Bye ½
   *[absent] Out
}
key-mark = { $mark ->
    [won] won
    [drew] drew
    [lost] lost
    [forfeit-won] opponent did not come, 1 point
    [forfeit-lost] did not come
    [awaited] result to come
    [bye] odd one out, 1 point
    [half-bye] excused, half a point
   *[absent] not in this round
}
key-numbers = The small number is the opponent’s.
key-grid = Read along a row. The opponent’s number is at the top.
key-color = had { SIDE($color) }
met = { $mark ->
    [won] Won with { SIDE($color) } against { $name }
    [drew] Drew with { SIDE($color) } against { $name }
    [lost] Lost with { SIDE($color) } against { $name }
    [forfeit-won] Won by forfeit against { $name }
    [forfeit-lost] Did not come to play { $name }
   *[other] Has { SIDE($color) } against { $name }, with the result to come
}
not-met = Has not played { $name } yet
self =
    .text = ×
    .spoken = No game

## The projector

projector = Projector
page = Page { $page } of { $count }
wall-page = { $isPaused ->
    [true] { page }, paused
   *[false] { page }
}
pause = Stay on this page
turn-pages = Turn the pages by themselves
second-window = Second window

## Paper

paper-title = For the wall
pin-up = Print it, and pin it up where everyone can see it.
back = Back to the tournament
which-chart = Which chart?
which-round = Which round?

## Certificates

certificates = Certificates
certificates-about = { $count ->
    [0] Nobody is chosen yet.
    [one] One page. Print it, and sign it.
   *[other] { $count } pages, one for each player. Only the first three places are named.
}
not-finished = The tournament is not finished, so points and places may still change.
for-whom = Who gets one?
for-all =
    .label = Everyone who took part
    .note = { players }
for-places =
    .label = The first three places
    .note = { players }
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
kicker = Chess tournament certificate
own-place = { $place ->
    [1] First place
    [2] Second place
    [3] Third place
   *[none] Well played!
}
shared-place = { $place ->
    [1] Joint first place
    [2] Joint second place
    [3] Joint third place
   *[none] Well played!
}
scored = { $count ->
    [one] You scored { $points } point.
   *[other] You scored { $points } points.
}
played = { $games ->
    [one] You played a real tournament game.
   *[other] You played { $games } real tournament games.
}
so-far = The tournament had reached round { $number }.
congratulations = Congratulations!
thanks = Thank you for playing.
