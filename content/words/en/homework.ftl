### Work that a teacher has set, as a pupil sees it.

from-teacher = From your teacher
puzzles = Puzzles: { $theme }
practice = Practice: { $skill }
earlier = Past homework ({ $count })
more = { $count } more from your teacher
none-set =
    .title = Nothing to do just now
    .text = Work from your teacher will show here.
not-a-pupil =
    .title = Work from your teacher
    .text = Sign in with your class card, and it will show here.
sign-in = Sign in

## When it is for

for-today = For today
by-tomorrow = By tomorrow
by = By { $day }
by-next = By next { $weekday }
still-open = You can still do this
when-and-tally = { $when } · { $tally }

## Doing it

number = { $number } of { $count }
see-all = See all your work
gone =
    .title = This is not set for you now
    .text = Your teacher may have taken it off. All that you did is kept.
not-here =
    .title = This has not come to this device yet
    .text = It will open here as soon as the club can be reached.
passed-over =
    .title = Number { $number } will not open
    .text = You did nothing wrong. Go on to the next, and tell your teacher.

## At its end

finished =
    .headline = All done!
    .text = { $of ->
        [1] You solved it.
       *[other] You solved all { $of }.
    }
badge-won =
    .headline = All done!
    .text = You have the { $badge } badge.
some-open =
    .headline = { $done ->
        [0] You have had a look
       *[other] { $done } of { $of } done
    }
    .text = { $open ->
        [1] One is still open. Have another go, now or later.
       *[other] { $open } are still open. Have another go, now or later.
    }
rest-will-not-open =
    .headline = That is all for now
    .text = You did all that would open. Tell your teacher about the rest.
try-open = { $open ->
    [1] Try that one
   *[other] Try those
}
next-work = Next: { $title }
go = Go
home = Home
again = Do it again
