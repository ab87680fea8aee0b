### Puzzles, and the lines that an author has written.

## What is asked

opponent-played = { $isCastling ->
    [true] { YOU($piece-color) } castled
   *[false] { YOUR($piece-color) } { ROLE($piece-role) } { $captured ->
        [none] went to { $move-to }
       *[other] took { OWN($captured) }
    }
}{ $move-promotion ->
    [none] { "" }
   *[other] { " " }and became a { ROLE($move-promotion) }
}{ $givesCheck ->
    [true] , with check.
   *[false] { "." }
}
in-moves = { $moves ->
    [1] in one move
    [2] in two moves
    [3] in three moves
   *[other] in { $moves } moves
}
mate-in = Give checkmate { in-moves }.
stop-the-threat = { $named ->
    [none] There is a threat. Stop it safely.
    [mate] Checkmate is threatened. Stop it safely.
    [fork] A fork is coming. Stop it safely.
    [pin] They want to make use of a pin. Stop them safely.
    [skewer] A skewer is coming. Stop it safely.
   *[other] A discovered attack is coming. Stop it safely.
}
attack-or-defend = Can you attack, or must you defend? Find the move.
promote-a-pawn = Find the right way to promote a pawn.
do-better = You could take back. Can you find something stronger?
find-the-next = Now find the next move.
find-the-best = Find the best move.
collect-the-prize = Now collect your prize.
win-a-piece = { $moves ->
    [1] Find the move that wins a piece.
   *[other] Find the way to win a piece, { in-moves }.
}
win-a-trade = { $moves ->
    [1] Find the move that wins more than you give up.
   *[other] Find the way to win more than you give up, { in-moves }.
}
win-pawns = { $moves ->
    [1] Find the move that wins { HAUL($won) }.
   *[other] Find the way to win { HAUL($won) }, { in-moves }.
}
keep-going = { $feat ->
    [fork] Yes, a fork!
    [pin] Yes, there is a pin!
    [skewer] Yes, a skewer!
    [discoveredAttack] Yes, a discovered attack!
    [doubleCheck] Yes, a double check!
    [trappedPiece] Yes, that traps a piece!
    [capturingDefender] Yes, a guard is gone!
    [deflection] Yes, that draws a guard away!
    [attraction] Yes, that is the bait!
    [intermezzo] Yes, that comes first!
   *[other] Yes! Keep going
}
see-the-reply = Good. Now see what they do.

## Hints

see-their-idea = What would they do, if it were their move again?
prepare = { $motif ->
    [promotion] Look for { -sort } that helps a pawn to promote.
    [backRankMate] Look for { -sort } that prepares a mate on the back rank.
    [smotheredMate] Look for { -sort } that prepares a mate by your knight.
    [trappedPiece] Look for { -sort } that prepares to trap a piece.
   *[other] Look for { -sort } that prepares { MOTIF($motif) }.
}
-sort = { $by ->
    [check] a check
    [capture] a capture
   *[quiet] a move
}
see-the-motif = { $motif ->
    [hangingPiece] Look at each piece that you can take. Which one has no guard?
    [fork] Look for a fork: one move that attacks two pieces at once.
    [pin] Look for a pin: a piece that shields a bigger one behind it.
    [skewer] Look for a skewer: attack a big piece that has another behind it.
    [discoveredAttack] One of your pieces is in the way of another. Move it, with a threat of its own.
    [doubleCheck] Look for a move that gives check with two pieces at once.
    [backRankMate] The king is shut in on its back rank. How can you attack it there?
    [smotheredMate] A knight can mate a king that has its own pieces all around it.
    [deflection] One of their pieces is busy guarding. Can you make it leave?
    [attraction] Give them something to take. Where would you like their king, queen or rook to be?
    [intermezzo] Look for a check or a capture to make first. You can take back afterwards.
    [promotion] A pawn can reach the end of the board. Which piece should it become?
    [trappedPiece] Look for a piece that has nowhere safe to go.
   *[capturingDefender] Look for a guard that you can take away.
}
see-the-unguarded = A guard has gone. What was it guarding?
see-the-lured = { OWN($piece) } has taken the bait. How can you attack it there?
see-the-unpaid = { OWN($piece) } is still there to be taken.
see-quiet-mate = This move is not a check. What would leave the king with no defence?
see-checks = Look at each check that you can give. Where could the king go?
see-captures = Look at everything that you can take.
see-the-squares = Look at each square that you can reach. What would be different there?
see-everything = Look at your checks and threats, and at theirs.
the-piece = Look at { OWN($step-piece) }.
the-move =
    .headline = Here is the move
    .text = { OWN($step-piece) } can { DEED($step) }. Play it.
    .short = Follow the arrow.

## A wrong move

wrong-try =
    .headline = That is not the answer
    .text = Look for another move.
not-the-answer =
    .headline = That is not the answer
    .text = The coach cannot show why, because its chess program did not load.
what-could-happen = What could happen
could-answer = { OWN($answer-piece) } could { DEED($answer) }.
mate-now = { $isSlower ->
    [true] You would still win, but there is a mate right now.
   *[false] Look for a check with no way out.
}
not-check =
    .headline = That is not check
    .text = { mate-now }
only-check =
    .headline = Check, but not checkmate
    .text = { mate-now }
mate-escaped =
    .headline = { $isSlower ->
        [true] That wins, but more slowly
       *[false] They have an answer
    }
    .text = Then you have no checkmate { $left ->
        [1] on your next move
       *[other] in your next two moves
    }.
put-off =
    .headline = That only puts it off
    .text = Then the threat is still there.
too-soon =
    .headline = Taking back could wait
    .text = You had something stronger to do first.
another-mate =
    .headline = That is not the way asked for
    .text = Look for another way to mate { in-moves }.
