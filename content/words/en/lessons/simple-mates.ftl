simple-mates =
    .title = Simple checkmates
simple-mates_kiss =
    .say =
        The same checkmates come up again and again. In this one the queen
        stands right beside the king, with a guard behind her.
    .short = Give checkmate with a guarded queen, right beside the king.
simple-mates_battery =
    .say = A bishop can be the queen’s guard, from far away.
simple-mates_kings-face =
    .say =
        When the kings face each other, yours takes away three squares. Your
        rook does the rest.
simple-mates_rook-knight =
    .say = A rook and a knight make a good team against a king in the corner.
simple-mates_smothered =
    .say = This king is boxed in by its own pieces. Only a knight can reach it.
