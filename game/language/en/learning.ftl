### Comparing moves, the ideas behind them, and the score.

no-turn-yet = You have had no turn in this round yet, so there is no move to discuss.
explanation =
    { $move }{ $played ->
        [1] , as you played
       *[0] { "" }
    }. { $why }
versus-level =
    Level with { $played ->
        [1] your move,{ " " }
       *[0] { "" }
    }{ $move }.
versus-round =
    { $fewer ->
        [1] It wins fewer rounds, though, at { $percent } percent
       *[0] Wins { $percent } percent of rounds
    }; { $played ->
        [1] your move,{ " " }
       *[0] { "" }
    }{ $move }, { $against }.
versus-spy = The Spy's token: { $percent } percent, against { $against }.
should-i =
    { $good ->
        [1] Yes.
       *[0] No.
    } { $why }
move-chance =
    { $move }: { $percent } percent to win the round{ $spy ->
        [1] , and { $token } for the Spy's token
       *[0] { "" }
    }.
coachs-own = That is the coach's move.
coachs-chance =
    The coach's move, { $move }: { $percent } percent{ $spy ->
        [1] , and { $token } for the Spy's token
       *[0] { "" }
    }.
gap-level = The two are level.
gap-score = The match's score decides.
gap-score-target = The score decides: { whom-special }
gap-spy-token = The Spy's token decides.
gap-knockout = A knockout is { $percent } percent likely, against { $against }.
gap-survive = Your { $card } is safer with more targets left in.
gap-threat = The { $card } is the bigger threat.
gap-princess = Discarding the Princess puts you out.
gap-sure-thing = It surely knocks out { $name }.
gap-low-baron =
    Baron on { $name } is { $percent ->
        [100] sure
       *[other] { $percent } percent likely
    } to lose.
gap-likeliest =
    That is { $percent } percent likely, { $against ->
        [0] the other impossible
       *[other] against { $against }
    }.
gap-spy = Only a discarded Spy gains a token.
gap-seen = { $name } has seen your { $card }.
gap-high-baron = Your { $card } is { $percent } percent likely to beat { $name }.
gap-prince = { $name } is { $percent } percent likely to hold the Princess.
gap-king = The King would show { $name } your card.
gap-showdown = It keeps your { $card } for the showdown.
gap-handmaid = She protects you for a turn.
gap-look-first = Guessing now is only { $percent } percent likely.
gap-higher-card = It keeps your { $card }, the higher card.
idea-princess = Never discard the Princess.
idea-sure-thing = Take a sure knockout.
idea-low-baron = A low card loses a Baron.
idea-likeliest = Guess the likeliest card, so count the discards.
idea-spy = Play the Spy before anyone else does.
idea-seen = Get rid of a card that someone has seen.
idea-high-baron = With a high card, play your Baron.
idea-prince = Aim your Prince at a likely Princess.
idea-king = The King gives your secret away, so hold it back.
idea-showdown = On your last turn, keep the higher card.
idea-handmaid = A Handmaid is better than a long shot.
idea-look-first = Look with your Priest before you guess.
idea-higher-card = When in doubt, play the lower card.
the-idea = Remember: { $idea }
find-better = You played { $move }. Find a better move.
find-best = Find the best move.
how-to-give-up = Nothing is played. For the answer, type hint. To stop, type back.
move-found = Well found.
move-missed = There was better.
continue-mistakes =
    Continue{ $last ->
        [1] { "" }
       *[0] { " " }to the next turn
    }?
play-score = Your play scores { $score } out of 100, by one match's rough measure.
    .brief = Your play: about { $score } of 100.
    .terse = Play: about { $score }.
play-score-levels =
    { $lower ->
        [easy] Easy bots score { $easy }, and standard { $standard }.
       *[standard] Standard bots score { $standard }, and expert { $expert }.
    }
    .brief = { $lower ->
        [easy] Easy { $easy }, standard { $standard }.
       *[standard] Standard { $standard }, expert { $expert }.
    }
    .terse = { "" }
luck =
    { $luck ->
        [kind] The cards were kind.
       *[fair] The cards were fair.
        [unkind] The cards were unkind.
    }
