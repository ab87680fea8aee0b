### Why a puzzle cannot be an exercise.

bad-move = Move { $number }, { $move }, cannot be played.
odd-moves = A puzzle starts with the opponent’s move and ends with the solver’s, so it needs an even number of moves.
