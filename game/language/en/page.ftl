### The browser page.

page-title = Love Letter
page-needs-script = This page needs JavaScript.
page-about = A quick card game of deduction and luck, for 2 to 6 players. You hold one card, and try to knock the others out or to end with the highest. It is made to be played by ear as well as by eye.
page-rules-link = How to play
page-games-heading = Your unfinished games
page-past-heading = Your past games
page-past-limit = Open one to review it, or to save its transcript or record. The page removes none of them unless you ask.
page-past-game = A past game
page-forget = Remove
page-forget-this = Remove:
page-ask-forget = Remove this game from the browser for good?
page-forgotten = The game is removed.
page-solo-title = Against { $names }, in round { $round }
page-taken-back-title = With { $names }. The original, until a move was taken back in round { $round }.
page-table-title = { $watching ->
    [1] Watching the table { $code }
   *[0] Your seat at the table { $code }
}
page-join-heading = Join a friend
page-name = Your name
page-code = Table code, three words
page-need-code = Type the table's code first. The host has it.
page-join = Join the table
page-watch = Only watch
page-new-heading = Start a table
page-edition = Edition
page-edition-classic = Classic
page-edition-2019 = 2019
page-classic = Classic: 16 cards, up to 4 players
page-2019 = 2019: 21 cards, up to 6 players
page-players = Players, counting you
page-level = Level of the bots
page-easy = Easy
page-standard = Standard
page-expert = Expert
page-solo = Play against bots
page-host = Host for friends
page-connecting = Connecting.
page-no-server = The server does not answer. Check that the host's game is running, and try again.
page-no-storage = This browser will not store your games, so reloading or closing the page will lose your seat. To keep them, allow this site to store data.
page-storage-low = This browser has little room left for your games. Nothing is removed unless you ask. To make room, save your past games and then remove them.
page-storage-full = This browser's storage is full, so your latest moves and games will be lost if you reload or close the page. To keep them, make room on the start screen.
page-save-all = Save all past games
page-archived = Your past games are being saved as one ZIP file. Once you have it, you can press Remove the saved games.
page-remove-saved = Remove the saved games
page-ask-remove-saved = Check that the ZIP file is among your downloads. Remove those games from the browser for good?
page-removed-saved = The saved games are removed.
page-save-match = Save this match
page-offer-temporary = This link is temporary, and this browser's copy of the match goes with it. To keep it as a file, choose Save this match.
page-offer-storage = This browser has little or no room for your games. To keep this one as a file, choose Save this match.
page-not-stored = That is not stored for this game. Its transcript has all that you were told.
page-file-heading = Review a saved game
page-open-record = Open a match record
page-not-record = That file is not a match record. A record's name ends in .jsonl.
page-file-unreadable = The browser could not read that file.

page-your-turn = Your turn
page-continue = Continue
page-how-to-choose = Press Enter for the choices, and move with the arrows.
page-card = Choose a card
page-target = Choose a player
page-guess = Guess their card
page-play = Play selected card
page-hint = Hint
page-keep-card = Choose a card to keep
page-order = Choose which of the rest is drawn first
page-keep = Keep selected card
page-need-order = Choose which is drawn first.
page-need-card = Choose a card first.
page-need-target = Choose a player first.
page-need-guess = Choose a guess first.
page-yes = Yes
page-no = No
page-on-its-way = Your last answer is still on its way.
page-too-soon = Nothing more was played, as this is a new turn.
page-unsent = That was not sent, as there is no connection yet.
page-move-lost = Your move did not arrive, so nothing was played.
page-answer-lost = Your last answer did not arrive.
page-chat-lost = Your message did not arrive. It is back in the chat box.
page-command-lost = Your command got no answer.

page-ask-heading = Ask
page-query-hand = Hand
page-query-table = Table
page-query-score = Score
page-query-notes = Notes
page-query-history = History
page-query-repeat = Repeat
page-key = Alt { $letter }
page-no-match = No match has begun yet.
page-command = Command, such as odds, unseen or help
page-ask = Ask
page-help-turn = { $keeps ->
    [1] Choose the card to keep, and which of the rest is drawn first. Then press Keep selected card.
   *[0] Choose a card, and any player and guess that it needs. Then press Play selected card.
}
page-plays-nothing = Nothing was played. This box is for commands, such as help. To play, choose a card and press { $keeps ->
    [1] Keep selected card
   *[0] Play selected card
}.

# Labels on the picture of the table, which has room for about ten letters.
page-you = You
page-pile = Pile
page-face-up = Face up
page-mark-turn = Turn
page-mark-protected = Protected
page-mark-out = Out
page-mark-away = Away
page-mark-winner = Winner

