### The mistakes that come up most in a learner's latest games.

title = Your commonest mistakes
no-games =
    .title = No games of yours yet
    .text = Finish a game here. Or import the games that you played online, and say which player you are.
to-come =
    .title = What should you work on?
    .text = The slips that you make most often will appear here, each with a lesson and positions to practise.
play-a-game = Play a game
your-games = Your games
see-progress = See my progress

## The coach goes through the games.

standing = { $left ->
    [0] { $all ->
        [one] The coach has looked at your game.
       *[other] The coach has looked at your latest { $all } games.
    }
   *[other] { $done ->
        [0] { $all ->
            [one] The coach can look at your game. It takes a few seconds.
           *[other] The coach can look at your latest { $all } games. Each takes a few seconds.
        }
       *[other] The coach has looked at { $done } of your latest { $all } games.
    }
}
working = The coach is looking at game { $number } of { $all }. If you stop, it keeps what it has done.
start = { $done ->
    [0] Start looking
   *[other] Carry on looking
}
stop = Stop
engine-failed = The coach had to stop, because its chess program did not answer. You can try again.
not-saved = Some of the coach’s work could not be saved. This browser’s storage may be full.

## What it found.

none-found =
    .title = Well played!
    .text = The coach found no habit that you need to work on.
weakness = { $number }. { $topic }
how-often = { $times ->
    [1] It happened once. Choose the board to see why.
   *[other] It happened { $times ->
        [2] twice
       *[other] { $times } times
    }, in { $games ->
        [one] one game
       *[other] { $games } games
    }. Choose a board to see why.
}
against = against <bdi>{ $opponent }</bdi>
show-all = Show all { $times }
show-fewer = Show fewer
practise-own = Practise these positions
puzzles = Puzzles: { $title }
ending = Ending: { $title }
comes-back = Each game’s biggest mistakes come back in Practice, from the day after they were found.

## Trying one kind again.

position-of = From your games: { $number } of { $count }
all-tried =
    .headline = That was the last one
    .text = { $count ->
        [one] You tried a position from your own game again.
       *[other] You tried { $count } positions from your own games again.
    } Look out for this mistake in your next game.
none-to-try =
    .headline = Nothing to practise here
    .text = Your latest games have no such position left to try.
