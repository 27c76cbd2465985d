### An online table's tally, and who has asked for a rematch.

tally-wins = Wins after { $count ->
        [one] 1 match
       *[other] { $count } matches
    }: { $wins }.
tally-shared = A shared win counts for each winner.
tally-scores = Play scores: { $scores }.
    .terse = Play: { $scores }.
tally-bots = the bots
# Someone who has left, and whose name another person now has.
tally-earlier = the earlier { $name }
tally-none = There is no result at this table yet.
    .brief = No results yet.
waiting-for-tally = Waiting for the scores:
describe-results = Results tells you each player's wins and play score at this table.

rematch-requests = Asking for a rematch: { $names }.
rematch-nobody = Nobody has asked for a rematch yet.
rematch-too-early = Players can ask for a rematch once a match has ended.
describe-who-wants-rematch = Who wants a rematch tells you who has asked to play again.

page-tally = Results at this table
page-tally-caption = After { $count ->
        [one] 1 match
       *[other] { $count } matches
    }.
page-tally-player = Player
page-tally-wins = Wins
page-tally-score = Play score
page-tally-no-score = none
