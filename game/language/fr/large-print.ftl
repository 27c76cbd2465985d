setting-large-print = Gros caractères : { $value ->
    [1] activés
   *[0] désactivés
}.
large-print-tip = Chaque tour tient désormais en 36 colonnes sur 12 lignes. Pour agrandir les lettres, zoomez dans votre terminal. Pour annuler, tapez caractères normaux.
describe-large-print = Gros caractères fait tenir chaque tour en 36 colonnes sur 12 lignes, pour une loupe ou une grande police.
describe-large-print-off = Caractères normaux rétablit les textes complets.
