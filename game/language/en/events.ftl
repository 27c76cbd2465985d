### What happens at the table.
### $role is the listener's part in a move. $secret is the card that only they were shown.

match-starts = You play against { $names }{ $level ->
    [easy] , at the easy level.
   *[standard] .
    [expert] , at the expert level.
}
goal = First to { $count ->
    [one] 1 token
   *[other] { $count } tokens
} wins.
round-starts = Round { $round }. { $who ->
    [you] You start.
   *[other] { $name } starts.
}
dealt = Your card is { $a-card }.
face-up = Face up and out of play: { $cards }.
your-turn = Your turn. { $hand ->
    [dealt] You draw { $a-drawn }.
    [pair] You hold { $a-held } and draw another.
   *[held] You hold { $a-held } and draw { $a-drawn }.
}
    .brief = Your turn. Drew { $drawn }.
cards-left = { $count ->
    [0] No cards left: this is the last turn.
    [one] 1 card left.
   *[other] { $count } cards left.
}
    .brief = { $count } left.
drew = You draw { $a-card }.

played-guard = { $role ->
    [actor] Your Guard misses: { $target } does not hold { $a-guess }.
    [target] { $actor } plays a Guard on you and wrongly guesses { $guess }.
   *[onlooker] { $actor } plays a Guard on { $target } and wrongly guesses { $guess }.
}
    .brief = { $role ->
        [actor] Miss: { $target } has no { $guess }.
        [target] { $actor }'s Guard misses you, guessing { $guess }.
       *[onlooker] { $actor }'s Guard misses { $target }, guessing { $guess }.
    }
played-guard-out = { $role ->
    [actor] Your Guard knocks out { $target }, who had { $a-guess }.
    [target] { $actor } plays a Guard and knocks you out, guessing { $guess }.
   *[onlooker] { $actor } plays a Guard and knocks out { $target }, guessing { $guess }.
}
    .brief = { $role ->
        [actor] Hit: { $target } had { $a-guess } and is out.
        [target] { $actor }'s Guard knocks you out, guessing { $guess }.
       *[onlooker] { $actor }'s Guard knocks out { $target }, guessing { $guess }.
    }
played-priest = { $role ->
    [actor] Your Priest sees that { $target } holds { $a-secret }.
    [target] { $actor } plays a Priest and sees your { $own }.
   *[onlooker] { $actor } plays a Priest and sees { $target }'s card.
}
    .brief = { $role ->
        [actor] { $target } holds { $a-secret }.
        [target] { $actor }'s Priest sees your { $own }.
       *[onlooker] { $actor }'s Priest sees { $target }'s card.
    }
played-baron = { $role ->
    [actor] Your Baron is a tie: you and { $target } each hold { $a-secret }.
    [target] { $actor } plays a Baron and ties with you: you each hold { $a-secret }.
   *[onlooker] { $actor } plays a Baron and ties with { $target }. Both stay in.
}
    .brief = { $role ->
        [actor] Tie: { $target } also holds { $a-secret }.
        [target] { $actor }'s Baron ties with your { $secret }.
       *[onlooker] { $actor }'s Baron ties with { $target }.
    }
played-baron-out = { $role ->
    [actor] Your Baron knocks out { $target }, who had { $a-lost }.
    [target] { $actor } plays a Baron and knocks you out: your { $lost } loses to { $a-secret }.
   *[onlooker] { $actor } plays a Baron and knocks out { $target }, who had { $a-lost }.
}
    .brief = { $role ->
        [actor] { $target } is out, with { $a-lost }.
        [target] { $actor }'s Baron knocks you out: { $secret } beats { $lost }.
       *[onlooker] { $actor }'s Baron knocks out { $target }'s { $lost }.
    }
played-baron-lost = { $role ->
    [actor] Your Baron puts you out: your { $lost } loses to { $target }'s { $secret }.
    [target] { $actor } plays a Baron on you and is out: your { $own } beats { $a-lost }.
   *[onlooker] { $actor } plays a Baron on { $target } and is out, losing with { $a-lost }.
}
    .brief = { $role ->
        [actor] You are out: { $target }'s { $secret } beats your { $lost }.
        [target] { $actor }'s Baron loses to you: { $actor } is out, with { $a-lost }.
       *[onlooker] { $actor }'s Baron loses to { $target }: { $actor } is out, with { $a-lost }.
    }
played-handmaid = { $role ->
    [actor] Your Handmaid protects you until your next turn.
   *[onlooker] { $actor } plays a Handmaid and is protected.
}
    .brief = { $role ->
        [actor] You are protected.
       *[onlooker] { $actor } plays a Handmaid.
    }
