### A tournament's settings.

name = Name of the tournament
usual-name = Chess tournament
system = Kind of tournament
swiss =
    .label = Swiss
    .note = players with the same points meet
all-play-all =
    .label = All-play-all
    .note = everyone meets everyone
rounds = Rounds
where = Where do they play?
screens =
    .label = On screens
    .note = results come by themselves
wood =
    .label = On wooden boards
    .note = you enter the results
both =
    .label = On both
    .note = you choose for each board
make = Next: the players
save = Save the settings
delete =
    .label = Delete the tournament
    .title = Delete { $name }?
    .warning = { $isInClub ->
        [true] Its pairings and results are deleted, and games still in play are called off. This cannot be undone.
       *[false] Its players, pairings and results are deleted. This cannot be undone.
    }
    .action = Delete for good

## How many rounds

rounds-usual = Five rounds suit 9 to 32 players. You can change this later.
rounds-suit = For { $players } players, we suggest { suggested }.
rounds-few = With so few rounds, several players may win every game. For { $players } players, we suggest { suggested }.
rounds-risky = With so many rounds, a Swiss may run out of pairings. For { $players } players, we suggest { suggested }, or an all-play-all.
rounds-impossible = That is too many rounds: { $players } players would have to meet twice. We suggest { suggested }, or an all-play-all.
suggested = { $suggested ->
    [one] { $suggested } round
   *[other] { $suggested } rounds
}
table-size = It takes about as many rounds as there are players, so it suits a small group. The most is { $most }.
table-rounds = { $table ->
    [one] With { $players } players, there is { $table } round.
   *[other] With { $players } players, there are { $table } rounds.
}
change-rounds = Change the rounds
