### A game in the club, for its players and for those who watch.

against = { $white-name } against { $black-name }
watching = You are watching. { SIDE($turn) } moves first.
player-to-move = { $name } to move
watch-rematch = Watch the rematch
to-class = Back to the class
to-club = Back to the club
to-tournament = Back to the tournament
denied = That did not happen.
allow-takeback = Yes, take it back
refuse-takeback = No, it stands
claim-win = Claim the win
unsent =
    .headline = Not sent yet
    .text =
        The club has not got your move or answer yet. Keep this page open, and it
        goes as soon as it can.
absent =
    .headline = { $name } is not here.
    .text = If they stay away for { $minutes } minutes, you can claim the win.
gone =
    .headline = { absent.headline }
    .text = You can go on waiting, or end the game now.
absent-at-start =
    .headline = { absent.headline }
    .text = You can wait for them, or call the game off.
takeback-asked =
    .headline = Take a move back?
    .text = { $name } asks to take their last move back. You may say yes or no.
takeback-awaited =
    .headline = You asked to take your move back.
    .text = Now { $name } decides.
takeback-refused =
    .headline = Your move stands.
    .text = { $name } said no to taking it back.
call-off = Call it off
club = The club
rating-stays = Your club rating stays at { $after }.
rating-changed = Your club rating went from { $before } to { $after }.
to-rematch = Go to the rematch
rematch = { $request ->
    [awaited] Cancel
    [offered] { $name } wants a rematch: play!
    [refused] Ask again
    [unanswered] Ask again
   *[none] Rematch
}
request = { $request ->
    [refused] { $name } said no thanks.
    [unanswered] { $name } did not answer.
   *[awaited] Waiting for { $name } to answer…
}
called-off = The game was called off
called-off-by = { WHO($by) ->
    [you] You stopped it before both players had moved, so nobody wins.
   *[other] { $name } stopped it before both players had moved, so nobody wins.
}
called-off-by-club = The teacher or the club stopped it, and gave it no result.
teacher-decides = Your teacher will say what happens next.
counts = This game counts for the round.
is-friendly = This is a friendly game. It does not count for a round.
rematch-is-friendly = A rematch is a friendly game. It does not count for the round.
no-rating-changes = No rating changes.
cannot-open = This game cannot be opened
speaker-you = You
say-something = Say something

## When the club, or the way to it, fails

break-club =
    .headline = The club has stopped for now
    .text = { $hasClock ->
        [true] The game is safe. The clocks wait, and this time will be given back.
       *[false] The game is safe, and goes on when the club is back.
    }
    .short = { $hasClock ->
        [true] The club has stopped. The time will be given back.
       *[false] The club has stopped. The game is safe.
    }
break-unsure =
    .headline = The club cannot be reached
    .text = { $hasClock ->
        [true]
            If the club has stopped, this time will be given back. If it is this
            device’s connection, the clock runs on.
       *[false] The game is safe. This page keeps trying.
    }
    .short = { $hasClock ->
        [true] If the club has stopped, the time will be given back.
       *[false] The club cannot be reached. The game is safe.
    }
break-own =
    .headline = This device has lost its connection
    .text = { $hasClock ->
        [true] The game goes on, and so does its clock. Check the Wi-Fi.
       *[false] The game is safe. Check the Wi-Fi.
    }
    .short = { $hasClock ->
        [true] Check the Wi-Fi. The clock runs on.
       *[false] Check the Wi-Fi. The game is safe.
    }
given-back =
    .headline = The club is back
    .text = The clock that was running gets { TIMESPAN($time) } back.
    .short = The club is back, and gives back { TIMESPAN($time) }.
ran-on =
    .headline = Connected again
    .text = The club did not stop, so the clock ran on.
    .short = Connected again. The clock ran on.