not-bad =
    .headline = Not a bad move
    .text = This puzzle has another answer. Can you find it?
now-a-draw =
    .headline = The win slips away
    .text = Then they can hold the draw.
now-lost =
    .headline = The draw slips away
    .text = Then you cannot stop them from winning.
not-asked =
    .headline = Not a bad move
    .text = { $isSamePiece ->
        [true] You chose the right piece, but the question asks for another move with it.
       *[false] But the question asks for a move with another piece. Read it once more.
    }
less-safe =
    .headline = There is a safer way
    .text = That would make things harder for you.
lapse = { $lapse ->
    [good] Good, but there is better
    [trade] That is only a trade
    [grab] There is more to win
    [check] They can answer that check
    [slow] That gives them time
   *[other] The chance slips away
}

## What their answer undoes. $answer has just been told.

prize-flees = You could have won that { ROLE($answer-piece-role) }.
prize-guarded = Then it guards { THE($prize) }, which you could have won.
target-leaves = You had a chance while it stood on { $answer-move-from }.
key-guarded = Then it guards a square that you needed.
pawn-falls = That pawn could have promoted.
path-guarded = Then it guards { $on }, in your pawn’s path.
king-nears = That is a step nearer to { $on }, where your pawn wants to promote.
pawn-races = Their pawn is running too, so every move counts.
other-piece = Think again about which piece your pawn should become.
needless-loss = You do not have to allow that.
left-untaken = You missed a capture that wins.
no-threat = Look for a move that leaves them no good answer.

## Solved

line-found =
    .headline = Solved
    .text = You found the answer.
solved-by = Solved: { MOTIF($kind) }
a-look-back = A look back
# $by is the first attacker, $front the first target and $back the one behind it.
story = { $kind ->
    [hangingPiece] { OWN($front) } had no guard, so your { ROLE($by-role) } could take it for free.
    [fork] { OWN($by) } attacks { YOUR($front-color) } { PLACED($targets) } at once.
    [pin] { OWN($front) } shields { THE($back) } from { OWN($by) }, so { $plight ->
        [no-guard] it is no real guard.
        [on-a-line] it cannot leave that line.
        [stuck] it is stuck.
       *[shields] it cannot safely step aside.
    }
    [skewer] { OWN($by) } attacks { OWN($front) }. When that steps aside, { THE($back) } falls.
    [discoveredAttack] Your { ROLE($mover-role) } moved out of the way, so { OWN($by) } attacks { OWN($front) }.
    [doubleCheck] Your { PLACED($attackers) } both give check. Only a king move could answer both.
    [backRankMate] { OWN($front) } is shut in by its own side, and cannot escape { OWN($by) }.
    [mateIn1] { OWN($front) } is in check from { OWN($attackers) }, and there is no way out.
    [mateIn2] Your first move left no defence. Now { OWN($front) } is in check from { OWN($attackers) }, and there is no way out.
   *[other] Your first two moves left no defence. Now { OWN($front) } is in check from { OWN($attackers) }, and there is no way out.
}
meanwhile = The { ROLE($mover-role) } itself attacks { THE($second) }.
-post = { $ward ->
    [none] { $square }
   *[other] { THE($ward) }
}
guard-taken = { OWN($guard) } guarded { -post }, so you took the guard first.
guard-drawn = { OWN($guard) } guarded { -post }. { $reply-captured ->
    [none] Your check { $guard-role ->
        [king] drove it away
       *[other] drew it away to block
    }
   *[other] Your { ROLE($blow-landed-role) } drew it away to { $reply-move-to }
}.
lured = Your { ROLE($bait-role) } lured { YOUR($reply-piece-color) } { ROLE($reply-piece-role) } to { $reply-move-to }. { $how ->
    [mate] There { OWN($shown-landed) } checkmates it.
    [check] There { OWN($shown-landed) } puts it in check.
    [fork] Now { OWN($shown-landed) } attacks it and { THE($other) } at once.
    [skewer] Now { OWN($shown-landed) } attacks it, with { THE($other) } behind it.
    [discoveredAttack] Now your { ROLE($shown-landed-role) } attacks it, and your { ROLE($by-role) } attacks { THE($other) }.
   *[attack] There { OWN($shown-landed) } attacks it.
}
in-between = { OWN($unpaid) } could wait. First you { $shown-captured ->
    [none] gave check
   *[other] took a { ROLE($shown-captured-role) }{ $shown-givesCheck ->
        [true] { " " }with check
       *[false] { "" }
    }
}, and only then took back.
trapped = { OWN($piece) } is attacked, and { $squares ->
    [0] it cannot move at all
    [1] the only square it can reach is not safe
   *[other] no square that it can reach is safe
}.
smothered = { $filler ->
    [none] { OWN($king) } has its own pieces all around it, and cannot escape { OWN($shown-landed) }.
   *[other] You made { THE($filler) } fill the last gap. Now { YOUR($king-color) } king is shut in, and cannot escape { OWN($shown-landed) }.
}
promoted = Your pawn reached { $shown-move-to } and became a { ROLE($shown-landed-role) }{ $isFree ->
    [true] , and nothing attacks it there
   *[false] { "" }
}.
wins-the-race = You won the race: { THE($rival) } is still { $moves ->
    [1] one move
    [2] two moves
   *[other] three moves
} from promoting.
out-of-time = They had no time to catch it, or to guard { $on }.
new-piece = Your pawn goes on to become a { ROLE($promotion-landed-role) }.
gave-mate = { $isInView ->
    [true] That is checkmate.
   *[false] That led to checkmate.
}
won-material = { $isOverall ->
    [true] In all, you
   *[false] You
} win { HAUL($won) }{ $lost ->
    [0] { "" }
   *[other] { " " }for { HAUL($lost) }
}.
