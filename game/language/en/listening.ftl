### Playing by speaking.

setting-listen = Listen for spoken commands: { $value ->
    [1] on
   *[0] off
}.
# $taught tells whether the game knows the voice, and so can hear words that are not English.
listening = { $hands_free ->
    [1] Listening is on. Speak after the tone. At a pause, say continue.
   *[0] Listening is on. Press Space, and speak after the tone.
}
listening-for-wake-word = Listening is on. Press Space, or say "{ $word }" twice. Then speak after the tone.
not-understood = Not understood.
still-not-understood = Not understood. Try a choice's number, or say "teach my voice". The game goes on listening.
ask-if-said = Did you say { $words }?
ask-speech-next = Play by voice, or make a report?
speech-hands-free = Play by voice. The game speaks for itself, and listens.
hands-free-on = The game's own voice and listening stay on until you change them in the settings.
ask-starting = Starting to listen:
ask-hello = To check the microphone, say hello:
microphone-works = The microphone works.
microphone-unheard = Nothing was heard. Check that the microphone is connected, is not muted, and is allowed in the system's privacy settings.
ask-my-voice = Your voice. Which number?
voice-teach = Teach the game your voice. It takes a minute, and you are then heard better.
voice-forget = Forget your voice.
ask-forget-voice = Forget your voice, yes or no?
voice-forgotten = Your voice is forgotten.
voice-not-forgotten = Your voice could not be deleted: { $cause }.
teaching = Say each of { $count } words after its tone, as you would in a game. No sound is kept. To stop, stay silent.
ask-word = Say { $word }:
only-the-word = Say just the word, once.
help-teaching = Wait for the tone and speak, or type back to stop.
ask-keep-teaching = Remember your voice, yes or no?
voice-kept = The game knows your voice, and will go on learning from answers that you confirm. To undo that, say "forget my voice".
teaching-stopped = Nothing was learned. To try again, choose 8 in the main menu.
words-learned = Learned { $words }.
nothing-to-learn = { $folder } has no subfolder of WAV files named { $words }.
say-yes-or-no = Say yes or no.
ask-quit = Quit the game, yes or no?
ask-to-menu = Go to the main menu, yes or no?
microphone-test = Say a card, a number or a move such as guard Alice prince. To finish, say quit or press Enter.
ask-microphone = Say something:
microphone-heard = Heard { $words }.
model-downloading = Downloading the speech model from Hugging Face, just this once. It is { $megabytes } megabytes. { $playing ->
    [1] You can play by keyboard meanwhile.
   *[0] Please wait.
}
model-not-yet = The speech model is still downloading. Use the keyboard for now.
model-downloaded = The speech model is downloaded. Listening needs no internet from now on.
listening-failed = Listening is off, so the game goes on by keyboard: { $cause }.
microphone-lost = The game is not listening, because no microphone answers. Connect one, and allow it in the system's sound and privacy settings. The game keeps trying.
microphone-returned = The microphone is back. You can answer by voice again.
silent-microphone = The microphone gives only silence. Unmute it, or allow your terminal in System Settings, under Privacy and Security, Microphone.
listening-refused = Listening cannot start: { $cause }.
listening-problem = { $problem ->
    [no-extra] its packages are missing, so install the listen extra with pip, as the README shows
    [no-runtime] a Windows library did not load, so install the latest Microsoft Visual C++ Redistributable and start the game again
    [no-model] the model's folder lacks Moonshine tiny's three files, so check the folder given to --model or in the settings file
    [no-internet] the connection to Hugging Face failed, so check your internet connection and start the game again
    [model-refused] Hugging Face did not send the speech model, so start the game again later
    [model-unsaved] the speech model could not be saved, so check that your disk has room and can be written to
    [model-damaged] the speech model arrived damaged, so start the game again to retry
    [download-failed] the speech model could not be downloaded and the cause is not known, so start the game again to retry
    [no-portaudio] PortAudio is missing, so install it, as the package libportaudio2 on Debian or Ubuntu
    [no-microphone] no microphone answers, so connect one and allow it in the system's sound and privacy settings
   *[crashed] the recogniser stopped, so start the game again to retry
}
bad-sound = { $file } { $fault ->
    [missing] is not a file, so check its name
    [empty] holds no sound, as its recording was empty or never finished, so record it again
    [long] is over a minute long, so cut it to one command
    [no-word] holds no single word, so it was left out
   *[unreadable] cannot be read as sound, so save it as a WAV file
}.
