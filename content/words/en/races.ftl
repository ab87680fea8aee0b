### Playing a little game. The first ones come before nearly every chess word.
### $side is whoever is spoken of, and $rival the computer's name, if it has one.

name = { WHO($side) ->
    [you] You
   *[other] { $rival ->
        [none] { SIDE($side) }
       *[other] { $rival }
    }
}
goal = { $aim ->
    [stars] Get { $target } stars first.
    [captures] { $target ->
        [one] Be first to take a piece.
       *[other] Take { $target } pieces first.
    }
    [points] Win { $target } points first.
    [far-end] Get a pawn to the far end first.
    [hunt] Take { $target } pawns before one gets through.
    [checks] Give check { TIMES($target) }.
    [castling] Be first to castle.
   *[mate] Give checkmate.
}
hint = { $aim ->
    [stars] Look for a star that leads to another star.
    [far-end] Look for a pawn that nobody can stop.
    [hunt] Go after the pawn that has come furthest.
    [checks] Find a check that your piece can give safely.
    [castling] Keep your king and rook still, and clear the way between them.
    [mate] Take squares away from the king, but always leave it a move.
   *[other] What can you take, and what could be taken next?
}

## While it goes on

scored = { $aim ->
    [stars] { name } got a star!
    [checks] { name } gave check!
   *[other] { $gain ->
        [one] { name } got { $gain } point.
       *[other] { name } got { $gain } points!
    }
}
took = { name } took a { ROLE($captured-role) }!
check = Check!
moves-left = { $left ->
    [one] Last move!
   *[other] { $left } moves left.
}
moved = { name } moved a { ROLE($piece-role) } from { $move-from } to { $move-to }.
played = { name } played { $san }.
no-taking =
    .headline = Only stars count in this game.
    .text = Leave that piece where it is, and go round it.

## How it ended

wins = { WHO($side) ->
    [you] You win!
   *[other] { $rival ->
        [none] { name } wins!
       *[other] { name } wins this time.
    }
}
nobody-wins = Nobody wins this time.
target-reached = { $aim ->
    [stars] { name } got { $target } stars first.
    [captures] { $target ->
        [one] { name } took the first piece.
       *[other] { name } took { $target } pieces first.
    }
    [points] { name } got to { $target } points first.
    [hunt] { name } caught { $target } pawns in time.
    [checks] { name } gave check { TIMES($target) }.
    [castling] { name } castled first.
   *[other] { name } got a pawn to the far end.
}
all-taken = { name } took the last { COLOR($loser) } piece.
mated = { $aim ->
    [checks] The { COLOR($loser) } king cannot get out of check.
   *[other] That is checkmate.
}
cannot-castle = The { COLOR($loser) } king has lost its chance to castle.
moves-used = { $hasWinner ->
    [true] The moves ran out. { name } got further.
   *[false] The moves ran out.
}
no-move = { $aim ->
    [mate] That is stalemate: the { COLOR($side) } king has no move, and is not in check.
   *[other] { name } had no move left.
}
bare-kings = Only the two kings are left.
