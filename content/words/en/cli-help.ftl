
### The command's help, and what it says of wrong usage.

whole-number = Give a whole number from { $least } to { $most }.
web-address = Give an address that starts with https:// or http://.
encoding-label = Give one such as utf-8, utf-16le, windows-1250, koi8-r or shift_jis.
adoube = Learn chess, with the reason for every ruling.
see-help = (run "adoube --help" for usage)
encoding = of the input, such as windows-1250; left out, it is detected
json = print JSON Lines, one object for each input
chess960 = read KQkq as X-FEN, and castle as in Chess960
fens = a FEN, an EPD line or a link; left out, one a line from standard input
serve = serve the app (the default)
serve-port = the port
serve-host = the address to listen on
serve-club = run the club, which any --host beyond loopback also does
serve-public-url = the address that members type, behind a proxy
serve-trust-proxy = the proxies that may name a member’s address
serve-sockets-per-address = how many pages of the club one address may have open, for a large school
serve-no-open = do not open a browser
teacher-key = replace a lost teacher key
teacher-key-class = instead, give the teacher of this class a new sign-in code
backup = save the club to a file, even during play
backup-file = a new file, such as club.jsonl.gz
restore = fill an empty club from a backup
restore-file = made by "adoube backup"
perft = count the sequences of legal moves
perft-depth = how many plies
perft-divide = also count under each first move
why = say whether a move is legal, and if not, why
why-fen = a position, in quotes
why-move = in SAN (Nf3) or UCI (g1f3)
position = draw a position and say what the Laws say of it
diagram = print a position as an SVG picture
diagram-flip = see it from Black's side
games = PGN files; left out, standard input
games-json = print JSON Lines, one object for each game
check = read games as an arbiter would
convert = rewrite games as standard PGN, or give their last positions
convert-to = what to write
review = find the mistakes in games, and say why
review-pgn = write the games with their notes
puzzles = check puzzles in Lichess's CSV format, and name their motifs
puzzles-file = left out, standard input
puzzles-json = print JSON Lines, one object for each puzzle
play = play a game in the terminal
play-opponent = { $weakest } (the weakest), { $others }, or { $friend }
play-color = your side
play-clock = such as 15+10
play-odds = your opponent starts without it
play-chess960 = a random or numbered start
play-fen = start from a position
uci = be a UCI engine, for any chess program

lang = the language of messages
unknown-language = There is no language "{ $code }". Choose { LIST($known, join: "or") }.

## Commander's own

version = output the version number
help = display help for command
usage = Usage:
arguments = Arguments:
options = Options:
commands = Commands:
with-choices = { $description } (choices: { $choices })
with-default = { $description } (default: { $preset })
with-both = { $description } (choices: { $choices }, default: { $preset })
