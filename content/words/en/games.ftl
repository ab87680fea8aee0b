### The list of games.

games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
title = Your games
import-games = Import games
analysis-board = Analysis board
commonest = My commonest mistakes
no-games =
    .title = No games yet
    .text = Every game that you play is kept here. If you play online, you can import those games too.
play-a-game = Play a game
not-shown = Not shown: { games }, damaged or saved by a newer version of Adoube. Nothing has been deleted.
drop = Drop the file to import its games

search =
    .label = Search your games
    .placeholder = Search players or dates
filters = Filters
kind = Show
kind-any = All
kind-played = Played here
kind-unfinished = Unfinished
kind-imported = Imported
kind-analysis = Analysis
result = Result
result-any = Any
result-won = I won
result-lost = I lost
order = Order
order-added = As added
order-newest = Newest
order-oldest = Oldest

list = Games
found = Found { $found } of { games }
show-all = Show all
show-more = Show more
export-all = Export all
export-these = Export these { $count }
delete-these = Delete these { $count }
confirm-deletion = Delete { games }?
file-name = adoube games

lesson = Lesson: { $lesson }
resume = Resume
replay = Replay
review = Review
labels =
    .review = Review { $title }
    .save = Export { $title }
    .remove = Delete { $title }

deleted-one = Deleted “{ $title }”.
deleted-many = Deleted { games }.
not-deleted = Nothing was deleted.
not-put-back = It could not be put back.
not-exported = Nothing was exported.
left-out = { $count ->
    [one] Left out: { $count } damaged game.
   *[other] Left out: { $count } damaged games.
}
