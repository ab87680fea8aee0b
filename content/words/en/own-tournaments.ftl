### Tournaments that are kept in this browser.

title = Tournaments
kept-here = These are for wooden boards, and are kept only in this browser. To take them to another, press the cog at the top and make a backup. For games on screens, use a class in the club.
cannot-open = This tournament cannot be opened
to-list = Your tournaments
unreadable = One tournament cannot be opened
missing = The tournament has been deleted, or belongs to another learner or another browser.
newer = It was saved by a newer version of Adoube. Update Adoube to open it.
damaged = What was saved of it is damaged. If you have a backup, restore that.
unsaved = That was not saved. This browser’s storage is full or switched off.
unsound = That was not saved. Check the names, the rounds and the clock.
delete-damaged =
    .label = Delete it
    .title = Delete the damaged tournament?
    .warning = It cannot be mended once it is deleted. Your other tournaments stay.
    .action = Delete for good
