### The host sets the table.

lobby-change = Change the table.
ask-table = Change what?
edition-name-classic = classic
edition-name-2019 = 2019
table-edition = Edition: { $value }.
table-players = Seats: { $value }.
table-level = Level of the bots: { $value ->
    [easy] easy
   *[standard] standard
    [expert] expert
}.
table-tokens = Tokens to win: { $value }.
table-bots = Bots in empty seats: { $value ->
   *[1] on
    [0] off
}.
table-coach = Coach during play: { $value ->
   *[1] on
    [0] off
}.
ask-edition = Which edition?
ask-goal = How many tokens win?
tokens-choice = { $count ->
    [one] 1 token
   *[other] { $count } tokens
}.

notice-set = { $mine ->
    [1] You set
   *[0] { $name } sets
} the table: { $facts }.
table-is = This table: { $facts }.
fact-edition = { $value } edition
fact-players = { $value } seats
fact-level = { $value ->
    [easy] easy
   *[standard] standard
    [expert] expert
} level
fact-tokens = { $value ->
    [one] 1 token
   *[other] { $value } tokens
} to win
fact-bots = { $value ->
   *[1] bots in empty seats
    [0] no bots
}
fact-coach = coach { $value ->
   *[1] on
    [0] off
}

set-read-back = That would set the table to: { $facts }.{ $starts ->
    [1] { " " }The match would then start.
   *[0] { "" }
}
ask-set = Change the table, yes or no?
notice-goal = The next match is now first to { $count } tokens.
set-how = { $typed } changes nothing. Try set edition 2019, set players 3, set level easy, set tokens 2, set bots off or set hints off.
set-in-match = During a match only the coach can be turned on or off. The rest can change when it ends.
set-solo = This game is for you alone, so it keeps its bots and its coach.
set-no-such-size = This edition seats 2 to { $most }.{ $larger ->
    [1] { " " }For more, change to the 2019 edition first.
   *[0] { "" }
}
set-unseats = Nothing was changed, as { $count } seats would leave none for { $names }.
set-no-such-goal = The tokens to win can be from 1 to { $most }.
start-alone = With no bots, a match needs a second player. Wait for a friend, or turn bots on.

coach-is = { $on ->
   *[1] The coach is on for everyone.
    [0] The coach is off.
}
    .brief = Coach { $on ->
       *[1] on
        [0] off
    }.
coach-off = The host has turned the coach off during play.
page-coach = Turn the coach { $on ->
   *[1] off
    [0] on
}

lobby-rematch = Ask for a rematch.
help-rematch = Type 1 to tell everyone that you would play again. The host starts the match.
notice-rematch = { $name } asks for a rematch.
notice-you-rematch = You have asked for a rematch.
