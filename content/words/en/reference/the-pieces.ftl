section_the-pieces =
    .title = The pieces
rook =
    .title = The rook
    .text =
        A rook slides up, down or sideways, as far as the way is clear. It
        cannot turn during a move.
    .also = tower, castle
bishop =
    .title = The bishop
    .text =
        A bishop slides along a diagonal, as far as the way is clear. It stays
        on one colour for the whole game.
queen =
    .title = The queen
    .text =
        The queen slides like a rook or like a bishop: in one straight line, as
        far as the way is clear.
knight =
    .title = The knight
    .text =
        A knight jumps in an L: two squares one way and one to the side. It hops
        over anything in between, and always lands on the other colour. It has
        eight jumps in the centre, but only two in a corner.
    .also = horse, horsey, pony
king =
    .title = The king
    .text =
        The king steps one square in any direction, but never to a square that
        is attacked. So it can never stand beside the other king, and it can
        take only a piece that has no guard.
pawn =
    .title = The pawn
    .text =
        A pawn steps one square straight ahead, or two from its starting square
        if both are empty. It takes one square diagonally forward. It never goes
        back, and any piece right in front of it stops it.
    .also = double step, prawn
no-jumping =
    .title = No jumping
    .text =
        A rook, a bishop or a queen can never move through another piece, of
        either colour. Only the knight jumps.
    .also = blocked path, in the way
capturing =
    .title = Taking a piece
    .text =
        To take an enemy piece, move onto its square, and it leaves the board.
        You can never take your own. You don’t have to take just because you
        can.
    .also = capture, capturing, take, kill, eat
attack =
    .title = Attack
    .text = A piece attacks another when it could take it on its next move.
guard =
    .title = Guard
    .text =
        A piece is guarded when a friend could take back on its square. A piece
        with no guard can be taken for free.
    .also = defend, defence, defense, protect, undefended
saving =
    .title = Saving a piece
    .text =
        There are four ways to save an attacked piece: move it, guard it, block
        the attack, or take the attacker.
    .also = escape
values =
    .title = What pieces are worth
    .text =
        A pawn is 1 point, a knight or bishop 3, a rook 5 and a queen 9. The
        points are a guide, not a rule: they never decide who wins.
    .also = value, material, points
trade =
    .title = Trades
    .text =
        In a trade you take a piece and they take one back. Count every capture
        to the end, and compare the points that you get with the points that you
        give.
    .also = exchange, swap
