### Questions for a braille display of 20 or 40 cells, two of which are kept for the answer.

# Each line is one way to ask. The first that fits is used, so the last must fit 18 cells.
# $options, $initials and $numbers are the choices: 2 Alice, then 2 Ali, then 2.
braille-ask-card =
    { $first } { $one }, { $second } { $other }. { $left } left?
    { $short-one } { $short-other } { $left }?
braille-ask-target =
    { $card } on { $options }?
    { $options }?
    { $initials }?
    Who: { $numbers }?
# $possible is the numbers of the cards that are still unseen.
braille-ask-guess =
    Guess for { $name }: { $possible }?
    Guess { $possible }?
    { $possible }?
braille-ask-keep =
    Keep { $options }?
    Keep { $numbers }?
braille-ask-order =
    First: { $options }?
    First: { $numbers }?
# $digits is the move in numbers. $grave is 1 if it loses the Princess.
braille-ask-confirm = { $grave ->
    [1]
        You go out. { ask-confirm.terse }
        You go out. Sure?
   *[0]
        { ask-confirm.terse }
        Confirm { $digits }?
}
braille-ask-if-said =
    Did you say { $words }?
    { $words }?
braille-waiting-for =
    { waiting-for }
    { $name }'s turn:
    { $name }:
braille-ask-word =
    Say { $word }:
    { $word }:
# The end of a review's step, if there is room for the question after it.
braille-step-end = { $step } Next?
# A card's name in at most six letters.
form-short = { $id ->
   *[guard] Guard
    [priest] Priest
    [baron] Baron
    [handmaid] Maid
    [prince] Prince
    [king] King
    [countess] Ctess
    [princess] Pcess
    [spy] Spy
    [chancellor] Chanc
}
# For any other question that does not fit. At most 18 characters.
braille-question = { $asks ->
    [ask-language] Which language?
    [ask-quit] Quit, yes or no?
    [ask-run] Use it, yes or no?
    [ask-choose] Choose, yes or no?
    [ask-rename] Rename, yes or no?
    [ask-set] Change, yes or no?
    [ask-change-level] Change, yes or no?
    [ask-stop-watching] Leave, yes or no?
    [waiting-for-score] Scoring:
    [waiting-for-tally] Scoring:
    [ask-plaintext] Unencrypted, y/n?
    [ask-trust-certificate] Trust, yes or no?
    [ask-undo] Undo, yes or no?
    [ask-to-menu] Menu, yes or no?
    [ask-microphone] Say something:
    [ask-speech-next] Voice or report?
    [ask-starting] Starting:
    [ask-hello] Say hello:
    [ask-my-voice] Your voice?
    [ask-voice-with-reader] Speak, yes or no?
    [ask-forget-voice] Forget, yes or no?
    [ask-keep-teaching] Keep, yes or no?
    [ask-menu] Main menu?
    [ask-level] Which level?
    [ask-players] How many players?
    [ask-tokens] Tokens, or Enter?
    [ask-setting] Which setting?
    [ask-name] Your name?
    [ask-online] With friends?
    [ask-server] Server, or Enter?
    [ask-online-name] Your name?
    [ask-code] Table code?
    [ask-address] Host's address?
    [ask-share] Share, yes or no?
    [ask-lobby] Everyone here?
    [ask-table] Change what?
    [ask-goal] Tokens to win?
    [continue-match] Next match?
    [waiting-for] Waiting:
    [waiting-for-host] Waiting to start:
    [ask-remove] Remove, yes or no?
    [ask-close] Close, yes or no?
    [ask-leave] Give up seat, y/n?
    [ask-missed] Hear them or skip?
    [ask-watch] Watch, yes or no?
    [ask-new-game] New game, yes/no?
    [ask-other-name] Other name?
    [ask-saved] Which game?
    [ask-game] Do what?
    [ask-export] Open or copy?
    [ask-find] Find which?
    [ask-working] Enter stops:
    [ask-delete] Delete for good?
    [ask-review] Where next?
    [ask-round] Which round?
    [ask-seat] As whom?
    [ask-search] Search for what?
    [ask-sound] Which sound?
    [ask-speech-setting] Which setting?
    [ask-speech-mode] Which speech?
    [ask-keep-voice] Keep this voice?
    [ask-rate] Faster or slower?
    [ask-volume] Louder or quieter?
    [ask-voice] Which voice?
    [ask-braille] Which display?
    [ask-heard] Once or twice?
    [continue-reading] Continue reading?
    [continue-opponents] Continue?
    [continue-mistakes] Continue?
    [continue-drill] Next drill?
    [continue-round] Next round?
    [ask-out] Hear the rest?
    [ask-again] Another match?
    [continue-menu] To the menu?
    [share-waiting] Making a link:
   *[other] { "" }
}
