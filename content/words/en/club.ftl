### The club's door.

connection-lost = The connection is lost.
club-out = The club has stopped.
retrying = Trying again…
to-club = Back to the club

## When it is closed

reload = Reload
run-tournament = Run a tournament on wooden boards
play-here = Play on this screen instead
how-to-open = How to open it
how-to-start = On the computer that will host the club, start Adoube like this:
how-to-join =
    It prints an address and a QR code. Everyone on the same network opens that.
    To try the club on that one computer, use <code>{ $command }</code>.
off =
    .title = The club is not open yet
    .text =
        In a club you play other people, each on their own screen. A parent or
        teacher can open it.
none =
    .title = The club needs a server
    .text =
        This copy of Adoube has everything but the club. A parent or teacher can
        run one on their own computer.
unreachable =
    .title = The club cannot be reached
    .text =
        It needs a network, and the computer that runs it must be on. This page
        keeps trying. Everything else in Adoube works without it.
outdated =
    .title = Adoube has been updated
    .text = Reload this page to go on in the club. Your games are kept.

## Joining, and signing in

title = The club
welcome =
    .title = Play other people
    .text = Each of you has your own screen.
invited =
    .title = You have an invitation
    .text = First, say who you are.
new-here = New here?
pick-name = Pick a name. A first name or a nickname is enough.
join = Join
join-note =
    The club keeps your games and lessons too, so they follow you to any device.
has-code = Got a card or a code?
code = The code on your class card, or your recovery code
sign-in = Sign in
sign-in-note =
    In a class, your teacher can see your games, lessons and practice.
signing-in = Signing in…
nobody = Nobody is signed in.
nobody-note = Scan your card or type its code, and your work is kept under your name.
next-card = Someone else’s turn?
next-card-note = Their card signs you out. Your work is still sent under your name.
card-noted =
    .title = Your card is noted
    .text =
        The club cannot be reached, so you are { $name } for now. Your work is sent
        under your own name when it is back.
card-known =
    .title = Hello, { $name }
    .text = The club cannot be reached just now. Your work is sent when it is back.
start = Start learning
card-refused =
    The club does not know the code that you gave. Sign in again, and you can
    keep the work that you have done.
hand-over = This card signs you out
cards-at-risk = You have new cards that are not put away. Their codes would be lost, so print them first.
code-at-risk = You have not written down your recovery code. Without it, you cannot come back in.
stay = Stay signed in
use-card = Sign out and use the card

## Work that was on the device before a member came

hello = Hello, { $name }
whose-work =
    Someone with this picture did these things here. Was it you? If you are not
    sure, say no.
mine = Yes, they are mine
not-mine = No, they are not mine
work-lesson = Lesson: { $title }
work-steps = { $count ->
    [one] { $count } lesson step
   *[other] { $count } lesson steps
}
work-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
work-practice = { $count ->
    [one] { $count } try at practice
   *[other] { $count } tries at practice
}
work-sets = { $count ->
    [one] { $count } set of exercises
   *[other] { $count } sets of exercises
}
work-tournaments = { $count ->
    [one] { $count } tournament
   *[other] { $count } tournaments
}
work-when = Last used: { $when }
no-work = Chose a name, but did no lessons or games

## The recovery code

recovery-code = Your recovery code
written-down = I have written it down
write-down =
    Write this code down, and keep it secret. It lets you back in after you
    sign out, or on another device. It is shown only now.
new-code = A new recovery code
new-code-warning =
    Your old code will stop working, and your other devices will be signed out.
make-code = Make the new code
keep-code = Keep the old one
no-tournament = This tournament cannot be opened
