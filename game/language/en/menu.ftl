### The main menu and the settings.

welcome = Love Letter.{ $new ->
    [1] { " " }If you are new to it, choose 6 to learn.
   *[0] { "" }
}
ask-menu = Main menu. Which number?
menu-play = Play a match.
menu-custom = Choose a level and table, then play.
menu-resume = Resume your last match.
menu-online = Play with friends.
menu-saved = Saved games and results.
menu-learn = Learn to play.
menu-settings = Settings.
menu-speech = Test speech, or play by voice.
menu-fast = { setting-fast-play }{ $mention ->
    [1] { " " }Now that you know the game, this makes it much quicker.
   *[0] { "" }
}
menu-quit = Quit.

ask-level = Which level of opponents?
level-choice = { $level ->
    [easy] Easy. They soon forget what they saw.
   *[standard] Standard. They count cards.
    [expert] Expert. They also read your play.
}
ask-players = How many players, counting you?
players-choice = Table of { $count }.
change-to-2019 = 2019 edition. It has 21 cards, and seats up to 6.
change-to-classic = Classic game. It has 16 cards, and seats up to 4.
changed-to-2019 = New matches from the menu now use the 2019 edition.
changed-to-classic = New matches from the menu now use the classic game.
ask-tokens = Tokens to win, or Enter for { $count }?
help-number = Type a number from { $least } to { $most }, or back.
bad-number = { $typed } is not a whole number from { $least } to { $most }.

ask-setting = Change which setting?
setting-verbosity = Verbosity: { $value ->
   *[normal] normal
    [brief] brief
    [terse] terse
}.
setting-fast-play = Fast play: { $value ->
    [1] on
   *[0] off
}.
setting-keys = Keys: { $value ->
   *[lines] whole lines
    [single] single keys
}.
setting-pauses = Pause after your move: { $value ->
   *[1] on
    [0] off
}.
setting-confirm = Confirm each move: { $value ->
   *[1] on
    [0] off
}.
setting-name = Name: { $unset ->
    [1] not set
   *[0] { $value }
}.
setting-sound = Speech, sound and display.
ask-name = Your name, or Enter to keep it?
help-name = Type a name of up to { $limit } characters, or back.
settings-damaged = The settings in { $file } cannot be read, so the usual ones apply and changes are not saved: { $cause }.
settings-not-allowed = { $count ->
    [one] The setting { $keys } has a value that is not allowed, so the usual one applies.
   *[other] The settings { $keys } have values that are not allowed, so the usual ones apply.
} The other settings in { $file } are kept.
fault-value = { $key } is missing or has a value that is not allowed
fault-json = it is not a JSON object
fault-encoding = it is not Unicode text, so save it as UTF-8
# The system's own English words. A translation can choose by $code, such as ENOSPC or EACCES.
fault-system = { $words }
cannot-save = Saving to { $file } failed: { $cause }. Play goes on, and saving will be tried again.
