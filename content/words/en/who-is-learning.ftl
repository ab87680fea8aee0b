### The one question before a first lesson.

title = Who is learning?
young = A young child
older = Someone older
spoken =
    Who is learning? A young child? Tap the little one with the balloon. Someone
    older? Tap the big one with the book.
later = You can change this in Settings.
