### What any question may say.

continue-reading = Continuer la lecture ?
goodbye = Au revoir.
too-long = Cette ligne dépasse { $limit } caractères : elle a été ignorée.
not-a-choice = { $typed } n'est pas un choix ici. Tapez { $options }, ou bien aide.
not-a-listed-choice = { $typed } n'est pas un choix ici. Tapez répéter pour entendre les choix, ou aide.
no-words = Cette ligne n'a ni lettre ni chiffre. Tapez un choix, ou aide.
ambiguous = { $typed } peut vouloir dire { $options }. Précisez votre choix.
only-continue = { $typed } ne fait rien pendant cette pause. Appuyez sur Entrée pour continuer, ou tapez aide.
how-to-read = Il y a une suite. Appuyez sur Entrée pour l'entendre, ou tapez 0 pour la passer.
unknown-question = Le jeu ne connaît pas cette question. Tapez aide pour savoir quoi demander.
command-alone = { $word } se tape sans rien d'autre.
only-reading = Ce n'est pas pris en compte, car il y a une suite. Appuyez sur Entrée pour l'entendre, ou tapez 0 pour la passer.
shortened = { $start } et la suite
help-choices = Tapez le numéro ou le nom d'un choix. Pour revenir, tapez 0 ou retour.
help-pause = Appuyez sur Entrée pour continuer.
help-always =
    règles, ou e : explication du jeu. Ajoutez le nom d'une carte pour son détail. glossaire : le sens d'un mot.
    répéter, ou r : ce qui vient d'être dit, et les choix.
    options : vos préférences. menu : le menu principal. quitter, ou q : enregistrer et sortir.
    Parcourez les choix avec Tabulation ou les flèches haut et bas, et validez avec Entrée. Contrôle P remonte dans ce qui a été dit, et Contrôle R rappelle votre dernière ligne.

name-empty = Un pseudo doit contenir au moins une lettre, pour qu'on puisse le taper.
name-too-long = Ce pseudo a { $count } caractères. Le maximum est de { $limit }.
name-unprintable = Un pseudo ne peut pas contenir de caractères de contrôle. Utilisez des lettres, des espaces et de la ponctuation.
name-sentence = { $name } s'entendrait comme deux phrases. Choisissez un pseudo sans point au milieu.
name-reserved = { $name } pourrait se confondre avec { $kind ->
    [card] une carte
    [number] un nombre
    [you] le mot vous
   *[command] une commande
    [player] quelqu'un d'autre
    [ending] les mots qui annoncent la fin d'une partie
}. Choisissez un autre pseudo.
# It has no gender, as "Joueur" has.
names-default = Stratège
quoted = « { $words } »
