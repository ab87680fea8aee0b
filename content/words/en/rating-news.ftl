### What a finished game did to the learner's rating.

counted-before =
    Your rating counts how this game first ended, before the takeback.
weaned = You have had plenty of practice. Ready to go it alone?
play-alone = Play without the coach
try-next = Try { $name } next?
play = Play { $name }
first =
    Your first rating is about { $after }. That is a number for how well you play.
    It will jump about for a few games.
unchanged = Your rating stays at { $after }.
changed = Your rating went from { $before } to { $after }.
unrated = { $cause ->
    [odds] This game is not rated, because the sides did not start as usual.
    [takeback] This game is not rated, because a move was taken back.
   *[help] This game is not rated, because it was played with help from the coach.
}
