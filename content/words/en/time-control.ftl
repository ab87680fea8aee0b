### Setting a clock by hand.

presets = Ready-made clocks
own = My own
blitz-3-2 = Blitz: 3 + 2
blitz-5 = Blitz: 5 minutes
rapid-10-5 = Rapid: 10 + 5
rapid-15-10 = Rapid: 15 + 10
rapid-25-delay = Rapid: 25, with a 5-second delay
rapid-30 = Rapid: 30 minutes
standard-90-30 = Standard: 90 + 30
standard-periods = Standard: 40 moves in 90, then 30, + 30
minutes-each = Minutes each
minutes-white = Minutes for White
minutes-black = Minutes for Black
minutes-more = Then more minutes
period-moves = For this many moves
more = Delays, periods and unequal times
add-period = Add a period
remove-period = Remove one
period-note =
    A period gives both players more time after a set number of moves.
seconds = Extra seconds a move
extra = How the extra seconds work
increment = Added each move
simple = Delay: the clock waits
bronstein = Bronstein: used time comes back
different-times = Give the players different times
incomplete = Fill in every box.
first-increment = The seconds for move 1 are on the clock from the start.
