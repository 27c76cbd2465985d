### Answers to the queries.

hand = { $kind ->
   *[one] You hold { $a-first }.
    [pair] You hold two { $first-s }.
    [two] You hold { $a-first } and { $a-last }.
    [three] You hold { $cards }.
}
hand-empty = You are { $watching ->
    [1] watching
   *[0] out of this round
}, so you hold no card.
table-turn = { $who ->
    [you] Your turn
   *[other] { $name }'s turn
} in round { $round }. { $count ->
    [0] No cards left.
    [one] 1 card left.
   *[other] { $count } cards left.
}
table-round-over = Round { $round } is over.
table-in = { $who ->
    [you] You are in.
   *[other] { $name } is in.
}
table-protected = { $who ->
    [you] You are protected.
   *[other] { $name } is protected.
}
table-out = { $who ->
    [you] You are out.
   *[other] { $name } is out.
}
table-discards = Discards: { $cards }.{ $totals ->
   *[1] { " " }Total { $total }.
    [0] { "" }
}
table-no-discards = No discards.
unseen = Unseen: { $cards }.
unseen-none = You have seen every card.
all-seen = All accounted for: { $cards }.
notes-none = You know nothing certain about anyone's card.
notes-round-over = The round is over, so there are no notes.
note-holds = { $name } holds { $cards }.
note-above = { $name } holds a card above the { $card }.
note-lacks = { $name } does not hold { $cards }.
note-equal = { $one } and { $other } hold equal cards.
note-seen = { $names } { $count ->
    [one] has
   *[other] have
} seen your { $card }.
# $count is how many they are.
note-maybe-seen = { $names } may have seen your { $card }.
note-under = { $place ->
    [1] The next card in the pile
   *[other] Card { $place } of { $count } in the pile
} is { $a-card }.
note-unseen = Nobody still in the round has seen your card.
history-earlier = For an earlier round, type history and its number.
history-no-round = There is no round { $typed } to tell. { $count ->
    [one] This is round 1.
   *[other] Give a number from 1 to { $count }.
}
no-match = That needs a match, and none is being played here. Type help to hear what works.

# $mine is 1 if the listener is among several.
leader = { $who ->
    [you] You lead
   *[other] { $names } leads
    [several] { $names } lead
}, { $count } to { $next }.
all-level = Nobody leads: it is { $count } all.
whose-turn = { $who ->
    [you] Your turn
   *[other] { $name }'s turn
}, in round { $round }.
nobody-protected = Nobody is protected.
still-in = Still in: { $names }.
left-to-draw = Cards left to draw: { $count }.
copies-unseen = { $card }: { $count } of { $copies } unseen.
not-played-yet = { $name } has not played in this round.
always-saved = Every move is saved as it is made. Type quit to leave, and choose Resume in the menu to go on.
