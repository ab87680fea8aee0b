### What a pupil sees of the class.

everyones-points = Everyone’s points on the ladder
nothing-yet = Homework and games from your teacher will show here.
round = The ladder, round { $number }

## The standings

place = Place
pupil = Pupil
points = Points
won = Won
drawn = Drawn
lost = Lost
byes = Byes
scoring =
    A win is 1 point and a draw is ½. Sitting out as the odd one, a bye, is 1
    point.
own-row = <bdi>{ $name }</bdi> (you)