played-prince = { $role ->
    [actor] Your Prince makes { $target } discard { $a-lost } and redraw.
    [target] { $actor } plays a Prince on you. You discard { $a-lost } and draw { $a-secret }.
   *[onlooker] { $actor } plays a Prince on { $target }, who discards { $a-lost } and redraws.
}
    .brief = { $role ->
        [actor] { $target } discards { $a-lost }.
        [target] { $actor }'s Prince takes your { $lost }. You draw { $a-secret }.
       *[onlooker] { $actor }'s Prince makes { $target } discard { $a-lost }.
    }
played-prince-out = { $role ->
    [actor] Your Prince knocks out { $target }, who discards the Princess.
    [target] { $actor } plays a Prince and knocks you out: you discard the Princess.
   *[onlooker] { $actor } plays a Prince and knocks out { $target }, who discards the Princess.
}
    .brief = { $role ->
        [actor] { $target } is out, with the Princess.
        [target] { $actor }'s Prince knocks you out, with the Princess.
       *[onlooker] { $actor }'s Prince knocks out { $target }'s Princess.
    }
played-prince-self = { $role ->
    [actor] Your Prince makes you discard { $a-lost }. You draw { $a-secret }.
   *[onlooker] { $actor } plays a Prince on themselves, discards { $a-lost } and redraws.
}
    .brief = { $role ->
        [actor] You discard { $a-lost } and draw { $a-secret }.
       *[onlooker] { $actor }'s Prince discards their own { $lost }.
    }
played-prince-self-out = { $role ->
    [actor] Your Prince puts you out: you discard the Princess.
   *[onlooker] { $actor } plays a Prince on themselves and is out, discarding the Princess.
}
    .brief = { $role ->
        [actor] You are out, with the Princess.
       *[onlooker] { $actor }'s Prince knocks out their own Princess.
    }
played-king = { $role ->
    [actor] Your King swaps cards with { $target }. You now hold { $a-secret }.
    [target] { $actor } plays the King and swaps cards with you. You now hold { $a-secret }.
   *[onlooker] { $actor } plays the King and swaps cards with { $target }.
}
    .brief = { $role ->
        [actor] { $target } gives you { $a-secret }.
        [target] { $actor }'s King swaps with you. You get { $a-secret }.
       *[onlooker] { $actor }'s King swaps with { $target }.
    }
played-countess = { $role ->
    [actor] You play the Countess.
   *[onlooker] { $actor } plays the Countess.
}
played-princess = { $role ->
    [actor] You play the Princess and are out, showing { $a-lost }.
   *[onlooker] { $actor } plays the Princess and is out, showing { $a-lost }.
}
played-spy = { $role ->
    [actor] You play a Spy.
   *[onlooker] { $actor } plays a Spy.
}
played-chancellor = { $role ->
    [actor] Your Chancellor does nothing, as no cards are left.
   *[onlooker] { $actor } plays a Chancellor to no effect, as no cards are left.
}
drew-more = Your Chancellor draws { $cards }. You also hold { $a-held }.
    .brief = Drew { $cards }.
kept = You keep { $a-card }. Under the pile: { $ordered ->
    [0] { $cards }
   *[1] { $a-first }, then { $a-last }
}.
    .brief = Kept { $card }. Under: { $ordered ->
        [0] { $cards }
       *[1] { $first }, then { $last }
    }.
put-back = { $actor } plays a Chancellor, { $count ->
    [one] draws the last card and puts one back.
   *[other] draws two cards and puts two under the pile.
}
    .brief = { $actor }'s Chancellor puts { $count } back.
played-on-nobody = { $role ->
    [actor] Your { $card } does nothing, as everyone else is protected.
   *[onlooker] { $actor } plays { $a-card } to no effect, as everyone else is protected.
}

showdown = Showdown.
shows = { $who ->
    [you] You show { $a-card }.
   *[other] { $name } shows { $a-card }.
}
round-won-by-survival = { $who ->
    [you] You win the round as the last player in.
   *[other] { $names } wins the round as the last player in.
}
# $mine is 1 if the listener is among several.
round-won-by-card = { $who ->
    [you] You win the round with the highest card.
   *[other] { $names } wins the round with the highest card.
    [several] { $names } each win the round, with equal cards.
}
# $mine is 1 if the listener is among several.
round-won-by-discards = { $who ->
    [you] You win the round. The cards are equal, so discard totals decide: { $totals }.
   *[other] { $names } wins the round. The cards are equal, so discard totals decide: { $totals }.
    [several] { $names } each win the round, with equal cards and equal discard totals: { $totals }.
}
spy-token = { $who ->
    [you] Your Spy gains you a token.
   *[other] { $name }'s Spy gains a token.
}
tokens = Tokens: { $tally }.
tally = { $who ->
    [you] you { $count }
   *[other] { $name } { $count }
}
you-first = You

# Other programs listen for these words, so no other message may use them.
# $mine is 1 if the listener is among several.
match-won = { $who ->
    [you] You win the match!
   *[other] { $names } wins the match.
    [several] { $names } share the win.
}
