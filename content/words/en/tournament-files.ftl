### A tournament's downloads, and the words inside them.

download = Download
note = The CSV files open in a spreadsheet. PGN is for chess programs, and TRF for arbiters’ programs.
standings = Standings as CSV
results = Results as CSV
games = Games as PGN
report = FIDE report as TRF
no-games = No game has a result yet.
standings-file = { $name } standings
results-file = { $name } results
games-file = { $name } games

## In a spreadsheet

columns =
    .place = Place
    .player = Player
    .points = Points
    .round = Round
    .date = Date
    .board = Board
    .white = White
    .black = Black
    .whitePoints = White points
    .blackPoints = Black points
    .note = Note
round-columns =
    .game = Round { $round }
    .points = Round { $round } points
encounter-column = { $name } (place)
withdrawn = Withdrawn
entry = { $kind ->
    [bye] Bye
    [free] Free round
    [half-bye] Half-point bye
    [absent] Did not play
    [forfeit] { SIDE($color) } against { $name } (forfeit)
   *[game] { SIDE($color) } against { $name }
}
forfeit = Forfeit
awaited = No result yet

## In PGN

no-show = { $absent ->
    [white] White did not play. Black wins by forfeit.
    [black] Black did not play. White wins by forfeit.
   *[both] Neither player came. Both lose by forfeit.
}
