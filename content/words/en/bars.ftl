### A chart, for someone who cannot see it.

points = From the oldest to the newest: { $points }
helped-point = { $value } with help
