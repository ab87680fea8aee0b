bait =
    .title = Is it bait?
bait_guarded =
    .say =
        Bait is something that looks free, but costs you more if you take it.
        First ask: can they take back?
    .short = Bait only looks free, so is the pawn on e5 bait?
bait_gift =
    .say =
        Not every gift is a trap. If you look carefully and find nothing wrong,
        take it.
bait_far-guard =
    .say =
        Look along every line to the square. A queen that grabs a pawn has the
        most to lose.
bait_home-alone =
    .say = Nothing guards this pawn. But what job is your rook doing at home?
bait_count =
    .say =
        This pawn has a guard. Count the attackers and the guards before you
        decide.
bait_queen-offer =
    .say =
        A whole queen for free? The bigger the gift, the harder you should look
        at their checks.