page-table = Table
page-is-away = { $name } is away{ $state ->
   *[in] { "" }
    [protected] , and protected
    [out] , and out
}. { $discards }
page-notes = Private notes
page-history = Round history

page-friends = Friends
page-friend = { $watching ->
    [1] Watching: { $who }.
   *[0] Playing: { $who }.
}
page-awaited = { $name } is away.
page-stood-in = A bot is playing for { $name }.
page-you-stood-in = A bot is playing for you.
page-take-back = Take your seat back
page-stand-in = Let a bot stand in for { $name }
page-sit = Ask for { $name }'s seat
page-sit-free = Take a free seat
page-asking = { $name } asks for a seat.
page-agree = Give { $name } the seat
page-refuse = Refuse { $name }
page-nudge = Nudge { $name }
page-nudged = { $name } has been nudged.
page-qr = The link as a QR code, for a phone's camera
page-remove = Remove { $name }
page-spell = Spell the code
page-mute = Mute chat
page-unmute = Unmute chat
page-lock = Lock the table
page-unlock = Unlock the table
page-table-code = Table code:
page-link = Link:
page-copy = Copy the link
page-share = Share the link
page-copied = The link is copied.
page-copied-instead = This browser cannot share, so the link is copied.
page-not-copied = This browser would not copy it. The link is in the address bar.
page-chat-heading = Chat
page-chat = Chat message
page-send = Send

page-more = This game
page-save = Save transcript
page-save-record = Save match record
page-save-earlier-record = Save the previous match's record
page-door = Start screen
page-leave = Leave the table
page-ask-leave = Give up your seat for good?
page-ended = You are no longer at the table
page-go-back = Go back to your seat

page-settings = Speed and sound
page-fast = Fast play: terse wording, no pauses, and sounds
page-verbosity = Wording
page-normal = Normal
page-brief = Brief
page-terse = Terse
page-pauses = Pause after your move
page-sounds = Sounds
page-volume = Volume of the sounds
page-learn-sounds = Learn the sounds

page-rules = How to play
page-goal = A round's winner gains a token and starts the next round. It takes 4 tokens to win with four players, 5 with three and 7 with two, unless the host chose otherwise.
page-rules-2019 = The 2019 edition
page-goal-2019 = It takes 3 tokens to win with five or six players, 4 with four, 5 with three and 6 with two.
page-cards = The cards
page-card-heading = { $card }, rank { $rank }, { $count ->
    [one] 1 copy
   *[other] { $count } copies
}

page-trial = Find a better move
page-stop-trial = Stop
page-review = Review this game
page-reviewing = Review
page-too-long-to-review = This match record has over { $limit } characters, which is the limit for a review on this page. Open its file in the installed game instead.
page-answer = Answer
review-over = The review is over.

page-where-settings = The settings are further down this page, under the heading Speed and sound.
page-where-language = The languages are further down this page, under the heading Language.
page-where-menu = This page has no menu. To go to the start screen, press Start screen or the browser's Back button.
page-where-practice = Drills and Progress are on the start screen, under Practice.
page-practice-heading = Practice
page-drills = Drills
page-progress = Progress
page-find-best = Find the best move
page-ask-progress = What next?
page-save-annotated = Save annotated game
page-annotated-saved = The annotated game is ready. Look for love-letter.html in your downloads.
ask-working-on-page = Please wait:

# On the page, each of these is said in place of the message whose name it begins with.
always-saved-on-page = Every move is saved as it is made. To go on later, choose this game on the start screen.
continue-opponents-on-page = Continue to the next turn?
    .terse = Continue?
help-always-on-page = rules: how to play. Add a card's name for that card. glossary: what a word means. repeat: the last announcement.
help-choices-on-page = Press the button for your choice.
help-pause-on-page = Press Continue to go on.
help-lobby-on-page = Start the match when you are ready. Friends can join until then. You can also type a change to the table, such as no bots or play to 2 tokens.
help-rematch-on-page = You can ask for a rematch, which everyone hears. The host starts the match.
help-review-on-page = Press Continue to step on, or another button to go elsewhere.
only-continue-on-page = { $typed } does nothing at this pause. Press Continue, or type help.
how-to-give-up-on-page = Nothing is played. For the answer, press Hint.
needs-seat-on-page = That depends on what one player knew. Change to a seat first.
notice-you-still-stood-in-on-page = A bot is playing for you. To play on, press Take your seat back.
