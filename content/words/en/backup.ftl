title = Backup
about = A backup is one file with everyone’s games, notes, lessons, practice, sets of exercises, tournaments and settings. Restoring it adds to what is here, and deletes nothing.
last = Last backup: { $date }.
never = You have not made a backup here yet.
make = Make a backup
restore = Restore a backup
working = Working…
file-name = adoube backup { $date }
made = The backup is in your downloads, as { $name }.
not-made = No backup was made.

## What a restore brought. `restored` lists the counts that follow it.

restored = Restored { LIST($counts) }.
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
sets = { $count ->
    [one] { $count } set of exercises
   *[other] { $count } sets of exercises
}
tournaments = { $count ->
    [one] { $count } tournament
   *[other] { $count } tournaments
}
steps = { $count ->
    [one] { $count } lesson step
   *[other] { $count } lesson steps
}
practice = { $count ->
    [one] { $count } practice result
   *[other] { $count } practice results
}
puzzles = { $count ->
    [one] { $count } imported puzzle
   *[other] { $count } imported puzzles
}
already-here = All of its games and lessons were already here.
undeleted = { $count ->
    [one] That includes { $count } game that had been deleted.
   *[other] That includes { $count } games that had been deleted.
}
learners-added = { $names ->
    [one] { LIST($names) } is now a learner on this device.
   *[other] { LIST($names) } are now learners on this device.
}
change-to = Change to { $name }
left-in-file = { $count ->
    [one] Left in the file: { $count } record that could not be read when it was made.
   *[other] Left in the file: { $count } records that could not be read when it was made.
}

## Why a file is refused.

not-restored = Nothing was restored from { $name }.
foreign = It is not a backup made by Adoube.
cut-short = It is damaged, or its end is missing.
newer = It is from a newer version of Adoube. Update Adoube first.
part-missing = It is damaged: a part of it is missing.
damaged = { $of ->
    [profiles] Profile { $number } in it is damaged.
    [games] Played game { $number } in it is damaged.
    [trees] Imported or annotated game { $number } in it is damaged.
    [progress] Lesson step { $number } in it is damaged.
    [results] Rated result { $number } in it is damaged.
    [reviews] Review { $number } in it is damaged.
    [practice] Practice result { $number } in it is damaged.
    [mistakes] Turning point { $number } in it is damaged.
    [sets] Set of exercises { $number } in it is damaged.
    [tournaments] Tournament { $number } in it is damaged.
    [puzzles] Imported puzzle { $number } in it is damaged.
   *[other] Record { $number } of its “{ $of }” is damaged.
}

## For an adult, when the browser has not promised to keep the work.

why = Why make a backup?
risk-installed = Games and lessons are saved only on this device, and it may erase them if it runs out of room. Make a backup now and then, and before a holiday.
risk-ipad = Games and lessons are saved only on this device, and the browser may erase them after a week without a visit. Make a backup now and then, and before a holiday.
risk-browser = Games and lessons are saved only on this device, and the browser may erase them when room is short. Safari may do so after a week without a visit. Make a backup now and then, and before a holiday.
home-screen = They are safer on the Home Screen: tap Share, then Add to Home Screen. Adoube starts empty there, so make a backup here first, and restore it there under Settings.
install = If the browser’s menu offers to install Adoube, that makes them safer. Make a backup first, in case it starts empty.
