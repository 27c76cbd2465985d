### Choosing a language, and checking a translation.

# $words has the word above in every language, so that a player who knows no other can find it.
setting-language = { $words }: { $name }.
language-by-slash = For the language, press slash and type language.
braille-by-slash = For a braille display, press slash and type braille. For large print, type large print.
ask-language = Which language?
language-now = The game is in English.
no-such-language = There is no language { $typed }. Choose { $options }.

usage-languages =
    love-letter languages checks each translation, and lists what is missing or wrong.
    Add a language's code, or a folder, to check only that.
translation-report = { $language }: { $count ->
    [0] complete.
   *[other] { $count } to mend.
}
translation-fault = { $file }, { $message }: { $fault ->
   *[missing] it is missing, so English is used
    [unreadable] it is not valid Fluent in UTF-8
    [damaged] it is not a valid INI file in UTF-8
    [unknown] English has no such message
    [twice] it is there twice
    [no-form] it lacks its { $what } form
    [unknown-argument] there is no argument { $what }
    [lost-argument] it leaves out the argument { $what }
    [unknown-variant] there is no variant { $what }
    [lost-variant] it leaves out the variant { $what }
    [unusable] the game cannot use it, so compare it with the English
    [lines] it has more lines than in English
    [clash] { $what } could be taken for another word
    [lost-word] it needs one word for { $what }
}.
