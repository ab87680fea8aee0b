open-game =
    .title = Your game is waiting
    .note = { $name ->
        [none] Carry on with your friend, after { moves }.
       *[other] Carry on with { $name }, after { moves }.
    }
moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
