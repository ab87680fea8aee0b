### A pupil's report, for a family that may not play chess. It explains any word
### of the game that it uses, and compares the child with nobody.

heading = Chess report
class-and-date = <bdi>{ $of }</bdi> · { $date }
opening =
    Here is what { $name } has been doing in chess. You can help even if you do
    not play: children love to be the teacher.
welcome =
    We are glad to have { $name } in our chess class. There is no finished work
    on the computer to show yet, so here is a way to start together.

## Figures

lessons =
    .figure = { $count }
    .label = { $count ->
        [one] lesson finished
       *[other] lessons finished
    }
puzzles =
    .figure = { $count }
    .label = { $count ->
        [one] chess puzzle solved
       *[other] chess puzzles solved
    }
games =
    .figure = { $count }
    .label = { $count ->
        [one] game played on screen
       *[other] games played on screen
    }
homework =
    .figure = { $done } of { $of }
    .label = { $of ->
        [one] recent homework task done
       *[other] recent homework tasks done
    }
homework-waiting = { $of ->
    [one] One homework task is waiting to be finished.
   *[other] { $of } homework tasks are waiting to be finished.
}

## What has been learnt

learnt = Learnt so far
can = { $isSome ->
    [true] Among other things, { $name } can now:
   *[false] { $name } can now:
}
has-begun = { $name } has been learning to:
quoted = “{ $title }”
ask-about = Ask to be shown { LIST($titles) }.
# Each follows "can" or "learning to".
skill = { $stage ->
    [pieces] move each of the six kinds of piece, and capture with them
    [board] set up the board, and name its squares
    [attack] keep pieces safe, and tell a good swap from a bad one
    [check] get the king out of danger, and see when a game is won
    [special-moves] use the special rules, and tell whether a move is allowed
    [first-game] play a whole game, from the first move to the last
    [threats] see danger coming, and trap the other king to win
    [notation] read and write chess moves, and replay a game from paper
    [tactics] spot short tricks that win a piece, such as attacking two at once
    [strategy] bring all the pieces into play, and make a plan
    [endings] finish off a game when only a few pieces are left
    [tournament] play with a chess clock, by the rules and manners of a competition
    [reviewing] look back over a game, find where it turned, and learn from it
    [material] win pieces by planning ahead, and turn a lead into a win
    [openings] start a game soundly with either colour, and say why
    [combinations] see three moves ahead, and rescue a game that looks lost
    [king-attack] make several pieces work together against the other king
    [pawns] use the smallest pieces, the pawns, to win a game
    [more-endings] handle the tricky finishes that club players study
   *[other] take the next step in chess
}
badges = { $count ->
    [one] A badge, won by passing a test
   *[other] { $count } badges, each won by passing a test
}

## One thing to work on, and a game that helps with it

work-on = One thing to work on
at-home = Try this at home.
pieces =
    .aim = Every player starts by getting to know the pieces. Each of the six kinds has its own way of moving.
    .game = Put one piece and a few buttons on a chessboard; one drawn on paper will do. Ask { $name } to collect the buttons, one move at a time. The rook is a good one to start with.
pausing =
    .aim = The most useful habit in chess is to stop and look before moving. It helps at every level.
    .game = Play a game together, with one extra rule: hands stay in laps until { $name } has named two possible moves. Then ask, “Which do you like better, and why?”
rules =
    .aim = There are many rules to remember, and { $name } sometimes tries a move that they do not allow. That passes with practice.
    .game = Let { $name } be the referee. Move the pieces about, sometimes properly and sometimes not, and ask each time, “Was that allowed? Why?”
safety =
    .aim = Like every learner, { $name } sometimes leaves a piece where it can be captured. A last look before moving will help.
    .game = Play a game together. Before each move is made, ask, “Could I capture anything if you did that?” Changing the move is always allowed.
looking =
    .aim = The next step for { $name } is to notice what the other player is planning. It is easy to think only of one’s own ideas.
    .game = Play a game together. After each of your moves, ask, “What could I do next?” Give a point for every danger that is spotted.
swaps =
    .aim = Some captures cost more than they gain. The next step for { $name } is to weigh up both sides of a swap.
    .game = Play shops with the pieces. A pawn costs 1, a knight or a bishop 3, a rook 5 and the queen 9: ask which is which. Offer swaps, and ask, “Is that a good deal?”
king =
    .aim = A game is lost when the king is attacked and cannot escape. The next step for { $name } is to keep an eye on its safety.
    .game = Play a game together. Every few moves, stop and ask, “Is your king safe? Where could it go if I attacked it?”
chances =
    .aim = Sometimes { $name } has a chance to capture a piece or win the game, and does not see it. Looking at the whole board will help.
    .game = Scatter a dozen pieces of both colours on a board. Ask to be shown every capture that White could make, and then every one for Black.
two-at-once =
    .aim = One move can attack two things at once. The next step for { $name } is to see such moves coming.
    .game = Put two black pieces anywhere on a board. Ask, “Where could the white queen stand, to attack both?” Then move them, and ask again.
ahead =
    .aim = Some tricks take two or three moves to work. The next step for { $name } is to think a little further ahead.
    .game = Play a game together. Now and then, ask to hear this before a move: “If I go here, you might go there, and then I can…”
team =
    .aim = Pieces do best as a team. The next step for { $name } is to give every piece a job, early in the game.
    .game = Play just the first ten moves of a game. Count how many of the pieces in the back row have come out, and try to beat that next time.
finishing =
    .aim = The end of a game, when few pieces are left, takes patience. The next step for { $name } is to slow down there.
    .game = Play with only the kings and the small pieces, the pawns, in their usual places. The first to get a pawn to the far side wins.

# A key to the pieces, for a beginner's family.
piece =
    .name = { $role ->
        [rook] Rook
        [bishop] Bishop
        [queen] Queen
        [king] King
        [knight] Knight
       *[pawn] Pawn
    }
    .moves = { $role ->
        [rook] Slides in straight lines.
        [bishop] Slides diagonally.
        [queen] Slides like a rook or a bishop.
        [king] Takes one step, any way.
        [knight] Jumps in an L: two, then one.
       *[pawn] Steps forwards, and captures diagonally.
    }

## What comes next

next = What comes next
new-stage = Next, { $name } will learn to { $skill }. The first lesson to do is called “{ $title }”.
same-stage = The next lesson is called “{ $title }”. It is one more step in learning to { $skill }.
test = Next comes a short test, which can be tried as often as needed. Passing it wins { $name } the “{ $badge }” badge.
end = { $name } has reached the end of our course. Well done! Puzzles, and plenty of games with other people, are the way on from here.

## The teacher's own line

from-teacher = From the teacher
your-line = Your line for { $name }
type-here = Type up to { $most } letters, or leave this empty and write on the paper.
signed = Signed
