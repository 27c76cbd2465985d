### Single keys, and the keys that step back through what was said.

help-keys =
    A digit answers at once. Enter plays, or lists the choices. Backspace steps back.
    h: hand. t: table. s: score. u: unseen cards. m: notes. l: history.
    o: odds. a: advice. w: why. i: rules. r: repeat. q: save and leave.
    Comma and full stop: step through what was said. Less than and greater than: its first and last lines.
    Brackets: choose game, chat or everything to step through.
    Minus and plus: slower and faster speech.
    Slash: open a line for words, such as help, settings, or say and a message.
key-unused = { $key } does nothing here. Slash opens a line for words, and question mark lists the keys.
not-played = Not played, { $why ->
   *[refusal] as one of those keys did not fit. Check the move first.
    [turn] as those keys came before you could hear your turn. Press r to hear it.
    [one] as 1 may have been a seat. Press y to play it.
}
line-opened = Type, then Enter.
line-closed = Cancelled.

scroll-edge = { $later ->
    [1] Nothing later.
   *[0] Nothing earlier.
}
scroll-list = { $list ->
   *[all] Everything
    [game] Game
    [chat] Chat
}, { $count ->
    [0] empty
   *[other] { $count }
}.
rate-short = Rate { $value }.
rate-not-ours = Those keys change the game's own voice, which is off. Your screen reader has keys of its own.

fast-play-on =
    Fast play is on: single keys, terse words, no pauses, and sounds.
    Press the card, the seat and the guess, then Enter. So 1, 2, 5, Enter is a Guard on seat 2, guessing Prince.
    Enter alone lists the choices, and Backspace steps back. h is your hand, t the table and s the score.
    Comma steps back through what was said. Whenever you are told to type a word, press slash first. Question mark lists every key.
fast-play-off = Fast play is off, and your earlier settings are back.
lesson-plainly = The lessons use whole lines, full sentences and pauses.
