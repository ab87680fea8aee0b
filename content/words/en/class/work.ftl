### What the class is set, and how each pupil gets on.

## Progress

no-reports = Each pupil’s lessons and commonest mistake will show here.
whole-class = The whole class
no-mistakes = Common mistakes show here once pupils have finished games.
fetch = Fetch their latest work
fetching-all = Fetching their work…
fetching = Fetching…
not-fetched = Not fetched
each-pupil = Each pupil
pupil-column = Pupil
progress-column = Progress
commonest-column = Commonest mistake
assignments-column = Assignments
course-finished = Has finished the course
none-seen = None seen yet
none-set = None set
all-done = ✓ All done
# On a phone, these stand before each cell.
commonest-label = { commonest-column }:
assignments-label = { assignments-column }:
shared-mistake =
    <strong>{ $mistake }</strong> is the commonest mistake of { pupils }. The
    lesson for it is <link>{ $lesson }</link>.
done-by = <strong>{ $title }:</strong> done by { $count } of { $of }.
some-done = { $count } of { $of } done
achieved = { $lessons-done } of { $lessons-of ->
    [one] { $lessons-of } lesson
   *[other] { $lessons-of } lessons
}{ $badges ->
    [0] { "" }
    [one] , { $badges } badge
   *[other] , { $badges } badges
}{ $puzzles ->
    [0] { "" }
    [one] , { $puzzles } puzzle
   *[other] , { $puzzles } puzzles
}
next-lesson = Next: { $title }
unreadable = { $count ->
    [one] { $count } record could not be read.
   *[other] { $count } records could not be read.
}
lately = { $times ->
    [1] once lately
   *[other] { $times } times lately
}
