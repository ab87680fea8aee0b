### How each pupil of a class gets on, and the pages that a teacher prints for them.

no-pupils = Each pupil’s lessons and commonest mistake will show here.
counting-class = The club is still counting earlier work. This page fills in by itself.
counted = { $done } of { $of } pupils are ready.
counting = Counting…

## The whole class

whole-class = The whole class
no-mistakes = Common mistakes show here once pupils have finished games.
shared-mistake =
    <strong>{ $mistake }</strong> is the commonest mistake of { pupils }. The
    lesson for it is <link>{ $lesson }</link>.
pupils = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
done-by = <link>{ $title }</link>: finished by { $done } of { $of }.
to-reports = Reports to send home
to-certificates = Certificates

## Each pupil

each-pupil = Each pupil
order-by = Order
order = { $order ->
    [fewest-lessons] Fewest lessons first
    [most-lessons] Most lessons first
    [longest-away] Longest without work first
    [most-left] Most homework left first
   *[name] By name
}
pupil-column = Pupil
progress-column = Progress
commonest-column = Commonest mistake
homework-column = Homework
# On a phone, these stand before each cell.
commonest-label = { commonest-column }:
homework-label = { homework-column }:
report-on = The report on { $name }
never-worked = No work yet
worked-lately = { $days ->
    [0] Worked today
    [1] Worked yesterday
   *[other] Worked { $days } days ago
}
worked-on = Last worked { $date }
wrong-clock = Has worked on a device whose date is wrong
lessons = { $done } of { $of ->
    [one] { $of } lesson
   *[other] { $of } lessons
}
badges = { $count ->
    [one] { $count } badge
   *[other] { $count } badges
}
puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
next-lesson = Next: { $title }
course-finished = Has finished the course
unreadable = { $count ->
    [one] { $count } record could not be read.
   *[other] { $count } records could not be read.
}
none-seen = None seen yet
lately = { $times ->
    [1] once lately
   *[other] { $times } times lately
}
none-set = None set
all-done = ✓ All finished
some-done = { $done } of { $of } finished
overdue = { $overdue } overdue
latest = Latest: <bdi>{ $title }</bdi>
not-begun = Not begun
result = { $done } of { $of } solved. At first: { LIST($counts) }.
cells = { $state ->
    [right] { $count }{ "\u00A0" }right
    [helped] { $count }{ "\u00A0" }with a hint
    [wrong] { $count }{ "\u00A0" }wrong
   *[skipped] { $count }{ "\u00A0" }skipped
}

## Printing

back = Back to Progress
reports-title = Reports for { $name }
reports-about = { $count ->
    [0] Choose the pupils whose reports you want.
    [one] One page, written for a family that may not play chess. Add a line of your own at its foot: this browser keeps it.
   *[other] { $count } pages, written for families that may not play chess. Add a line of your own at the foot of each: this browser keeps them.
}
lines-unsaved = This browser could not keep your lines. Print before you close the page.
rub-out =
    .label = Clear my lines
    .title = Clear what you typed?
    .action = Clear
    .warning = { $count ->
        [one] Your line on this report will be gone.
       *[other] Your lines on { $count } reports will be gone.
    }
certificates-title = Certificates for { $name }
certificates-about = { $count ->
    [0] Choose the pupils whose certificates you want.
    [one] One page.
   *[other] { $count } pages, one for each pupil.
}{ $isOne ->
    [true] { "" }
   *[false] { " " }A pupil with no badge yet gets one for taking part.
}
certificate-for = Badge
highest-badge = Each pupil’s highest
won-by = { $badge }: { $title } ({ pupils })
