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
rematch = Rematch
rematch-awaited = Waiting for { $name }…
rematch-wanted = { $name } wants a rematch: play!
called-off = The game was called off
called-off-by = { WHO($by) ->
    [you] You stopped it before both players had moved, so nobody wins.
   *[other] { $name } stopped it before both players had moved, so nobody wins.
}
called-off-by-club =
    The club or the teacher stopped it. If your teacher gave it a result, that is
    on the club’s page.
no-rating-changes = No rating changes.
cannot-open = This game cannot be opened
speaker-you = You
say-something = Say something
