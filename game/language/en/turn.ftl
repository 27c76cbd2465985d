### The questions of a match, and why an answer is refused.

how-to-answer = Answer with a number or a name. Type help at any time.
ask-card = Play which card?
    .brief = Which card?
    .terse = Card?
card-choice = { $card }. { $effect }
    .brief = { $card }.
card-choice-idle = { $card }. No effect now: everyone else is protected.
    .brief = { $card }. No effect.
card-choice-self = Prince. Only on yourself: everyone else is protected.
    .brief = Prince. Only on yourself.
card-choice-forced = Countess. You must play her, as you hold { $a-other }.
    .brief = Countess. Forced by your { $other }.
countess-free = No effect.
ask-target = { $card } on whom?
    .terse = Who?
yourself = Yourself
target-choice = { $name }.
target-choice-known = { $name }, who holds { $a-card }.
    .brief = { $name }, holding { $card }.
ask-guess = Guess which card for { $name }?
    .brief = Guess for { $name }?
    .terse = Guess?
guess-choice = { $card }, { $count ->
    [0] none
   *[other] { $count }
} unseen.
    .brief = { $card }, { $count }.
card-choice-last = Chancellor. No effect now: no cards are left.
    .brief = Chancellor. No effect.
ask-keep = Keep which card?
    .terse = Keep?
ask-order = Which of the rest is drawn first?
    .terse = First?
# With the longest card for a guess, "Play" would take it past 40 characters.
ask-confirm = { $kind ->
    [keep] Keep { $a-card }?
    [order] Keep { $card }, { $guess } drawn first?
   *[alone] Play { $a-card }?
    [self] Play { $card } on yourself?
    [target] Play { $card } on { $name }?
    [guess] { BEGINS($guess, "Chancellor") ->
        [1] Guard
       *[0] Play Guard
    } on { $name }, guessing { $guess }?
}
    .terse = { $kind ->
        [keep] Keep { $card }?
        [order] Keep { $card }, { $guess } first?
       *[alone] { $card }?
        [nobody] { $card }, no target?
        [self] { $card } self?
        [target] { $card } { $name }?
        [guess] Guard { $name }, { $guess }?
    }
confirm-play = Play selected card.
confirm-keep = Keep selected card.
back = Back.
princess-warning = Warning: this discards the Princess and puts you out of the round.

press-enter = Press Enter to continue.
continue-opponents = Continue opponents?
    .terse = Continue?
continue-round = Continue to round { $round }?
    .terse = Continue?
ask-out = You are out. Hear the rest?
    .terse = Hear the rest?
out-hear = Hear the rest of the round.
    .brief = Hear it.
out-skip = Skip to the result.
    .brief = Skip.
ask-again = Play another match?
again = Play again.
to-menu = Main menu.
match-saved = Your match is saved.
left-unsaved = Some of your games or settings could not be saved.
match-unsaved = Your latest moves could not be saved.

no-step-back = There is no step to go back to.
chancellor-stays = You have seen the cards, so the Chancellor cannot be taken back.
card-not-held = You do not hold { $a-card }. You can play { $options }.
countess-forced = You cannot play { $a-card } while you hold the Countess. You must play her.
not-a-card = No card is called { $typed }. Choose { $options }.
card-first = Name the card to play first: { $options }.
not-a-player = No player is called { $typed }. Choose { $options }.
no-such-seat = There is no seat { $number }. Choose { $options }.
no-such-rank = No card has the number { $number }. Choose { $options }.
target-self = { $card } cannot be played on yourself. Choose { $options }.
target-out = { $name } is out of this round. Choose { $options }.
target-protected = { $name } is protected by a Handmaid. Choose { $options }.
target-none = Everyone else is protected, so the { $card } has no target. Type { $card } alone to play it to no effect.
takes-no-target = The { $card } is not played on anyone. Type { $card } alone.
guess-guard = A Guard cannot guess Guard. Guess another card, { $spy ->
   *[0] from 2 to 8
    [1] 0 or from 2 to 9
}.
too-many-words = { $typed } does not fit after the rest of that move, so nothing was played. Type the move without it.
move-in-doubt = Nothing was played, as that line has { $typed } in it. Name only the move that you want.
two-readings = That could mean { $one }, or { $other }. Type the one that you want.
# $own is 1 if the player named is the listener.
reading = { $card }{ $aimed ->
    [1] { " " }on { $name }
   *[0] { "" }
}{ $guesses ->
    [1] { " " }guessing { $guess }
   *[0] { "" }
}
not-among = There is no { $card } { $kept ->
    [1] left to put back
   *[0] to keep
}. Choose { $options }.
keep-how = Name only the card to keep, and then the one to be drawn first. Choose { $options }.
any-card = a card from { $least }, { $lowest }, to { $most }, Princess
option = { $number } for { $name }

help-card = Type a card's number or name, or a whole move such as guard { $name } prince.
help-target = Type a player's number or name, or back to choose another card.
help-guess = Type the number or name of the card that you think they hold, or back.
help-keep = Type the number or name of the card to keep. The rest go under the pile. You can add which of them is drawn first.
help-order = Both go under the pile. Type the number or name of the upper one, or back.
help-confirm = Type 1 or yes to play the card, or 0 or no to change your move.
help-confirm-keys = Press Enter to play the card, or Backspace to change your move.
help-match =
    hand, or h: your cards. score, or s: everyone's tokens.
    table, or t: who is in, and their discards. Add a name for one player.
    unseen, or u: the cards that you have not seen. notes, or m: what you know of each hand, and who has seen yours.
    odds, or o: each player's likeliest cards. hint: a good move. why, or w: more on it. what if, and a move: how good that is. tips: how to play well.
    history, or l: this round so far. Add a number for an earlier round. You can also ask: why did that happen, or why did I lose.
