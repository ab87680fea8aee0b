### Why the club says no. Each id is the `kind` of a fact, which the server sends.

## Any call

outdated = This page and the club are different versions of Adoube. Reload the page.
signed-out = You are signed out of the club. Sign in again with your code.
unavailable = The club cannot save anything just now. Try again in a moment.
stopping = The club’s server is stopping.
club-full = The club is full just now. Try again later.
foreign-page = The club answers only its own pages.
too-large = That is too much to send to the club at once.
not-json = The club takes only JSON.
unusable = { $field ->
    [none] The club cannot use “that request”.
   *[other] The club cannot use “{ $field }”.
}
too-many-items = At most { $most } can be taken at once.
too-many-calls = Too much has been asked from this address. Wait a minute.

## Members

name-missing = A name is missing.
name-too-long = A name may have up to { $most } letters.
name-has-hidden-sign = A name has a hidden sign in it.
wrong-code = That code does not fit anyone here. Check each letter, or ask for a new card.
too-many-guesses = Too many wrong codes have come from this address. Wait a minute.
too-many-joins = Too many people have joined from this address. Try again in an hour.
not-a-pupil = Only a pupil has a teacher to ask.
not-leaving = That pupil is no longer asking to be deleted.
card-from-teacher = Ask your teacher for a new card.
still-teaching = You still teach { $name }. Hand that class over, or delete it, first.
record-too-large = A record is too large for the club.
not-synced = The club does not keep that kind of record.
library-full =
    The club has no room for more of your imports, notes and reviews. Delete some
    games to make room. Your lessons still reach it.
holdings-full = The club holds as much of your work as it can. The rest stays on this device.

## Classes

pupil-makes-class = A pupil cannot make a class.
wrong-teacher-key = That is not the teacher key. Whoever runs this club can get a new one with “adoube teacher-key”.
too-many-classes = A teacher may have { $most } classes.
no-such-class = There is no such class here, or you are not its teacher.
not-owner = Only the teacher who owns this class can do that.
no-such-colleague = That person is not one of this class’s other teachers.
no-such-teacher-invitation = That code does not lead to a class. It may have been used, or be too old. Ask your colleague for a new one.
pupil-teaches = A pupil cannot teach a class. Sign out, and join the club under your own name.
too-many-teachers = A class may have { $most } teachers.
namesakes = Two pupils would be called { $name }. Add an initial to one.
class-full = A class may have { $most } pupils.
still-playing = { $names ->
    [one] { LIST($names) } was still playing.
   *[other] { LIST($names) } were still playing.
} Try again once the game is over, or stop it under Boards.
too-few-pupils = A round needs at least two pupils.
poll-over = It is too late to answer that question.
player-left-class = One of these two has left the class. Press a result for their board instead.
no-such-board = No game is played on that board.

## Tournaments

no-such-tournament = That tournament is not here. It may have been deleted.
too-many-tournaments = A class may have { $most } tournaments. Download an old one, and delete it.
not-in-class = That pupil is not in this class any more, and so cannot play.
somebody-came = This game was finished on screens, so somebody came. Press a result, or play it again.
ruled-out = The tournament cannot be changed in that way.

## Homework

still-counting = The club is still counting this class’s earlier work. Try again in a minute.
no-such-homework = That work is not set any more, or it is not yours.
nothing-to-solve = No exercise in this set has an answer yet, so there is nothing to solve.
nobody-chosen = Choose at least one pupil who is in the class.
homework-full = This class has as much work as it can hold. Remove some past work first.

## Meeting

clock-gives-no-time = That clock gives no time.
no-such-invitation = That code does not lead to a game. It may have been used, or be too old, or be for another class.
own-invitation = That is your own invitation. Give it to a friend.
not-seeking = You are no longer looking for a game.
too-many-games = { $name } has { $most } games open, and must finish one first.
round-first = { $name } has a game in the teacher’s round, and must finish that first.
opponent-left-club = The other player has left the club.

## The socket

too-many-messages = A page may send { $most } messages in ten seconds.
message-too-large = A message to the club may have up to { $most } bytes.
unknown-message = The club does not know that message.
no-hello = A socket starts with hello.
too-many-tabs = A member may have the club open in { $most } tabs. Close one.
too-many-pages = One address may have { $most } pages of the club open.
too-many-watched = A page may watch { $most } games at once.
no-such-game = There is no such game here, or it is not one that you may watch.

## In a game

not-a-player = Only its two players can act in a game.
overtaken = The game moved on before that arrived.
out-of-time = The time ran out first.
takeback-asked = A takeback has been asked for already.
no-takeback-asked = Nobody is asking for a takeback now.
may-come-back = The other player may still come back.
too-late-to-abort = You have both moved, so the game can no longer be called off.
is-paired = Your teacher paired this game, so only your teacher can call it off.
game-not-over = This game is not over yet.
game-over = This game is over.
rematch-asked = You have asked for a rematch already.
rematch-lapsed = The other player is not asking for a rematch any more.
asked-enough = That is enough asking for now. { $name } can still ask you.
enough-said = That is enough messages for one game.
only-moves = This game is very long, so the club now takes only moves.
