### Drills.

saved-drills = Drills: find the best move.
drill =
    Drill { $number } of { $count }{ $source ->
        [again] , which you missed before
        [own] , from a game of yours
       *[bots] { "" }
    }.
continue-drill = Continue to drill { $number }?
    .terse = Continue?
drills-done =
    You found { $found } of { $count }.{ $missed ->
        [0] { "" }
       *[other] { " " }What you missed will come back.
    }
more-drills = Five more.
ask-drills = More drills?
habit-drills = Drills on this habit.
ask-habit = Practise that now?
describe-habit-drills = That gives you five turns at which your costliest habit would be a mistake.
