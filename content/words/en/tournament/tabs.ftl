### A tournament's page, and the list of them.

tabs = Tournament
players-tab = Players
round-tab = Round
standings-tab = Standings
crosstable-tab = Crosstable
settings-tab = Settings
to-list = Tournaments
find = Find a player

new = New tournament
none-yet =
    .title = Run a tournament
    .text = Enter the players, and Adoube pairs each round. You get standings, a wall chart and certificates.
how-far = { $players ->
    [one] { $players } player
   *[other] { $players } players
}, { $isFinished ->
    [true] finished
   *[false] { $round ->
        [0] not started
       *[other] round { $round } of { $rounds }
    }
}
