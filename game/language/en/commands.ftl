### The command line: its help and its errors.

usage =
    Love Letter, by ear. Run love-letter alone for the menu, or add a command:
    play: start a match against computer opponents. daily: play the day's match.
    resume: go on with your last unfinished match.
    review: step through a saved game, or export it.
    host: open a table for friends. join: sit at a friend's table.
    serve: run a server for many tables.
    speech: say a test line and report how speech is routed. diagnose: make a report to send.
    listen: test the microphone, or hear sound files. hands-free: play by voice.
    bot: answer bot requests from another program.
    arena: play bots against each other. languages: check the translations.
    For a command's options, add --help after it. Español: --language es. Français: --language fr.
usage-talking =
    --speech: auto, reader, voice or off.
    --verbosity: normal, brief or terse.
    --braille: 20 or 40, the cells of your display, or off. --large-print: on or off.
    --keys: lines or single. --sounds and --pauses: on or off.
    --name: your name, up to 16 characters. --language: a code such as en, es or fr.
    --listen: take spoken commands too. --model: a folder with the speech model.
usage-play =
    love-letter play starts a match against computer opponents. Its options:
    --edition: classic or 2019. --players: 2 to 4 counting you, or up to 6 in the 2019 edition.
    --tokens: how many tokens win, from 1 to 99.
    --level: easy, standard or expert.
    --seed: a whole number that makes the shuffles repeatable.
usage-resume = love-letter resume goes on with your last unfinished match. Its options:
usage-review =
    love-letter review lists your saved games. Add a record or a transcript file to open that. Its options:
    --export: text, html with the coach's notes, or plain-html, to write out the file's game, or report, to score it in JSON. --output: the file to write it to, in place of standard output. --force: replace that file if it exists.
    --seat: whose account to hear or export, counting from 1.
export-needs-file = --export and --seat need a file. Give its name after review.
output-is-the-game = { $file } is a saved game, so nothing was written. Give --output another name.
output-exists = { $file } already exists, so nothing was written. Give --output another name, or add --force to replace it.
force-needs-output = --force goes with --export and --output. Add those, or leave it out.
output-needs-export = --output goes with --export. Add --export text or --export html.
seat-of-transcript = { $file } is a transcript, which has only one seat's account. Leave out --seat.
report-of-transcript = { $file } is a transcript. A report needs the match record.
seat-not-in-match = There is no seat { $seat } in that match. Give a seat from 1 to { $count }.
usage-host =
    love-letter host opens a table for friends, and says its code. Its options:
    --server: a server's address. Without one, this computer runs the table.
    --share: get a link that works from anywhere, through Cloudflare.
    --edition, --players, --tokens and --level: as for play.
    --bind and --port: where this computer listens, if it runs the table.
usage-join =
    love-letter join, with a table's code or link after it, sits at that table. Its options:
    --server: the address that the host heard.
    --watch: only listen, and take no seat.
usage-serve =
    love-letter serve runs a server, with the browser page on the same port. Its options:
    --bind: the address to listen at. The usual one, 127.0.0.1, serves only this computer.
    --port: the usual one is 8765.
    --database: the file that holds its tables.
usage-listen =
    love-letter listen tests the microphone. With WAV files after it, it prints the command heard in each. Its options:
    --edition: classic or 2019, for the cards in those files.
    --choices: numbers such as 1,2,3. The files are heard as at a question that offers them.
    --teach: a folder to learn your voice from, with a subfolder of WAV files for each word.
usage-hands-free = love-letter hands-free starts with the game's own voice and with listening, for play with no keyboard. Its options:
usage-bot =
    love-letter bot reads one JSON request a line, and answers each with a move. Its options:
    --level: easy, standard, expert, or coach to play the hints.
    --seed: a whole number that makes its choices repeatable.
usage-arena =
    love-letter arena plays bots against each other. Name up to six after it.
    Each is easy, standard, expert, coach, random, or a program's command in quotation marks.
    One alone plays three standard bots. Its options:
    --edition: classic or 2019.
    --players: 2 to 4, or up to 6 in the 2019 edition. The last bot named fills the empty seats.
    --rounds: how many to play. The usual number is 4000.
    --matches: how many whole matches to play instead.
    --seed: a whole number that makes the run repeatable.
    --timeout: the seconds that a program has for a move. The usual number is 10.
usage-speech = love-letter speech says a test line and reports how speech is routed. Its options:
version = Love Letter, by ear, version { $version }.
unknown-command = There is no command { $typed }. Run love-letter --help to hear the commands.
unknown-option = { $typed } does not go with { $command }. Add --help to hear what does.
needs-2019 = The classic game seats up to 4. For { $count } players, add --edition 2019.
option-needs-value = { $option } needs a value after it. Add --help to hear which.
option-not-a-choice = { $option } cannot be { $typed }. Give { $options }.
option-not-a-number = { $option } cannot be { $typed }. Give a whole number from { $least } to { $most }.
system-error = Love Letter had to stop, because the system reported: { $cause }.
key-to-close = { $crashed ->
    [1] Love Letter had to stop, because of a fault of its own. The lines above say where.{ " " }
   *[0] { "" }
}Press any key to close this window.
stream-closed = Love Letter cannot run with its standard { $stream ->
   *[input] input
    [output] output
} closed.
