### The main menu and the settings.

welcome = Love Letter.{ $new ->
    [1] { " " }Si vous débutez, choisissez 6 pour apprendre.
   *[0] { "" }
}
ask-menu = Menu principal. Quel numéro ?
menu-play = Jouer une partie.
menu-custom = Choisir le niveau et la table, puis jouer.
menu-resume = Reprendre votre dernière partie.
menu-online = Jouer entre amis.
menu-saved = Parties enregistrées et résultats.
menu-learn = Apprendre à jouer.
menu-settings = Options.
menu-speech = Tester la parole, ou jouer à la voix.
menu-fast = { setting-fast-play }{ $mention ->
    [1] { " " }Maintenant que vous connaissez le jeu, ce mode fait gagner beaucoup de temps.
   *[0] { "" }
}
menu-quit = Quitter.

ask-level = Quel niveau d'adversaires ?
level-choice = { $level ->
    [easy] Facile. Vos adversaires oublient vite.
   *[standard] Standard. Vos adversaires comptent les cartes.
    [expert] Expert. Vos adversaires analysent aussi vos coups.
}
ask-players = Combien de places, la vôtre comprise ?
players-choice = Table de { $count }.
change-to-2019 = Édition 2019. Elle a vingt et une cartes, et se joue jusqu'à 6.
change-to-classic = Jeu classique. Il a 16 cartes, et se joue jusqu'à 4.
changed-to-2019 = Les nouvelles parties lancées depuis le menu utiliseront l'édition 2019.
changed-to-classic = Les nouvelles parties lancées depuis le menu utiliseront le jeu classique.
ask-tokens = Combien de jetons, ou Entrée pour { $count } ?
help-number = Tapez un nombre de { $least } à { $most }, ou retour.
bad-number = { $typed } n'est pas un nombre entier de { $least } à { $most }.

ask-setting = Quelle option changer ?
# "Annonce" is kept for a Guard's guess.
setting-verbosity = Verbosité : { $value ->
   *[normal] normale
    [brief] brève
    [terse] minimale
}.
setting-fast-play = Jeu rapide : { $value ->
    [1] activé
   *[0] désactivé
}.
setting-keys = Clavier : { $value ->
   *[lines] lignes entières
    [single] touches directes
}.
setting-pauses = Pause après votre coup : { $value ->
   *[1] activée
    [0] désactivée
}.
setting-confirm = Confirmation de chaque coup : { $value ->
   *[1] activée
    [0] désactivée
}.
# "Nom" alone sounds like "non".
setting-name = Pseudo : { $unset ->
    [1] aucun
   *[0] { $value }
}.
setting-sound = Parole, sons et affichage.
ask-name = Votre pseudo, ou Entrée pour le garder ?
help-name = Tapez un pseudo de { $limit } caractères au maximum, ou retour.
settings-damaged = Les options de { $file } sont illisibles. Celles par défaut s'appliquent, et les changements ne sont pas enregistrés : { $cause }.
settings-not-allowed = { $count ->
    [one] L'option { $keys } a une valeur interdite : celle par défaut s'applique.
   *[other] Les options { $keys } ont des valeurs interdites : celles par défaut s'appliquent.
} Les autres options de { $file } sont conservées.
fault-value = { $key } manque ou a une valeur interdite
fault-json = ce n'est pas un objet JSON
fault-encoding = ce n'est pas du texte Unicode, enregistrez-le en UTF-8
fault-system = { $code ->
    [ENOSPC] le disque est plein
    [EACCES] l'accès est refusé
    [EPERM] l'opération n'est pas permise
    [ENOENT] le fichier ou le dossier n'existe pas
    [EROFS] le disque est en lecture seule
    [ENOTDIR] un élément du chemin n'est pas un dossier
    [EEXIST] le fichier existe déjà
    [EIO] une erreur de lecture ou d'écriture
    [ENAMETOOLONG] le nom du fichier est trop long
    [EBUSY] le fichier ou le périphérique est occupé
    [ENOMEM] la mémoire est insuffisante
   *[other] { $words }
}
cannot-save = L'enregistrement dans { $file } a échoué : { $cause }. Le jeu continue, et réessaiera.
