### Around a little game's board.

title = Little games
opponent = Opponent
level = { $name }, { $rank ->
    [0] easy
    [1] harder
   *[other] hardest
}{ $isBeaten ->
    [true] , beaten
   *[false] { "" }
}
you = You
color = { SIDE($color) }
tally = { $name }: { $done } of { $of }
points = { $done }/{ $of }
play-again = Play again
play-harder = Try { $name }
go-on = Go on
other-ways = Other ways to play
who-plays = Who plays?
side = { $value ->
    [white] I play White
    [black] I play Black
   *[both] With a friend
}
