### The people who share a device.

title = Who is playing?
about = Everyone on this device has their own games, lessons and ratings.
change-picture = Change your picture
your-name = Your name
save = Save
someone-new = Someone new
their-name = Their name (if you like)
add = Add
hello = Hello, { $name }.
name-missing = Type a name first.
name-taken = That name is taken here. Add a letter or a nickname.
not-added = Nobody was added. This browser’s storage is full or switched off.
remove-someone = Remove a learner
remove = Remove { $name }
removal =
    .title = Remove { $name }?
    .text = This deletes all their games, lessons and ratings from this device.
only-backup = Only a backup can bring them back.
club-keeps = What the club still has comes back when they sign in again.
sets-go-too = { $count ->
    [one] They have made a set of exercises, and it will be deleted too.
   *[other] They have made { $count } sets of exercises, and those will be deleted too.
}
tournaments-go-too = { $count ->
    [one] They have run a tournament, and it will be deleted too.
   *[other] They have run { $count } tournaments, and those will be deleted too.
}
back-up-first = Make a backup first
remove-for-good = Remove for good
not-removed = Nothing was removed. This browser’s storage is full or switched off.
unsent = Some of their work has not reached the club. It would be lost.

## Members of a club

has-card = I have a card
signs-you-out = Choosing someone else signs you out.
signed-out = Signed out
has-signed-out = { $name } has signed out
needs-card = Their work is kept. Their card opens it again.
needs-code = Their work is kept. Their recovery code opens it again.
ended = Their work is kept here. If they are still in the club, they can sign in again.
own-device = If this is you, on a device of your own, you can go on without the club.
sign-in = Sign in
reopen = It is me: go on without the club
