attack =
    .title = Attacking
attack_attackers =
    .say = A piece attacks another when it could take it on its next move.
    .shown = These pieces could take the knight, so they attack it.
    .short = Now tap the pieces that attack the knight.
attack_rook-attacks =
    .say =
        Move your rook so that it attacks the bishop. Pick a square where the
        bishop cannot take it.
    .short = Attack the bishop from a safe square.
attack_pawn-attacks =
    .say = Even a pawn can frighten a big piece. Remember how it takes.
    .short = Attack the knight with your pawn.
attack_careful =
    .say = The knight has two ways to attack the rook. Only one of them is safe.
    .short = Attack the rook from a safe square.
attack_attacked =
    .say =
        The other side attacks too. Strong players look for this before every
        move.
    .short = Tap your pieces that could be taken.
