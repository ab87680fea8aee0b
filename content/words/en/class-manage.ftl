### A class's teachers, its name, and its end.

## Its teachers

teachers = Teachers
owner = { $isMe ->
    [true] You own this class.
   *[false] Owns this class.
}
colleague = { $isMe ->
    [true] You teach this class.
   *[false] Teaches this class.
}
teachers-note =
    Every teacher can run the class. Only the owner chooses the teachers, moves
    pupils on, or deletes the class.
invite = { $isOpen ->
    [true] Make a new invitation
   *[false] Invite a teacher
}
uninvite = Cancel the invitation
invitation-open = An invitation is open until { $day }.
how-to-accept = Give your colleague the link. Or they can type the code on their club page, under “Are you invited?”
invitation-link = The link
invitation-lasts = It lets one person in, until { $day }. They will see your pupils’ work, so keep it from everyone else.
hand-over =
    .label = Hand over
    .title = Hand the class over to { $name }?
    .warning = { $name } will own it. You stay on as a teacher, and can then leave if you wish.
    .action = Hand it over
remove =
    .label = Remove
    .title = Remove { $name }?
    .warning = They lose sight of this class at once. Its homework and results stay. If they still have any pupil’s card, make new cards.
    .action = Remove this teacher
leave =
    .label = Leave
    .title = Leave { $name }?
    .warning = You will no longer see this class. Its owner can invite you again.
    .action = Leave the class

## Being invited

invitation-spent = This invitation does not work
invited =
    .title = Teach { $name }
    .text = { $owner } invites you to teach this class too. You will see its pupils and their work.
accept = Teach this class
decline = Not now

## Next year

rename-fold = Rename the class
class-name = New name
rename = Rename
next-year = Move pupils to next year’s class
next-year-note =
    Each keeps their card, lessons, games and rating. This class keeps its rounds and
    its homework, and the new one starts afresh.
needs-class =
    First make next year’s class here. If a colleague has made it, ask them to invite you
    to teach it.
to-class = Move them to
who-moves = Who moves?
move =
    .label = { $count ->
        [one] Move { $count } pupil
       *[other] Move { $count } pupils
    }
    .title = { $count ->
        [one] Move { $count } pupil to { $name }?
       *[other] Move { $count } pupils to { $name }?
    }
    .warning = They leave this class, and its homework leaves their lists. Print any grid or report that you want first.
    .action = Move them

## Its end

delete-class-fold = Delete this class
delete-class-note = To keep its games and results, download them from Standings first.
delete-class =
    .label = Delete the class
    .title = Delete { $name }?
    .warning =
        Every card stops working, and the club deletes the pupils, their progress,
        their games and all results. Pupils who have moved to another class keep theirs.
        This cannot be undone.
    .action = Delete for good
