### Saved games: resuming, the list, review and export.

resuming = Resuming round { $round } against { $names }.
recap-out = Already out: { $names }.
nothing-to-resume = There is no unfinished match to resume.
resume-earlier = Meanwhile, here is an earlier match.
match-in-use = That match is being played in another window. Leave it there first.
match-forked = This match has gone on in another window, so your moves here are saved as a game of their own.

saved-none = There are no saved games.
saved-part = { $count ->
    [one] 1 saved game.
   *[other] Saved games { $first } to { $last } of { $count }, newest first.
}
saved-game = With { $names }. { $kind }
date = { $day } { $month } { $year }
when = { $days ->
    [0] Today
    [1] Yesterday
   *[other] On { $date }
} at { $hour }:{ $minute }
# $mine is 1 if the listener is among several.
saved-won = { $who ->
    [you] You won.
   *[other] { $names } won.
    [several] { $names } won together.
}
saved-unfinished = Unfinished, in round { $round }.
saved-won-by = { $who ->
    [you] You won, { $mine } to { $theirs }.
   *[other] { $name } won, { $theirs } to your { $mine }.
}
saved-led-by = Unfinished. { $who ->
    [you] You lead, { $mine } to { $theirs }.
   *[other] { $name } leads, { $theirs } to your { $mine }.
    [level] Level with { $name } at { $mine }.
}
saved-kind = { $practice ->
    [1] Practice.{ " " }
   *[0] { "" }
}{ $opponents ->
    [easy] Easy
   *[standard] Standard
    [expert] Expert
    [online] Online
    [unknown] Imported
}{ $edition }.
saved-in-classic = , classic
saved-in-2019 = , 2019
saved-empty = An empty file, { $file }. Delete it.
saved-results = Your results and progress.
saved-newer = Newer games.
saved-older = Older games.
ask-saved = Which saved game?
saved-part-found = { $all ->
    [1] Games found: { $count }.
   *[0] Games found: { $first } to { $last } of { $count }.
} 0 goes back to all.
how-to-find = To find one, type a day, a name or games I won.
saved-none-found = No saved game fits that.
saved-not-a-choice = { $typed } is not a choice, a day or anyone you have played. Type a number, or help.
ask-find = Find which games?
cannot-find-by = { $typed } is not a day or anyone you have played. Try yesterday, a name or games I won.
help-find = To find games, type last game, a day such as yesterday or 14 March, a name, a level, daily, games I won, my best game or my worst game. You can put these together.
results = { $opponents ->
    [easy] Easy opponents
   *[standard] Standard opponents
    [expert] Expert opponents
    [online] Online
    [unknown] From other programs
}, table of { $players }{ $edition }. Matches won: { $matches_won } of { $matches }. Rounds won: { $rounds_won } of { $rounds }.
results-in-2019 = , 2019 edition
results-skipped = Files that cannot be opened, and are left out: { $count }.

ask-game = Do what with this game?
game-review = Review, turn by turn.
game-transcript = Transcript: exactly what you heard.
game-resume = Resume.
game-text = Export as text.
game-html = Export as a web page: with the coach's notes.
game-plain-html = Export as a plain web page.
game-delete = Delete.
exported = Exported as { $file }.
# A file's name, so it may have none of these: \ / : * ? " < > |
export-name = Love Letter { $when }
ask-export = Open it, or copy it?
export-open = Open it.
export-copy = Copy its text.
export-folder = Show its folder.
export-opened = Opened in another window.
export-copied = Copied. You can paste it anywhere.
    .brief = Copied.
export-not-opened = Nothing here could open it. The file is { $file }.
export-not-copied = There is no clipboard here. The file is { $file }.
cannot-export = The export could not be saved: { $cause }.
ask-delete = Delete this game for good?
delete-it = Delete it.
keep-game = Keep it.
deleted = The game is deleted.
cannot-delete = The game could not be deleted: { $cause }.

account-title = Love Letter with { $names }, as { $name } heard it.
account-unfinished = Play stopped here, and the match is unfinished.
account-withheld = Round { $round } is left out, as it is still being played.
transcript-title = A transcript of Love Letter.
round-heading = Round { $round }
shown-aside = Set aside: { $a-card }.
shown-draw = { $name } holds { $a-held } and draws { $a-drawn }.
shown-drew-more = { $name } holds { $a-held } and draws { $cards }.
shown-kept = { $name } keeps { $a-card }. Under the pile: { $cards }.
seat-name = Seat { $seat }

ask-review = Review. Where next?
review-next = Next { $unit ->
   *[turn] turn
    [line] line
}. Enter does this too.
review-previous = Previous { $unit ->
   *[turn] turn
    [line] line
}.
review-next-round = Next round.
review-previous-round = Previous round.
review-round = Go to a round.
review-search = Search.
review-seat = Change seat, or show all cards.
review-empty = That game has nothing to review yet.
review-start = This is the start of the game.
review-end = This is the end of the game.
review-no-round = This is the { $way ->
   *[next] last
    [previous] first
} round.
review-in-round = In round { $round }.
review-round-won = Round { $round }: { $result }
transcript-has-no-result = A transcript has only words. To hear how it ended, type the end.
review-round-open = Round { $round } is still being played, so only your own seat can hear it. Go to an earlier round first.
review-as = { $all ->
    [1] All cards are now shown.
   *[0] You now hear the game as { $name }.
}
ask-round = Which round, { $least } to { $most }?
ask-seat = Hear it as whom?
all-cards = All cards shown.
ask-search = { $again ->
    [1] Search for what, or Enter for the same?
   *[0] Search for what?
}
search-wrapped = Searching from the start.
search-failed = { $typed } is not in this game.
help-search = Type a word, such as a card or a name, or back.
help-review = Press Enter to step on, or type a choice's number. 0 leaves the review.
help-review-commands = round and a number goes to that round. search and a word finds it. first round, last round and the end go there. who won tells you.
help-review-queries = hand, table, unseen, notes, history, score, odds, hint, why and what if tell how things stood at this point.

bad-file = { $file } cannot be opened: { $cause }.
bad-line = { $file } cannot be opened, because of line { $line }: { $cause }.
store-unreadable = { $file } cannot be read, so it is left as it is and changes to it are not saved: { $cause }.
voice-unreadable = Your voice in { $file } cannot be read: { $cause }. To delete it and start again, type "forget my voice".
fault-size = it is over { $limit } megabytes
fault-lines = it has over { $limit } lines
fault-not-text = it is not a text file
fault-folder = it is a folder, not a file
fault-name = no file can have that name
fault-empty = it is empty
fault-newer = it is in format { $format }, which needs a newer Love Letter
fault-no-match = a record must begin with a line of type match
fault-second-match = a record holds only one match
fault-deal-time = a round cannot begin during a round or after the match
fault-first = that seat does not start this round
fault-deck = the deck is not the { $count } cards
fault-turn = it is not that seat's turn
fault-not-held = { $name } does not hold { $a-card }
fault-move = the rules do not let { $name } play that { $card } in that way
fault-keep = the rules do not let { $name } keep and put back those cards
fault-result = the result is not what the rules give
fault-no-result = the round before it has no result
