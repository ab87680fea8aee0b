### A member's records, on their way to and from the club.

more-coming = More of your work is on its way…
left-behind = Some work stays on this device. The Club page says why.
unsent = Some of your work is only on this device.
unfetched = Some of your work may not be here yet.
too-long = { $count ->
    [one] This is too long for the club, so it stays on this device:
   *[other] These are too long for the club, so they stay on this device:
}
staying = { $kind ->
    [games] A game
    [trees] A game with notes
    [reviews] A game’s review
    [sets] A set
   *[other] Some other work
}
staying-named = { staying }: { $title }
