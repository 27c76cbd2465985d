usage-daily =
    love-letter daily commence ou reprend la partie du jour, qui a les mêmes donnes pour tout le monde. Ses options :
    --date : un jour passé, comme 2026-12-31, 31 décembre ou hier.
help-daily = partie du jour : les mêmes donnes pour tout le monde. Ajoutez une date pour un jour passé. copier : son résultat, à envoyer.
describe-daily = Partie du jour commence ou reprend la partie qui a les mêmes donnes pour tout le monde.
daily-bad-date = { $typed } n'est pas une date. Donnez-en une comme { $example }, ou hier.
daily-two-dates = Cela peut être le { $first } ou le { $second }. Donnez le nom du mois.
daily-later = La partie du { $date } n'est pas encore sortie. Nous sommes le { $today }.
daily-yesterday = Celle d'hier vous attend aussi. Pour la reprendre, tapez partie du jour hier au menu principal.
daily-opening = Partie du jour, { $date }. Tout le monde a les mêmes donnes, et seul le premier essai compte.
    .brief = Partie du jour, { $date }.
daily-opening-practice = Partie du jour, { $date }, comme entraînement, car vous avez peut-être vu ses cartes.
    .brief = Partie du jour, { $date }, comme entraînement.
daily-coach = Sur les mêmes donnes, le conseiller a { $won ->
        [1] gagné en { $rounds } manches.
       *[0] perdu en { $rounds } manches, avec { $tokens } sur { $goal } jetons.
    }
    .brief = Le conseiller a { $won ->
        [1] gagné en { $rounds } manches.
       *[0] perdu, avec { $tokens } sur { $goal }.
    }
daily-lesson = La leçon vient de la manche { $round }, où il y avait mieux : { $explanation }
    .brief = Leçon, manche { $round }. Mieux : { $explanation }
daily-no-lesson = Pas de leçon cette fois : pour aucun des coups choisis sans aide il n'y avait nettement mieux.
    .brief = Pas de leçon : aucune erreur nette.
daily-ordinary = Jouer une partie ordinaire.
daily-replay = La rejouer, comme entraînement.
daily-copy = Copier votre résultat.
daily-played = Vous avez déjà joué la partie de ce jour.
daily-none = Il n'y a pas encore de résultat à copier. Tapez partie du jour pour la jouer.
daily-no-result-yet = Vous pourrez copier votre résultat à la fin de la partie du jour.
daily-copied = C'est copié, prêt à coller et à envoyer :
daily-not-copied = Le presse-papiers est inaccessible{ $linux ->
    [1] , car il faut xclip ou wl-clipboard
   *[0] { "" }
}. Voici la ligne à envoyer :
daily-spoiled = Ce fichier montre les cartes de la partie du { $date } : la vôtre ne peut plus être qu'un entraînement.

daily-line = Love Letter, partie du jour, { $date } : j'ai { $won ->
    [1] gagné en { $rounds } manches
   *[0] perdu en { $rounds } manches, à { $tokens } sur { $goal } jetons
}{ $assisted ->
    [1] , avec { $assists }
   *[0] { "" }
}.{ $scored ->
    [1] { " " }Mon jeu obtient { $score } sur 100.
   *[0] { "" }
}{ $replay ->
    [1] { " " }C'était un entraînement, pas un premier essai.
   *[0] { "" }
}
daily-hints = { $count ->
    [one] un conseil
   *[other] { $count } conseils
}
daily-undos = { $count ->
    [one] un coup repris
   *[other] { $count } coups repris
}

progress-daily = Partie du jour : { $count ->
    [one] un jour joué
   *[other] { $count } jours joués
}. { $streak ->
    [0] Celle d'aujourd'hui lancerait une nouvelle série.
    [one] Votre série est d'un jour.
   *[other] Votre série est de { $streak } jours.
}

page-daily-heading = Partie du jour
page-daily-about = Aujourd'hui, tout le monde a les mêmes donnes : vous pouvez comparer vos résultats entre amis. Seul le premier essai compte.
page-play-daily = Jouer la partie du jour
page-copy-result = Copier votre résultat
page-result-not-copied = Ce navigateur a refusé de le copier. Voici la ligne à envoyer :
page-ask-spoil = Ce fichier montre les cartes d'une partie du jour que vous n'avez pas terminée ici. Si vous l'ouvrez, la vôtre ne sera qu'un entraînement. L'ouvrir ?
page-where-daily = La partie du jour a son bouton sur la page d'accueil.
page-where-result = À la fin de la partie du jour, activez Copier votre résultat.
page-daily-later = La partie du { $date } n'est pas encore sortie. Vérifiez la date de cet appareil.
