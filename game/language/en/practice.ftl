### Going over a match, taking a move back, and playing on from an earlier turn.

go-over = Go over this match.
help-undo = undo: take back your last move, which makes the match practice.
ask-undo = Take back your last move, yes or no?
taken-back =
    Taken back{ $earlier ->
        [1] , in round { $round }
       *[0] { "" }
    }: { $move }.
practice-begins = From here this is practice, and stays out of your results. The original is kept.
    .terse = Practice from here.
practice-reveals = From here this is practice. It shows cards that are hidden in the original, so both stay out of your results.
    .terse = Practice from here. The original stops counting.
practice-only = You may have seen this match's hidden cards, so it goes on only as practice.
match-revealed = This match's hidden cards were shown in practice, so it stays out of your results.
no-move-to-undo = You have made no move yet, so there is none to take back.
undo-not-here = A move can be taken back only while you play a match against the computer.
review-play-on =
    Play on from here, for practice.{ $running ->
        [1] { " " }This match may then stop counting.
       *[0] { "" }
    }
nothing-to-play-on = The match ends here. Go to an earlier turn first.
