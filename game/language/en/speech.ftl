### Speech settings, the speech test, and why speech fails.

ask-speech-setting = Change which speech setting?
setting-speech = Speech: { $value ->
   *[auto] automatic
    [reader] screen reader
    [voice] own voice
    [off] off
}.
setting-rate = Rate: { $value } words a minute.
setting-volume = Volume: { $value } percent.
setting-voice = Voice: { $unset ->
    [1] the usual one
   *[0] your choice
}.
setting-speak-keys = Speak typed keys: { $value ->
   *[1] on
    [0] off
}.
setting-bell = Bell on your turn: { $value ->
    [1] on
   *[0] off
}.
setting-braille = Braille: { $value ->
    [0] off
   *[other] { $value } cells
}.
ask-braille = Braille display, or large print?
braille-cells = { $cells ->
    [0] None.
   *[other] { $cells } cells.
}
ask-speech-mode = Which kind of speech?
speech-mode = { $mode ->
   *[auto] Automatic. Your screen reader if one is running, or else print only.
    [reader] Screen reader. { $system ->
       *[linux] Always, even if none is detected.
        [win32] Every line is sent, even if it reads the window too. For Narrator, choose off.
        [darwin] Every line is sent to VoiceOver, which may not take it.
    }
    [voice] Own voice. The game speaks for itself.
    [off] Off. Print only.
}
ask-keep-voice = Keep the game's own voice?
voice-always = Keep it. The game speaks at every start.
voice-this-time = Only this time.
voice-suspended = { $name } is running, so the game's own voice is off. To bring it back, { $reader ->
    [nvda] put NVDA to sleep in this window, with NVDA Shift S.
    [orca] turn Orca off, usually with Super Alt S.
    [voiceover] turn VoiceOver off, with Command F5.
   *[jaws] quit { $name }.
}
# The game's own voice says this once, in case the screen reader is silent.
voice-handover = { $name } takes over. If you hear nothing, { $listens ->
    [1] say "{ $word }" twice, and after the tone say speak all.
   *[0] type speak all, and press Enter.
}
voice-with-reader = { $on ->
   *[1] The game now speaks even beside a screen reader.
    [0] The game now lets a screen reader speak instead.
}
voice-restored = The game's own voice is on.
ask-voice-with-reader = Talk over { $name }, yes or no?
own-voice-only = This changes the game's own voice, which is off. To hear it, first set Speech to own voice.
reader-sets-speech = The game's own voice is off. Your screen reader sets the speed and the volume.
ask-rate = Faster or slower?
rate-typed = You can also type a rate, from { $least } to { $most }.
rate-up = Faster.
rate-down = Slower.
rate-now = This is { $value } words a minute.
ask-volume = Louder or quieter?
volume-up = Louder.
volume-down = Quieter.
volume-now = This is { $value } percent.
ask-voice = Next or previous voice?
voice-up = Next voice.
voice-down = Previous voice.
voice-now = This is { $value }.
usual-voice = the usual voice
keep-it = Keep it.
no-further = It goes no further that way.
# Engines are silent on a lone space or mark. $id is its Unicode name, with hyphens for spaces.
names-key = { $id ->
    [space] space
    [comma] comma
    [full-stop] full stop
    [question-mark] question mark
    [apostrophe] apostrophe
    [solidus] slash
   *[other] { $unicode }
}
# A letter that is typed or spelt. Name any that voices misread. $id is the letter, in lower case.
names-letter = { $letter }
key-deleted = { $key } deleted
key-end = end of line

speech-test = This is the Love Letter test line.
speak-all-hint = If { $name } does not read the game, type speak all, and press Enter.
speaking-all = { $on ->
   *[1] Every line is now sent to your screen reader. If you hear lines twice, type speak all again.
    [0] Speech is automatic again.
}
ask-heard = Was the test line said once or twice?
heard-once = Once.
heard-twice = Twice.
speech-found = { $name } is running.
speech-found-none = No screen reader was found.
speech-route = { $route ->
   *[print] Lines are only printed. For the game's own voice, start it with --speech voice, or change Speech in the settings.
    [failed] Until that is mended, lines are only printed.
    [off] Speech is off, so lines are only printed.
    [voice] Lines are printed and said in the game's own voice.
    [dispatcher] Lines are printed, and sent to speech-dispatcher for whenever Orca does not read them.
    [reader] Lines are printed and sent to { $name }, for speech and braille.
    [terminal] Lines are only printed, and { $name } reads them from the terminal.
    [focus] { $name } reads the window. Lines are sent to it for braille, and for speech while another window has the focus.
}
speech-failed = Speech has failed, so the game goes on in print. { $cause }
no-voice = No English voice is installed, so another is speaking. { $system ->
   *[linux] Install the system package espeak-ng.
    [win32] Add one in Windows Settings, under Time and language, Speech, and start the game again.
    [darwin] Add one in System Settings, under Accessibility, Spoken Content, System voice.
}
speech-problem = { $problem ->
    [no-reader] { $system ->
       *[darwin] No screen reader is running. Start yours, or use --speech voice.
        [win32] No screen reader was found. Start yours, or use --speech voice. With Narrator, set Speech to off, and it reads the window.
    }
    [no-speechd] The speechd module is missing. Install the system package python3-speechd.
    [no-dispatcher] speech-dispatcher does not answer. Install the system package speech-dispatcher, or restart it.
    [voiceover-failed] VoiceOver did not take the text, and macOS gave no reason. Set Speech to automatic, and VoiceOver reads the window by itself.
    [arm-python] This Python is for ARM processors, and cannot reach NVDA. Use the game's Windows download, or install the x64 Python.
    [no-automation] macOS has not let the game use VoiceOver. In System Settings, under Privacy and Security, Automation, allow your terminal to control VoiceOver.
    [no-engine] No speech engine was found. { $system ->
       *[linux] Install the system package espeak-ng.
        [win32] Add a voice in Windows Settings, under Time and language, Speech.
        [darwin] The say command must be on the PATH.
    }
    [no-aplay] The aplay program is missing. Install the system package alsa-utils.
    [no-device] No sound device could be opened. Check your speakers or headphones in the sound settings.
    [hung] The speech engine stopped answering. It will be tried again.
   *[crashed] The speech engine crashed. It will be tried again.
}
