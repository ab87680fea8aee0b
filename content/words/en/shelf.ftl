### The shelf of badges and stars.

title = Your shelf
back = Back to the lessons
stars = { $count ->
    [one] 1 star
   *[other] { $count } stars
}
badges = { $count ->
    [one] 1 badge
   *[other] { $count } badges
}
about = { $count ->
    [0] Lessons fill the jar with stars. The test at the end of a stage wins a badge.
   *[other] Each badge that you have won has a certificate to print.
}
certificate = Certificate
not-won = Not won yet
