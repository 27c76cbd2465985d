### Events at terse verbosity. A move is its player, card, target and guess, and then what came of it.

terse-you = you
terse-round = Round { $round }.
terse-face-up = Face up: { $cards }.
terse-dealt = Dealt { $card }.
terse-turn = { $pair ->
    [1] Two { $held-s }
   *[0] { $held }, { $drawn }
}{ $idle ->
    [1] , no target
   *[0] { "" }
}. { $count } left.
# $at_me is 1 if the target is the listener.
terse-move = { $mine ->
    [1] You
   *[0] { $actor }
}: { $aim ->
   *[alone] { $card }.
    [nobody] { $card }, no target.
    [self] { $card } self.
    [target] { $card } { $target }.
    [guess] { $card } { $target }, { $guess }.
}
terse-drew-more = { $cards }.
terse-chose = Kept.
terse-kept = Kept { $card }. Under: { $cards }.
terse-put-back = { $actor }: Chancellor{ $count ->
    [one] , one card
   *[other] { "" }
}.
terse-no-cards = No cards.
terse-guard = { $hit ->
    [1] Hit.
   *[0] Miss.
}
terse-tie = Tie.
terse-secret = { $id ->
    [priest] See { $card }.
    [prince] Draw { $card }.
   *[king] Get { $card }.
}
terse-drops = Drops { $card }.
terse-out = { $name } out, { $card }.
terse-you-out = You're out{ $baron ->
    [1] , against { $card }
   *[0] { "" }
}.
terse-done = { $protected ->
    [1] Protected.
   *[0] Played.
}
terse-showdown = Showdown: { $cards }.
terse-shows = { $name } { $card }
terse-totals = Totals: { $totals }.
terse-count = { $name } { $count }
# $mine is 1 if the player is the listener.
terse-token = Token { $count } to { $name }.
# $mine is as above.
terse-spy = Spy: token { $count } to { $name }.
