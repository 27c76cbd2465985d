### Shorter variants for braille and large print, with the key fact first.
### Each has every fact of the message whose id lacks -compact. A language chooses which it needs.

## Queries.

table-turn-compact = { $who ->
    [you] Your turn
   *[other] { $name }'s turn
}, round { $round }. { $count } left.
notes-none-compact = No certain notes.
note-above-compact = { $name }: above { $card }.
note-lacks-compact = { $name }: not { $cards }.
note-seen-compact = { $names } saw your { $card }.
note-unseen-compact = Nobody still playing saw your card.

## The coach.

odds-compact = { $count ->
    [one] { $name }
   *[other] Each of { $name }
}: { $cards }.
move-compact = { $kind ->
   *[alone] { $card }
    [self] { $card } on yourself
    [target] { $card } on { $name }
    [guess] Guard on { $name }, guess { $guess }
}
why-forced-compact = Forced by your { $kept }.
why-princess-compact = Your Princess would put you out.
why-seen-compact = Safer gone: { $name } saw your { $card }.
why-redraw-compact = New card for { $kept }.
why-showdown-compact = Keeps { $kept } for the showdown.
why-shield-compact = Protects { $kept } for a turn.
why-bluff-compact = Keeps { $kept }. May look forced.
why-keep-compact = Keeps { $kept }.
why-known-compact = { $name } has { $a-card }.
why-guess-count-compact = { $percent } percent likely: { $count } unseen.
why-guess-baron-compact = { $percent } percent likely: { $name } beat { $a-card }.
why-guess-countess-compact = { $percent } percent likely: { $name } played Countess.
why-guess-threat-compact = { $percent } percent likely: the top showdown threat to { $kept }.
why-baron-risk-compact = { $lose ->
    [100] Sure to lose
   *[other] Loses { $lose } percent
}, but nothing is better.
why-king-risk-compact = Gives up { $kept }, but you know { $name }'s card.
why-king-princess-compact = Gives away Princess: playing her puts you out.
why-no-guess-compact = Keeps { $kept }. { $name } has a Guard: no guess can hit.
why-baron-compact = { $kept } { $kind ->
    [sure] surely wins.
    [safe] wins { $win } percent, and cannot lose.
   *[chancy] wins { $win } percent, loses { $lose }.
}
why-king-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } percent likely:{ " " }
}{ $name }'s card beats your { $kept }.
why-prince-princess-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } percent likely:{ " " }
}{ $name } has Princess, and goes out.
why-prince-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } percent likely:{ " " }
}{ $name } loses a card above your { $kept }.
why-chancellor-compact = See more cards. Can keep { $kept }.
why-priest-compact = See { $name }'s card. Keeps Guard to guess it.
not-obvious-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } percent likely:{ " " }
}{ $card } would knock out { $name }. But { $why ->
    [risk] you go out: { $lose } percent
    [seen] you keep { $kept }, which { $watcher } saw
    [lower] you keep only { $kept }
    [later] it can wait a turn
    [survive] { $kept } is safer with more targets in
    [score] the score is against it
    [spy] the Spy's token is less likely
   *[round] it wins fewer rounds
}.
hint-against-compact = Wins such rounds: { $own } { $percent } percent, { $card } { $against }.
versus-spy-compact = Spy's token: { $percent } percent, against { $against }.
coachs-own-compact = The coach's move.
coachs-chance-compact = Coach: { $move }: { $percent } percent{ $spy ->
    [1] , Spy's token { $token }
   *[0] { "" }
}.
gap-knockout-compact = Knockout: { $percent } percent, against { $against }.
gap-low-baron-compact = { $percent ->
    [100] Baron on { $name } surely loses.
   *[other] { $percent } percent likely: Baron on { $name } loses.
}
gap-seen-compact = { $name } saw your { $card }.
gap-high-baron-compact = { $percent } percent likely: { $card } beats { $name }.
gap-prince-compact = { $percent } percent likely: { $name } has Princess.
gap-showdown-compact = Keeps { $card } for the showdown.
gap-look-first-compact = A guess now: only { $percent } percent.
gap-higher-card-compact = Keeps { $card }, the higher card.
note-inaccuracy-compact = Coach: small slip. Better: { $detail }
coach-turn-compact = Lesson { $number } of { $count }.
how-to-give-up-compact = Nothing is played. Type hint for the answer, or back to stop.

## Menus. In large print a choice has one row if its text has at most 33 characters.

how-to-answer-compact = Type a number, a name, or help.
how-to-read-compact = Enter reads on. 0 skips the rest.
welcome-compact = Love Letter.{ $new ->
    [1] { " " }To learn, choose 6.
   *[0] { "" }
}
menu-custom-compact = Choose level and table, and play.
menu-fast-compact = { setting-fast-play }{ $mention ->
    [1] { " " }It is quicker.
   *[0] { "" }
}
setting-hold-compact = Hold online lines for Enter: { $value ->
    [1] on
   *[0] off
}.
review-coach-compact = Better moves: the next lesson.
saved-part-compact = { $count ->
    [one] 1 saved game.
   *[other] Games { $first } to { $last } of { $count }, newest first.
}
review-start-compact = Start of the game.
review-end-compact = End of the game.
review-no-round-compact = { $way ->
   *[next] No later round.
    [previous] No earlier round.
}
