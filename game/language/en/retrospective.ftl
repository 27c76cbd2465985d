### Why something happened, who held what, and how a match went.

# It follows the narration of the event.
cause = { $rule ->
   *[guard] A Guard knocks a player out only by naming their card.
    [guard-out] A Guard names a card, and a player who holds it is out until the next round.
    [priest] A Priest shows one player's card, only to whoever played it.
    [baron] A Baron compares two players' cards, and equal cards put nobody out.
    [handmaid] After a Handmaid, nobody can choose its player until their next turn.
    [prince] A Prince makes a player discard their card, without its effect, and draw another.
    [king] The King makes two players exchange cards.
    [countess] The Countess does nothing. She must be played from a hand with the King or a Prince, and may be played from any other.
    [princess] Whoever plays or discards the Princess is out until the next round.
    [spy] A Spy gains a token at the round's end, if only one player still in has played or discarded one.
    [chancellor] A Chancellor draws up to two cards from the pile, and as many go back under it.
    [no-target] A player whom a Handmaid protects cannot be chosen, so the card had no target.
    [survival] A round ends as soon as only one player is left in it.
    [discards] Between equal cards, the higher total of discarded ranks wins.
}
cause-baron = A Baron compares two players' cards, and the lower is out: { $card } is rank { $rank }, and { $other } is { $above }.
cause-baron-hidden = A Baron compares two players' cards in private, and the lower is out: { $card } is rank { $rank }, and the other card was higher.
cause-showdown = When the pile runs out, the highest card wins: here { $a-card }, of rank { $rank }.
cause-match = The match ends when a player reaches { $count ->
    [one] 1 token
   *[other] { $count } tokens
}.
about-round = In round { $round }: { $text }
nothing-to-explain = No card has been played yet, so there is nothing to explain.
nobody-out = Nobody has been knocked out in this round.
not-out = { $who ->
    [you] You are still in this round.
   *[other] { $name } is still in this round.
}
not-knocked-out = { $who ->
    [you] You were not knocked out in this round.
   *[other] { $name } was not knocked out in this round.
}
no-round-ended = No round has ended yet.
round-not-ended = Round { $round } has not been played to its end.
no-own-seat = That question is about your own play, and you are not following this match from a seat.

held-out = { $who ->
    [you] You went out with { $a-card }.
   *[other] { $name } went out with { $a-card }.
}
held-at-end = { $who ->
    [you] You ended with { $a-card }.
   *[other] { $name } ended with { $a-card }.
}
held-deduced = { $name } won without showing a card, but it must have been { $a-card }.
held-unknown = { $name } won without showing a card, as the last player in does.
held-see-notes = For what you know of that hand, type notes.

summary-unfinished = The match is not over yet.
summary-own-lead = The turning point was round { $round }, when you took the lead for good.
# $cause is how the listener lost that round.
summary-lead = The turning point was round { $round }, when { $cause ->
    [other-card] { $actor }'s { $card } put you out and { $name }
    [own-card] your own { $card } put you out and { $name }
    [showdown] your { $card } lost the showdown and { $name }
   *[none] { $name }
} took the lead for good.
summary-practice = This match is practice, so it has no score.
summary-shared = It was decided only in round { $round }, the last.
summary-play = { $scored ->
   *[1] Your play scored about { $score } out of 100, with { $mistakes ->
        [0] no big mistake
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
    [0] You chose too few moves unaided for a score
}, and the cards were { $luck ->
    [kind] kind
   *[fair] fair
    [unkind] unkind
}.
worst-move = By the odds at the time, your worst move was in round { $round }: { $move }. The coach's move was: { $better }.
no-worst-move = No move that you chose unaided had a clearly better one.
only-this-round = This covers only round { $round }, the latest in which you moved.
no-move-yet = You have made no move yet, so there is none to judge.
offer-go-over = To go over the match, type { $number }.
offer-go-over-on-page = For more, choose { $name }.

describe-why-event = That question explains the latest event by the rules.
describe-why-out = That question explains why a player is out.
describe-why-own-out = That question explains why you are out.
describe-why-round = That question explains how a round was decided.
describe-held = That question tells you who held what when a round ended.
describe-why-result = That question explains the latest result, of a round or of the match.
describe-match-summary = Summary sums up a finished match: its result, its turning point and your play.
describe-worst-move = That question tells you your worst move, and a better one.
