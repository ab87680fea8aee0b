### Adding to a teacher's set from Adoube's exercises, and from a game.

back-to-set = Back to the set
in-set = “{ $title }” has { $count ->
    [0] no exercises yet
    [one] 1 exercise
   *[other] { $count } exercises
}.
loading = Fetching…

## Adoube's exercises

borrow-title = Add Adoube’s exercises
from-where = From
shelf = { $shelf ->
    [lessons] Lessons
    [practice] Practice
   *[puzzles] Puzzles
}
stage = Stage
lesson = Lesson
theme = Theme
difficulty = Difficulty
part = { $part ->
    [easy] Easy
    [middle] Middle
   *[hard] Hard
}
add-all = Add them all
add-ten = Add ten
add = Add
added = Added
show-more = Show more

## A game

games-title = Add a position from a game
whose-games = Games from
this-device = My games
this-set = This set
pupil = Pupil
choose-pupil = Choose a pupil
no-games = There are no games here yet.
no-pupils = This class has no pupils yet.
no-own-games = You have no games on this device yet. Games that you play, or import under Games, are listed here.
against = { SIDE($color) } against { $kind ->
    [friend] a friend
   *[other] { $name }
}
newer = Newer games
older = Older games
game-gone = This game cannot be opened. It may have been deleted.
other-games = Other games
walk-title = Choose a position
looking = The coach is looking through the game…
not-looked = The coach could not look through this game.
turning-points = Turning points
no-turning-points = The coach found no turning points.
moves = Every move
marked = { $move }{ $label ->
    [blunder] ??
    [mistake] ?
    [inaccuracy] ?!
   *[other] { "" }
}
to-come =
    .headline = { SIDE($color) } played { $move } here
    .text = If it was a mistake it becomes a wrong move, and if not, the answer.
was-sound =
    .headline = { SIDE($color) } played { $move } here
    .text = That was a good move, so it becomes the answer.
was-wrong =
    .headline = { $move } was { $label ->
        [blunder] a blunder
        [mistake] a mistake
       *[other] not the best
    }
    .text = It becomes a wrong move, and { $better } the answer.
at-the-end =
    .headline = The end of the game
    .text = This position is added with no answer, as a slide.
is-added =
    .headline = It is number { $number } in the set
    .text = You can give it a question and comments. It names neither player.
use-position = Use this position
edit = Edit it
