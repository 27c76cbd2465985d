### The daily match.

usage-daily =
    love-letter daily starts or resumes the day's match, which has the same decks for everyone. Its options:
    --date: an earlier day, such as 2026-12-31, 31 December or yesterday.
help-daily = daily: the day's match, with the same decks for everyone. Add a date for an earlier day. copy: its result, to send to a friend.
describe-daily = Daily starts or resumes the day's match, which has the same decks for everyone.
daily-bad-date = { $typed } is not a date. Give one such as { $example }, or yesterday.
daily-two-dates = That could be { $first } or { $second }. Give the month's name.
daily-later = The daily match of { $date } is not out yet. Today is { $today }.
daily-yesterday = Yesterday's daily match is waiting too. For that, type daily yesterday at the main menu.
daily-opening = Daily match of { $date }. Everyone gets the same decks, and only a first attempt counts.
    .brief = Daily match of { $date }.
daily-opening-practice = Daily match of { $date }, as practice, since you may have seen its cards.
    .brief = Daily match of { $date }, as practice.
daily-coach = On the same decks, the coach { $won ->
        [1] won in { $rounds } rounds.
       *[0] lost, with { $tokens } of { $goal } tokens in { $rounds } rounds.
    }
    .brief = The coach { $won ->
        [1] won in { $rounds } rounds.
       *[0] lost, with { $tokens } of { $goal }.
    }
daily-lesson = The lesson is from round { $round }, where this was better: { $explanation }
    .brief = Lesson, round { $round }. Better: { $explanation }
daily-no-lesson = No lesson this time: no move that you chose unaided had a clearly better one.
    .brief = No lesson: no clear mistake.
daily-ordinary = Play an ordinary match.
daily-replay = Play it again, as practice.
daily-copy = Copy your result.
daily-played = You have played that day's match.
daily-none = There is no result to copy yet. Type daily to play the day's match.
daily-no-result-yet = You can copy your result once the daily match has ended.
daily-copied = Copied, to paste to a friend:
daily-not-copied = The clipboard could not be reached{ $linux ->
    [1] , as that needs xclip or wl-clipboard
   *[0] { "" }
}. Here is the line to send:
daily-spoiled = This record shows the cards of the daily match of { $date }, so yours can now be only practice.

# The line that is sent to a friend. It must stay one line.
daily-line = Love Letter daily, { $date }: I { $won ->
    [1] won in { $rounds } rounds
   *[0] lost with { $tokens } of { $goal } tokens in { $rounds } rounds
}{ $assisted ->
    [1] , using { $assists }
   *[0] { "" }
}.{ $scored ->
    [1] { " " }My play scored { $score } out of 100.
   *[0] { "" }
}{ $replay ->
    [1] { " " }This was practice, not a first attempt.
   *[0] { "" }
}
daily-hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
daily-undos = { $count ->
    [one] 1 undo
   *[other] { $count } undos
}

progress-daily = Daily match: { $count ->
    [one] 1 day
   *[other] { $count } days
} played. { $streak ->
    [0] Today's would start a new streak.
    [one] Your streak is 1 day.
   *[other] Your streak is { $streak } days.
}

## The page.

page-daily-heading = Daily match
page-daily-about = Everyone gets the same decks today, so you can compare results with friends. Only a first attempt counts.
page-play-daily = Play the daily match
page-copy-result = Copy your result
page-result-not-copied = This browser would not copy it. Here is the line to send:
page-ask-spoil = This record shows the cards of a daily match that you have not finished here. If you open it, yours can be only practice. Open it?
page-where-daily = The daily match has a button on the start screen.
page-where-result = Once the daily match has ended, press Copy your result.
page-daily-later = The daily match of { $date } is not out yet. Check this device's date.
