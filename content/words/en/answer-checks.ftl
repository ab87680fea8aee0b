### What Stockfish has to say of a teacher's answer. $move is the move in question.

title = Stockfish’s check
checking = Stockfish is checking the answer…
agrees = Stockfish agrees with your answer.
bare = Stockfish does not check a position without both kings.
unlawful = Stockfish does not check this position, since no game could reach it.
failed = Stockfish could not finish its check. Load the page again to retry.
in-part = Only the first { $most } of the pupil’s turns are checked.
warnings = { $count ->
    [one] 1 warning from Stockfish
   *[other] { $count } warnings from Stockfish
}
more-warnings = { $count ->
    [one] Show 1 more warning
   *[other] Show { $count } more warnings
}
hear-again = { $count ->
    [one] Show 1 dismissed warning
   *[other] Show { $count } dismissed warnings
}
after = This is after { $moves }.
blue-arrow = The blue arrow is { $better }.

unsound =
    .headline = Stockfish finds { $move } wrong
    .text = Stockfish would play { $better }.
weaker =
    .headline = { $better } is stronger than { $move }
    .text = You would still be winning after { $move }.
quicker-mate =
    .headline = { $move } misses a quick mate
    .text = { $moves ->
        [1] { $better } is checkmate at once.
       *[other] { $better } mates in { $moves } moves.
    }
as-good =
    .headline = { $move } is as good as your answer
    .text = A pupil who finds it will be asked to try again.
not-wrong =
    .headline = { $move } is as good as your answer
    .text = You have it as a wrong move.
also-mates =
    .headline = { $move } is checkmate too
    .text = Any checkmate counts as right. Accept it to have it in the key as well.
many-as-good =
    .headline = Many moves are as good as { $move }
    .text = That is fine if your question says which one you want.

show = Show me
accept = Accept { $move } as right
use-better = Make { $better } the answer
count-wrong = Count { $move } as wrong
dismiss = Dismiss the warning about { $move }

## On a set's page

set-checking = Stockfish is checking the answers: { $done } of { $count } done.
set-checked = { $count ->
    [0] Stockfish has no warnings about the answers that it checked.
    [one] Stockfish has a warning about 1 exercise.
   *[other] Stockfish has warnings about { $count } exercises.
}
not-checked = Not checked by Stockfish
