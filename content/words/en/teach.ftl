### The list of a teacher's sets, and the page of one.

new-set = New set
set-up-position = Set up a position
show = Show
