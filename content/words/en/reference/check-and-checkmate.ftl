section_check-and-checkmate =
    .title = Check and checkmate
check =
    .title = Check
    .text =
        A king that is attacked is in check, and must be saved at once: move it,
        take the attacker, or block. A knight’s check, or one from the next
        square, cannot be blocked. Nobody has to say "check".
double-check =
    .title = Double check
    .text =
        When two pieces give check at once, no capture or block can stop both.
        The king has to move.
king-safety =
    .title = Keep your king safe
    .text = No move may put your own king in check, or leave it there.
legal-move =
    .title = Is my move legal?
    .text =
        Ask five things, in order. Am I in check? Does the piece move that way?
        Is the way clear? Is the square free of my own pieces? Is my king safe
        afterwards?
    .also = allowed, legal
pin =
    .title = Pins
    .text =
        A piece that is all that shields its king from an attack is pinned. It
        may move along the line of the attack, but not off it.
    .also = pinned
checkmate =
    .title = Checkmate
    .text =
        Checkmate is a check with no way out: the king cannot move, and nothing
        can take or block the attacker. The game ends at once.
    .also = mate
stalemate =
    .title = Stalemate
    .text =
        A player who is not in check but has no legal move is stalemated. It is
        a draw, however far ahead the other side is. When you are winning, make
        sure that they still have a move.
