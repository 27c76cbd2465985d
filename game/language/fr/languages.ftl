### Choosing a language, and checking a translation.

setting-language = { $words } : { $name }.
language-by-slash = Pour la langue, appuyez sur deux-points et tapez langue.
braille-by-slash = Pour une plage braille, appuyez sur deux-points et tapez braille. Pour les gros caractères, tapez gros caractères.
ask-language = Quelle langue ?
language-now = Le jeu est en français.
no-such-language = La langue { $typed } n'est pas proposée. Choisissez { $options }.

usage-languages =
    love-letter languages vérifie chaque traduction, et liste les oublis et les erreurs.
    Ajoutez un code de langue, ou un dossier, pour n'en vérifier qu'une.
translation-report = { $language } : { $count ->
    [0] traduction complète.
   *[other] { $count } à corriger.
}
translation-fault = { $file }, { $message } : { $fault ->
   *[missing] il manque, donc l'anglais est utilisé
    [unreadable] ce n'est pas du Fluent valide en UTF-8
    [damaged] ce n'est pas un fichier INI valide en UTF-8
    [unknown] ce message n'existe pas en anglais
    [twice] il figure deux fois
    [no-form] il lui manque sa forme { $what }
    [unknown-argument] l'argument { $what } n'existe pas
    [lost-argument] il omet l'argument { $what }
    [unknown-variant] la variante { $what } n'existe pas
    [lost-variant] il omet la variante { $what }
    [unusable] le jeu ne peut pas s'en servir, comparez avec l'anglais
    [lines] il a davantage de lignes qu'en anglais
    [clash] { $what } peut se confondre avec un autre mot
    [lost-word] il faut un seul mot pour { $what }
}.
