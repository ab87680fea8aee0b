### The club's lobby, and the ways to a game.

title = The club
play = Play
invite = Invite a friend
show-invitation = Show my invitation
seek = Play anyone
seek-classmate = Play any classmate
who-to-play =
    .title = Time for a game
    .text = Play a friend, or let the club find you someone.
game-is-on = Your game is on
go-to-game = Go to your game with { $name }
are-you-invited = Are you invited?
friends-code = Type the code that you were given
go = Go
watch = Watch
games-on = These games are being played now.
no-games-on = Nobody else is playing just now.
players = { $white-name } and { $black-name }

## Inviting

make-invitation = Make the invitation
waiting = Waiting for your friend
how-to-accept =
    Your friend opens the club and types this code, or points a camera at the
    square. The game starts here as soon as they say yes.
invitation-picture = The invitation, for a camera
invitation-link = Or send them this link
cancel-invitation = Cancel the invitation
invitation-lasts = It works once, within { $minutes } minutes.

## Being invited

colors-by-lot = Luck decides who plays White.
time-odds = You get the time given here for Black, whichever colour you draw.
invitation-spent = This invitation cannot be used
accept = Yes, let’s play
decline = Not now
invited-by = { $name } invites you to play
you-play = You play { SIDE($color) }.

## Playing anyone

seek-note = The club finds someone about as strong as you.
seek-is-rated = The game counts for your club rating.
clock = Clock
find = Find someone
stop-looking = Stop looking
to-club = Back to the club
looking = Looking for someone who chose the same clock.
range =
    For now, their rating must be within { $range } of yours. That grows as you
    wait.
fifteen-plus-ten =
    .label = 15 + 10
    .note = 15 minutes, and 10 seconds a move
five-plus-three =
    .label = 5 + 3
    .note = 5 minutes, and 3 seconds a move
no-clock =
    .label = No clock
    .note = take your time

## The account

teacher-sees = Your teacher can see your games, lessons and practice.
account = Your account
card-note =
    Your card signs you in on any device. If you lose it, ask your teacher for
    a new one.
code-note =
    Your recovery code signs you in on any device. A new code ends the old one,
    and signs you out everywhere else.
new-code = Make a new recovery code
delete-account = Delete my account
delete-question = Delete your account?
delete-warning =
    The club forgets your name, your rating and your work, for good. You give
    up any game that you are playing. What is on this device stays, but can
    never join another account. The people you played keep their own copy of
    those games.
delete = Delete
wrong-name = That is not your name, so nothing was deleted.
type-name = To be sure, type your name: { $name }
ask-to-leave =
    .label = Ask to delete my account
    .title = Ask your teacher to delete your account?
    .warning =
        If your teacher agrees, the club forgets your name and your work, for
        good. Until then, you can change your mind.
    .action = Ask my teacher
leaving-asked =
    .text = You have asked your teacher to delete your account.
    .action = Keep my account
leaving-declined =
    .text = Your teacher has kept your account. You can talk to them about it.
    .action = All right
club-rating = Your club rating is { $rating }.

## Making a class

teaching =
    .title = Teaching
    .text = Pair a round, set homework, and see how everyone is getting on.
first-class = Make a class
another-class = Make another class
class-name = Name of the class
teacher-key = Teacher key
make-class = Make the class
teacher-key-note =
    The computer that runs this club showed the key when it first started. If it
    is lost, run <code>{ $command }</code> there for a new one.
