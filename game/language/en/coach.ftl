### The coach, and the commands for bots.

odds =
    { $name }{ $count ->
        [one] { "" }
       *[other] , each
    }: { $cards }.
odds-first = { $card } { $percent } percent
odds-item = { $card } { $percent }
odds-none =
    { $names } { $count ->
        [one] does
       *[other] do
    } not hold { $a-card }.
odds-round-over = The round is over, so there are no odds.
odds-of-nobody = { $own ->
    [1] That is you. Type hand to hear your card.
   *[0] { $name } is out of this round, and holds no card.
}
hint-off-turn = A hint needs your turn, when you hold two cards.{ $over ->
    [1] { "" }
   *[0] { " " }For the others' cards, type odds.
}
move = { $kind ->
   *[alone] { $card }
    [self] { $card } on yourself
    [target] { $card } on { $name }
    [guess] Guard on { $name }, guessing { $guess }
}
move-keep = Keep { $card }{ $ordered ->
    [1] , with { $first } drawn first
   *[0] { "" }
}
move-other-guess = guessing { $guess }
move-other-order = the other order
advice = { $move }. { $why }
why-forced = You must play her, as you hold { $a-kept }.
why-princess = Your other card is the Princess, who would put you out.
why-seen = { $name } has seen your { $card }, so it is safer gone.
why-redraw = This trades your { $kept } for a new card.
why-showdown = It leaves you { $a-kept } for the showdown.
why-shield = She protects your { $kept } for a turn.
why-bluff = You keep your { $kept }, and the others cannot tell whether she was forced.
why-keep = It lets you keep your { $kept }.
why-known = You know that { $name } holds { $a-card }.
why-guess-count = With { $count } unseen, that guess is { $percent } percent likely.
why-guess-baron = { $name } beat { $a-card }, and that guess is { $percent } percent likely.
why-guess-countess = { $name } played the Countess, and that guess is { $percent } percent likely.
why-guess-threat = At { $percent } percent, it is the likeliest card that your { $kept } would not beat in the showdown.
why-baron-risk =
    { $lose ->
        [100] It is sure to lose
       *[other] It is { $lose } percent likely to lose
    }, but you have nothing better.
why-king-risk = You give up your { $kept }, but then you know { $name }'s card.
why-king-princess = You must give away the Princess, as playing her would put you out.
why-no-guess = { $name } holds a Guard, which cannot be guessed, but you keep your { $kept }.
why-baron = Your { $kept } { $kind ->
    [sure] is sure to win.
    [safe] cannot lose, and is { $win } percent likely to win.
   *[chancy] is { $win } percent likely to win, and { $lose } percent likely to lose.
}
why-king = { $name } { $percent ->
    [100] holds
   *[other] is { $percent } percent likely to hold
} a higher card than the { $kept } that you give.
why-prince-princess = { $name } { $percent ->
    [100] holds the Princess, and will be out.
   *[other] is { $percent } percent likely to hold the Princess, and would then be out.
}
why-prince = { $name } loses a card { $percent ->
    [100] that beats
   *[other] { $percent } percent likely to beat
} your { $kept }.
why-spy = { $blocks ->
    [1] It stops { $name }'s Spy from gaining a token, while you stay in.
   *[0] It gains a token if you stay in and nobody else's Spy does.
}
why-spy-prince = That discards your Spy. { why-spy }
why-chancellor = You see more cards, and can keep your { $kept }.
why-highest = It is your highest card.
why-useful =
    { $id ->
        [guard] It gives you a guess on your next turn.
        [handmaid] She can protect you on your next turn.
        [spy] Played on your next turn, it can gain a token.
       *[other] Your higher card goes under the pile.
    }
whom-unknown = You know least about { $name }.
whom-special = { $name } { $why ->
   *[match-point] needs only one more token.
    [ahead] has the most tokens of your rivals.
    [ahead-here] has the most tokens of the rivals still in.
    [spy] stands to gain the Spy's token.
    [witness] has seen your card, and could use that against you.
}
whom-rather = { whom-special } That counts for more than { $guesses ->
    [1] { $other }'s { $card }, at { $percent } percent.
   *[0] { $other } being a slightly better target.
}
not-obvious =
    Your { $card } { $percent ->
        [100] would surely
       *[other] is { $percent } percent likely to
    } knock out { $name }{ $why ->
        [risk] , but { $lose } percent likely to put you out
        [seen] , but leaves you the { $kept } that { $watcher } has seen
        [lower] , but leaves you only { $a-kept }
        [later] , but it can wait a turn
        [survive] , but your { $kept } is safer with more targets left in
        [score] , but the match's score is against it
        [spy] , but is less likely to gain the Spy's token
       *[round] , but wins fewer rounds
    }.
hint-against = The { $own } wins { $percent } percent of such rounds, and the { $card } { $against }.
why-priest = You learn { $name }'s card, and keep a Guard to guess it with.

review-coach = Better moves: the next turn to learn from.
coach-none = No turn had a clearly better move.
needs-seat = That depends on what one player knew. Type 7 to change to a seat first.
coach-turn = Turn to learn from, { $number } of { $count }.

bad-request = The request on line { $line } cannot be answered: { $cause }.
fault-long = it is over { $limit } bytes
fault-history = its history is not a possible round that ends with this seat's draw
fault-hand = its hand is not what its history gives
fault-legal = it lists a move that the rules do not allow
arena-too-many = { $count } bots do not fit a table of { $players }. Name fewer, or change --players.
arena-rounds-or-matches = Give --rounds or --matches, and not both.
arena-starts = Playing { $rounds } { $matches ->
    [1] matches
   *[0] rounds
}, with seed { $seed }.
arena-progress = { $percent } percent done.
arena-result = Bot { $number }, { $name }, won { $rate } percent. The 95 percent interval is { $low } to { $high }.
arena-stopped = The run stopped, because { $why }.
arena-forfeit = { $program } { $why ->
   *[start] is not easy, standard, expert, coach, random or a program that starts
    [hung] gave no answer in time, with --timeout { $seconds }
    [ended] ended before it answered
    [illegal] answered { $answer }, which is not one of the legal moves
}
