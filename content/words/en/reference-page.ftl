### The pages of the reference, and its search.

title = The rules of chess
all-rules = All the rules
search = Search the rules
search-example = Search, for example: castling
# Not shown. A search leaves these words out.
search-fillers = a an the what when how why is are do does can may i my to of in rule rules article mean means work works
# Not shown. A search cuts these off a word, so that "castling" finds "castle".
search-endings = ing ed es e s
found = Found
rules-found = { $count ->
    [0] No rule has those words. Try one short word, or pick from the list.
    [one] { $count } rule found.
   *[other] { $count } rules found.
}

## One rule

article = Article { $article }
in-article = FIDE Laws of Chess, Article { $article }
in-appendix = FIDE Laws of Chess, Appendix { $article }
custom = This is how players do it. It is not one of the Laws.
practise = Practise it in a lesson
try-moving = Try moving the pieces yourself.
show-next = Show the next move
last-move = { $san ->
    [none] The last move was from { $move-from } to { $move-to }.
   *[other] The last move, { $san }, was from { $move-from } to { $move-to }.
}
