### How games end.

-nobody-can-mate = Nobody could ever give checkmate now, so nobody wins.

checkmate =
    .headline = Checkmate! { WINS($other) }
    .text = { THE($checkers) } { $checkers ->
        [one] attacks
       *[other] attack
    } { YOUR($king-color) } king. It has no safe square, and no piece can save it.
stalemate =
    .headline = Stalemate: a draw
    .text = It is { YOUR($king-color) } turn, but no move is allowed, and { YOUR($king-color) } king is not in check. So nobody wins.
dead-position =
    .headline = { $cause ->
        [locked] Locked for good: a draw
        [no-way] No way to win: a draw
       *[other] Too few pieces: a draw
    }
    .text = { $cause ->
        [locked] The pawns are locked: none can get past, and no king or piece can ever take one. { -nobody-can-mate }
        [no-way] { -nobody-can-mate }
       *[other] { $pieces ->
            [0] Only the two kings are left.
            [1] Only the kings and one { ROLE($roles) } are left.
           *[other] Only kings and bishops are left, and the bishops all run on the same colour.
        } { -nobody-can-mate }
    }
fivefold-repetition =
    .headline = Five times the same: a draw
    .text = The very same position has come up five times. That ends the game at once, and nobody wins.
seventy-five-moves =
    .headline = 75 moves: a draw
    .text = Each player has made 75 moves with no capture and no pawn move. That ends the game at once, and nobody wins.
threefold-repetition =
    .headline = Three times the same: a draw
    .text = The very same position came up three times, and { YOU($color) } claimed a draw. Nobody wins.
fifty-moves =
    .headline = 50 moves: a draw
    .text = Each player made 50 moves with no capture and no pawn move, and { YOU($color) } claimed a draw. Nobody wins.
agreement =
    .headline = A draw is agreed
    .text = One player offered a draw and the other said yes. Nobody wins, and nobody loses.
adjudication =
    .headline = { WINS($winner) }
    .text = { $was ->
        [none] The teacher stopped the game, and decided that { WINS($winner) }.
        [draw] The game ended in a draw, but the teacher decided that { WINS($winner) }.
       *[other] The game ended the other way, but the teacher decided that { WINS($winner) }.
    }
adjudicated-draw =
    .headline = It is a draw
    .text = { $was ->
        [none] The teacher stopped the game, and decided that it is a draw.
        [white] The game ended in a win for White, but the teacher decided that it is a draw.
       *[black] The game ended in a win for Black, but the teacher decided that it is a draw.
    }
resignation =
    .headline = { $winner ->
        [none] It is a draw
       *[other] { WINS($other) }
    }
    .text = { $winner ->
        [none] { YOU($color) } resigned. But { YOU($other) } could never give checkmate, so nobody wins.
       *[other] { YOU($color) } resigned, so { WINS($other) } the game.
    }
illegal-moves =
    .headline = { $winner ->
        [none] It is a draw
       *[other] { WINS($other) }
    }
    .text = { $winner ->
        [none] { YOU($color) } made a second illegal move. But { YOU($other) } could never give checkmate, so nobody wins.
       *[other] { YOU($color) } made a second illegal move, so { WINS($other) } the game.
    }
flag-fall =
    .headline = { $winner ->
        [none] It is a draw
       *[other] { WINS($other) } on time
    }
    .text = { $winner ->
        [none] { YOU($color) } ran out of time. But { YOU($other) } could never give checkmate, so nobody wins.
       *[other] { YOU($color) } ran out of time, so { WINS($other) } the game.
    }
