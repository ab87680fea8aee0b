### What the opponent's move did. The reader is the side now to move.

headline = What that move did
castled = { YOU($step-piece-color) } castled.
attacks = { $victims ->
    [0] { OWN($step-landed) } attacks nothing of yours.
   *[other] { OWN($step-landed) } attacks your { PLACED($victims) }.
}
guards = { $guards ->
    [0] It guards nothing new.
   *[other] It now guards { YOUR($step-piece-color) } { PLACED($guards) }.
}
abandons = It has left { YOUR($step-piece-color) } { PLACED($abandons) } with no guard.
uncovers = { THE($attacker) } now attacks { OWN($victim) }.
uncovers-nothing = It uncovered no attack by another piece.

## The one warning that matters most.

-threatens = Look out! { OWN($first-piece) } threatens to { DEED($first) }
mate-threat = { -threatens }, which would be checkmate.
promotion-threat = { -threatens }.
threat = { -threatens }, which would win something.
in-check = { $pieces ->
    [0] That is check, and you must get out of it.
   *[other] That is check, and you must get out of it. { in-danger }
}
in-danger = In danger now: your { PLACED($pieces) }.
unguarded = Nothing is guarding your { PLACED($pieces) }, so keep an eye there.
all-safe = None of your pieces is in danger.
see-the-arrows = The arrows show what is attacked.

## Each side's checks, captures and threats.

-counts = { $checks ->
    [one] 1 check
   *[other] { $checks } checks
}, { $captures ->
    [one] 1 capture
   *[other] { $captures } captures
} and { $threats ->
    [one] 1 threat
   *[other] { $threats } threats
}
their-options =
    .headline = First, what could they do?
    .text = If it were their turn, they would have { -counts }.
    .short = They have { -counts }.
their-check =
    .headline = { their-options.headline }
    .text = They are giving check, and you must answer it.
    .short = { their-check.text }
own-options =
    .headline = Then, your own
    .text = You have { -counts }. Not all of them are good, so compare them.
    .short = You have { -counts }.
could = { OWN($step-piece) } could { DEED($step) }.
