### A wrong move that the author did not foresee, on a board without both kings.

bare-unsafe =
    .headline = The { ROLE($victim-role) } is not safe there
    .text = { OWN($attacker) } can take { OWN($victim) }.
bare-costly =
    .headline = That { ROLE($bait-role) } was guarded
    .text = You took a { ROLE($bait-role) }, but now { OWN($attacker) } can take { OWN($victim) }.
bare-left =
    .headline = Your { ROLE($victim-role) } is in danger
    .text = After that move, { OWN($attacker) } can take { OWN($victim) }.
bare-promotes =
    .headline = Their pawn gets through
    .text = The pawn on { $move-from } can go to { $move-to } and become a queen.
bare-takes-less =
    .headline = There is more to take
    .text = You took a { ROLE($captured-role) }. Look for a piece that is worth more.
bare-takes-nothing =
    .headline = That takes nothing
    .text = Look at everything that you can take.
bare-unpromoted =
    .headline = There is something bigger
    .text = One of your pawns can reach the end of the board.
bare-attacks-less =
    .headline = { $targets ->
        [0] That attacks nothing
       *[other] You can attack more
    }
    .text = { $targets ->
        [0] { "" }
       *[other] From { $deed-move-to }, your { ROLE($deed-piece-role) } attacks only { THE($targets) }.{ " " }
    }Look for a move that attacks { $wanted ->
        [2] two
        [3] three
       *[other] { $wanted }
    } pieces at once.
bare-other =
    .headline = That is not the answer
    .text = Your { ROLE($deed-piece-role) } may go to { $deed-move-to }, but the question asks for another move. Read it once more.
