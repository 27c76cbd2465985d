### The checklist of love-letter diagnose, and its report.

usage-diagnose = love-letter diagnose checks what you hear, and saves a report that you can send. Its options:
speech-diagnose = Make a report. It checks what you hear, to help fix a problem.
diagnose-intro =
    This checks what you hear, and saves your answers in a report. It takes about ten minutes, and you can finish early.
    The report also has the versions of your software, your speech settings, and the kinds of your sound devices.
    It holds no names, chat or file paths, and the game sends it nowhere.
continue-diagnose = Continue?
waiting-for-check = Waiting:
check-number = Check { $number } of { $count }.
ask-start-check = Start, or skip?
answer-start = Start.
ask-check = Yes, no, or skip?
answer-yes = Yes.
answer-no = No.
answer-skip = Skip. You have not tried it, or cannot tell.
answer-redo = Redo this check.
answer-finish = Finish now, with the answers so far.

# Each is a question to which yes means that all is well. An -intro comes before a demonstration.
check-download = Did the game start without trouble from SmartScreen or a virus scanner?
check-start = When the game opened, did you hear its first words within ten seconds?
check-once = Is each line said exactly once?
check-count-intro = The game will count from one to ten. Press no key until it asks you.
check-count = Did you hear all ten numbers?
sample-count-start =
    One.
    Two.
    Three.
    Four.
    Five.
    Six.
    Seven.
    Eight.
sample-count-end =
    Nine.
    Ten.
check-long-line-intro = Next comes one long line, whose last word is Princess.
check-long-line = Did you hear the long line whole, with no word broken in two?
sample-long-line = This line is wider than most windows, and carries its letter past the Guard, the Priest, the Baron, the Handmaid, the Prince, the King and the Countess, all the way to the Princess.
check-interrupt-intro = The long line comes again. Press Escape while it is being said, and then answer yes if the speech stopped.
check-interrupt = Did a key stop the speech?
check-arrows = Before you answer, press Tab, and the up and down arrows. Is each choice read whole?
check-editing = Before you answer, type letters until the line wraps, and then delete them with Backspace. Is the question still whole?
check-braille = If you have a braille display: is the question on it, and does Control P show the line before?
check-background-intro = After you start, switch to another window, and come back when you hear the game, or after twenty seconds.
check-background = While you were in the other window, did you hear the test line or a chime?
check-lock-intro = After you start, lock the computer with Windows L. Wait twenty seconds, and then unlock it.
check-lock = Was the game silent while the computer was locked, and did it speak after you unlocked it?
check-voice-intro = The game's own voice will say the test line. Your screen reader may say it too.
check-voice = Did you hear the game's own voice?
check-rate-intro = The game's own voice will say the test line again, faster.
check-rate = Was the game's own voice faster the second time?
check-sounds-intro = A chime will play twice. Headphones are best for this.
check-sounds = Did the chime come from the left, and then from the right?
check-round = If you have played a round: did you hear each draw, each move and each question?
check-fast-play = If you have tried fast play: did single keys work, and could you follow the speech over the sounds?
check-resume = If you have closed the window during a match: did Resume bring you back to where you were?
check-hosting = If you have hosted a table: could you answer the firewall, and could a friend join?
check-listening = If you have spoken to the game: did it understand you?
check-failure = If the game has ever failed: was the failure said, and did it stay until you pressed a key?

report-saved = The report is saved as { $file }. To send it, copy its text into a message, or attach the file.
report-unsaved = The report could not be saved: { $cause }.
ask-copy-report = Copy it instead?
report-not-copied = There is no clipboard here.

## The report's file.

report-name = Love Letter report { $when }
report-game = Love Letter { $version }, with Python { $python }. Installed { $installation ->
    [download] from the Windows download
    [store] with Python from the Microsoft Store
   *[python] with Python
}.
report-system = System: { $system ->
    [win32] Windows
    [darwin] macOS
   *[linux] Linux
} { $version }{ $arm ->
    [1] , on an ARM processor.
   *[0] .
}
report-console = Console: { $kind ->
    [pipes] none, as input or output is redirected
    [conhost] Windows Console Host, { $columns } columns by { $rows } rows
    [windows-terminal] Windows Terminal { $version }, { $columns } columns by { $rows } rows
   *[other] a terminal of { $columns } columns by { $rows } rows
}.
report-reader = Screen reader: { $found ->
    [0] none found
   *[1] { $name } { $version }
}{ $heard ->
    [once] . It said the test line once.
    [twice] . It said the test line twice.
   *[unasked] .
}
report-version-unknown = (version unknown)
report-devices = { $input ->
   *[0] Sound outputs
    [1] Sound inputs
}: { $count }.
report-device = Device { $number }: { $kinds }.
report-device-kind = { $kind ->
    [speakers] speakers
    [headphones] headphones
    [headset] headset
    [microphone] microphone
    [bluetooth] Bluetooth
    [usb] USB
    [display] display
    [internal] built in
    [virtual] virtual
   *[other] kind unknown
}
report-devices-unknown = The sound devices could not be listed.
# $codes are the game's own error codes, which are not translated.
report-errors = Errors of speech and sound in this run: { $count ->
    [0] none
   *[other] { $codes }
}.
report-language = Language: { $code }.
report-answer = { $question } { $answer ->
    [yes] Yes.
    [no] NO.
    [skipped] Skipped.
   *[unasked] Not asked.
}
