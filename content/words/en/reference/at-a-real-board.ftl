section_at-a-real-board =
    .title = At a real board
colours =
    .title = Who plays White
    .text =
        One player hides a white pawn in one hand and a black pawn in the other.
        The other player picks a hand, and plays that colour. After that, swap
        colours every game.
    .also = drawing lots, colours, colors
touch-move =
    .title = Touch-move
    .text =
        If you touch one of your pieces on purpose, you must move it if you can.
        If you touch one of theirs, you must take it if you can. Once you let
        go, a legal move is final. Friends may agree beforehand to do without
        this rule, but it is a good habit to learn early.
    .also = touch piece, touch-take
adjust =
    .title = "I adjust"
    .text =
        To tidy a piece on its square, first say "I adjust", or "j’adoube" in
        French. Then touching it does not count. You may do this only on your
        own turn.
    .also = j’adoube, adoube
illegal-moves =
    .title = Illegal moves
    .text =
        A screen refuses an illegal move, and friends just put it back. In a
        tournament, pause the clock and call the arbiter, who is the referee.
        The first time, the other player gets extra time. The second time, you
        lose.
    .also = penalty
takebacks =
    .title = Takebacks
    .text =
        In a teaching game it helps to take a move back and try again, if both
        players agreed to that first. In a competition, every move stands.
    .also = undo
clocks =
    .title = Clocks
    .text =
        A clock is optional. Only one side’s time runs at once: move, then press
        the clock with the same hand. Your main time is for the whole game. An
        increment adds seconds for each move, and a delay waits before your time
        starts to run. Start slowly, with 15+10 or 30 minutes.
    .also = time control, timer
increment =
    .title = Increment
    .text =
        An increment is time added for each move. "15+10" means 15 minutes each,
        plus 10 seconds a move. Think for 4 seconds, and you end up with 6 more
        than you had.
    .also = Fischer, bonus
delay =
    .title = Delay
    .text =
        With a delay, your clock waits a few seconds on each move before it
        starts to run. Move within the delay, and you lose no time. What you do
        not use is not kept.
    .also = bronstein
arbiter =
    .title = The arbiter
    .text =
        The arbiter is the referee at a tournament. If something goes wrong,
        such as this move that leaves a king in check, pause the clock and raise
        your hand.
    .also = referee, director
manners =
    .title = Good manners
    .text =
        Shake hands before and after, and keep quiet while you play. If
        something is wrong, raise your hand for the arbiter. If they say
        "checkmate", look for yourself before you agree: here it is only check.
        Then report the result together.
    .also = etiquette, handshake
notation =
    .title = Writing moves
    .text =
        Write the piece’s letter and the square it goes to, like Nf3. K is the
        king, Q the queen, R a rook, B a bishop and N a knight. A pawn has no
        letter. Each pair of moves gets a number: 1. e4 e5 2. Nf3.
    .also = notation, algebraic
scoresheet =
    .title = The scoresheet
    .text =
        In a slow tournament game, each player writes down both sides’ moves on
        a scoresheet. Move first, then write. The list of moves is the game’s
        score, and anyone can replay the game from it.
    .also = record
notation-signs =
    .title = Signs in notation
    .text =
        An x is a capture, and a pawn that takes gives its file, as in exd5. A +
        is check and # is checkmate. O-O is castling kingside and O-O-O
        queenside. A promotion looks like e8=Q.
    .also = notation, symbols
which-piece =
    .title = When two pieces could go
    .text =
        If two knights or two rooks could go to the same square, add the file
        that yours came from, as in Nbd2. If they are on the same file, add the
        rank instead, as in R1e3.
    .also = notation, ambiguous
