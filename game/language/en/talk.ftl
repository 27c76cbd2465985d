### What any question may say.

continue-reading = Continue reading?
goodbye = Goodbye.
too-long = That line is over { $limit } characters, so it was ignored.
not-a-choice = { $typed } is not a choice here. Choose { $options }, or type help.
not-a-listed-choice = { $typed } is not a choice here. Type repeat to hear the choices, or help.
no-words = That line has no letters or numbers. Type a choice, or help.
ambiguous = { $typed } could mean { $options }. Type more of it.
only-continue = { $typed } does nothing at this pause. Press Enter to continue, or type help.
how-to-read = There is more. Press Enter for it, or type 0 to skip it.
unknown-question = The game does not know that question. Type help to hear what you can ask.
command-alone = { $word } takes no more words. Type it alone.
only-reading = That was not used, as there is more to hear. Press Enter for it, or type 0 to skip it.
shortened = { $start } and so on
help-choices = Type a choice's number or name. 0 or back goes back.
help-pause = Press Enter to continue.
help-always =
    rules, or i: how to play. Add a card's name for that card. glossary: what a word means.
    repeat, or r: the last announcement and its choices.
    settings: your preferences. menu: the main menu. quit, or q: save and leave.
    Tab or the up and down arrows step through the choices. Enter takes one. Control P steps back through what was said, and Control R brings back your last line.

name-empty = A name needs at least one letter, so that friends can type it.
name-too-long = That name has { $count } characters. The most is { $limit }.
name-unprintable = A name cannot hold control characters. Use letters, spaces and punctuation.
name-sentence = { $name } would be heard as two sentences. Choose a name with no stop inside it.
name-reserved = { $name } could be taken for { $kind ->
    [card] a card
    [number] a number
    [you] the word you
   *[command] a command
    [player] another player
    [ending] the words that end a match
}. Choose another name.
names-default = Player
quoted = "{ $words }"
