### The parts that screens are built from.

read-aloud = Read aloud
card = What is happening
copy = Copy
copied = Copied
not-loaded = This page did not load
not-loaded-advice =
    Your saved games are safe. Check that Adoube is still running.
lesson = Lesson: { $title }
go-home = Go to the home page
not-found = Page not found
not-found-why = There is no page at this address.
read-rule = Read the rule · Article { $article }
first-position = First position
previous-move = Previous move
next-move = Next move
latest-position = Latest position
flip = Flip the board
storage-newer =
    This browser holds games from a newer version of Adoube. They are left as
    they are, and nothing new is being saved.
storage-unavailable =
    Nothing is being saved: this browser’s storage is full or switched off. You
    can carry on, but closing the page loses your game and your place.
tab = { $title } · Adoube
stars = { $count } of 3 stars
pick-picture = Pick a picture
