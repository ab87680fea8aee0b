### Adding pupils, and their cards.

no-pupils = Pupils come first
add-pupils = Add pupils
names = Names, one on each line
no-names = Type a name first.
names-note =
    Type them, or paste a list. First names are enough, with an initial where two
    are alike. A class may have { $most } pupils.
add-so-many = Add { pupils }
pupils = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
signed-in = ✓ Signed in
not-signed-in = Not signed in
roster-note =
    { $count } signed in. Choose a pupil to rename them, remove them or make them a
    new card.
new-cards =
    .label = New cards for everyone
    .title = New cards for { pupils }?
    .warning =
        Their old cards stop working, and they are signed out everywhere. Their
        games and progress are kept.
    .action = Make new cards

## One pupil

name = Name
rename = Rename
new-card =
    .label = New card
    .title = A new card for { $name }?
    .warning =
        The old card stops working, and { $name } is signed out everywhere. Their
        games and progress are kept.
    .action = Make a new card
remove-pupil =
    .label = Remove from the class
    .title = Remove { $name }?
    .warning =
        Their card stops working, a game in play is resigned, and the club deletes
        their progress. Classmates keep their points. This cannot be undone.
    .action = Remove for good

## The cards

print-now =
    Print these now, and cut along the lines. The codes are kept only in this
    browser, until you put them away or sign out.
keep-card =
    Keep this card to yourself. Your teacher can see your games and lessons.
to-class = Back to the class
cards-for = Cards for { $name }
card-picture = QR code for { $name }
use-card = Scan the square, or type your code at <b>{ $address }</b>
only-here =
    Their address works only on this computer. For other devices, first start the
    club with “{ $command }”.
put-away =
    .label = Put the cards away
    .title = Are they printed?
    .warning =
        These codes cannot be shown again. If a card is lost, you can make a new
        one.
    .action = Yes, put them away
