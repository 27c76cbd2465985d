### Progress, and the wait while many games are read.

progress-none = Your play has no score yet. That takes a few moves of your own, without hints.
    .brief = No score yet.
progress-early = Your play scores { $score } out of 100, over { $count ->
        [one] 1 match
       *[other] { $count } matches
    }. That is too few to show a trend.
    .brief = Your play: { $score } of 100, over { $count ->
        [one] 1 match
       *[other] { $count } matches
    }.
progress-trend = Your play scores { $score } out of 100 in your last { $count } matches, and { $before } in the { $earlier } before. { $trend ->
        [above] You have improved.
       *[chance] That shows no clear change.
        [below] You have slipped.
    }
    .brief = Last { $count } matches: { $score } of 100. The { $earlier } before: { $before }. { $trend ->
        [above] Better.
       *[chance] No clear change.
        [below] Worse.
    }
progress-levels = Easy bots score { $easy }, standard { $standard } and expert { $expert }.
    .brief = Easy { $easy }, standard { $standard }, expert { $expert }.
progress-habit = Your costliest habit, { $count } times lately, is to forget this: { $idea }
    .brief = Costliest, forgotten { $count } times: { $idea }
progress-wins = Matches won: { $wins } of { $count }, or { $percent } percent. A fair share is { $fair } percent, { $share ->
        [above] and you win more than luck explains.
       *[chance] and luck could explain any gap.
        [below] and you win less than luck explains.
    }
    .brief = Won { $wins } of { $count }, { $percent } percent. Fair share: { $fair }.
progress-friend = Against { $name }: you won { $mine } of { $count }, and { $name } won { $theirs }.
    .brief = Of { $count }: you { $mine }, { $name } { $theirs }.
results-none = No results yet. Practice does not count.

scoring-matches = Scoring your matches: { $done } of { $count }.
reading-games = Reading your games: { $done } of { $count }.
ask-working = Please wait, or press Enter to stop:
working-stop = Stop.
working-stopped = Stopped. Next time it goes on from here.
    .brief = Stopped.
