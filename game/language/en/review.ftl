### The rows of the saved games, the coach's notes, turning points and the annotated export.

row-when = { $when }.
row-practice = Practice.
# $late is 1 if it was not begun on its own date.
row-daily = Daily{ $late ->
    [1] { " " }of { $date }
   *[0] { "" }
}.
row-with = With { $names }.
row-level = { $level ->
    [easy] Easy
   *[standard] Standard
    [expert] Expert
} bots.
row-players = { $count } players.
row-in-classic = Classic.
row-in-2019 = 2019 edition.
row-score = Your play scored { $score }.
    .terse = Score { $score }.
# $count games have a score, and $shown of them follow.
saved-ranked = { $count ->
    [0] No finished game that fits has a score. That takes a few moves of your own, without hints.
    [one] Only one game that fits has a score.
   *[other] Your { $worst ->
        [1] lowest
       *[0] highest
    } { $shown ->
        [one] score
       *[other] scores
    }, of { $count } games.
}

scoring-rounds = Scoring rounds: { $done } of { $count }.
reading-rounds = Reading rounds: { $done } of { $count }.
annotating-rounds = Writing notes on rounds: { $done } of { $count }.

review-turning-point = Next turning point.
review-notes = Coach's notes, on or off.
review-summary = Summary.
how-to-hear-notes = For a note on each of your moves, type coach on. To jump ahead, type turning point.
help-review-coach = summary sums up the match. turning point goes to the next one, and previous turning point goes back. coach on adds a note to each of your moves, and coach off stops that.
notes-switched = { $on ->
    [1] Coach's notes are on. They go by the odds at the time.
   *[0] Coach's notes are off.
}
note-forced = Coach: your only move.
# $detail is the reason.
note-best = Coach: best move. { $detail }
    .terse = Coach: best.
# $detail is the coach's move.
note-good = Coach: good move, close to { $detail }.
    .terse = Coach: good.
# $detail is the coach's move, the reason and the odds.
note-inaccuracy = Coach: a small slip. Better: { $detail }
note-mistake = Coach: a mistake. Better: { $detail }
note-hinted = You had a hint, so it is not scored.
notes-basis = The coach judges a move by the odds at the time, not by how it turned out.
note-round-open = Round { $round } is still being played, so it has no notes.

turning-point = Turning point { $number } of { $count }, in round { $round }.
turning-lead = { $who ->
    [you] You
   *[other] { $name }
} took the lead for good.
turning-chance = { $who ->
    [you] Your
   *[other] { $name }'s
} chance of winning { $rose ->
    [1] rose
   *[0] fell
} from { $before } to { $after } percent.
no-turning-point = This match has no turning point so far.

export-summary = Summary
export-chance = Your chance of winning
export-chart = A line chart of your chance of winning, from { $lowest } percent at its lowest to { $highest } at its highest. The list of rounds has each figure.
export-chart-axis = Round
export-chart-caption = Your chance of winning this match began at { $start } percent. The chart has it after each round, with a ring at each turning point. It counts only the tokens, as if all players were equally strong.
export-rounds = Rounds
export-round-open = Unfinished.
export-turning-point = Turning point.
export-round-chance = Your chance: { $percent } percent.
export-round-mistakes = { $count ->
    [one] 1 mistake.
   *[other] { $count } mistakes.
}

describe-best-game = My best game opens the finished game in which your play scored highest.
describe-worst-game = My worst game opens the finished game in which your play scored lowest.
describe-daily-games = Daily games narrows the list to your daily matches.
describe-turning-point = Turning point goes to the next round that decided the lead, or greatly changed your chance of winning.
describe-next-turning-point = { describe-turning-point }
describe-previous-turning-point = Previous turning point goes back to the turning point before this one.
describe-coach-on = Coach on adds the coach's note to each of your moves in this review.
describe-coach-off = Coach off stops the coach's notes in this review.
