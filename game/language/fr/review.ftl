### The rows of the saved games, the coach's notes, turning points and the annotated export.

row-when = { $when }.
row-practice = Entraînement.
row-daily = Partie du { $late ->
    [1] { $date }
   *[0] jour
}.
row-with = Avec { $names }.
row-level = Niveau { $level ->
    [easy] facile
   *[standard] standard
    [expert] expert
}.
row-players = Table de { $count }.
row-in-classic = Classique.
row-in-2019 = Édition 2019.
row-score = Votre jeu a valu { $score }.
    .terse = Note { $score }.
saved-ranked = { $count ->
    [0] Aucune partie terminée qui corresponde n'a de note. Il faut quelques coups joués sans conseil.
    [one] Une seule partie qui corresponde a une note.
   *[other] { $shown ->
        [one] Votre note la plus { $worst ->
            [1] basse
           *[0] haute
        }
       *[other] Vos notes les plus { $worst ->
            [1] basses
           *[0] hautes
        }
    }, sur { $count } parties.
}

scoring-rounds = Notation des manches : { $done } sur { $count }.
reading-rounds = Lecture des manches : { $done } sur { $count }.
annotating-rounds = Commentaire des manches : { $done } sur { $count }.

review-turning-point = Tournant suivant.
review-notes = Mettre ou couper les commentaires.
review-summary = Résumé.
how-to-hear-notes = Pour un commentaire sur chacun de vos coups, tapez commentaires. Pour sauter plus loin, tapez tournant.
help-review-coach = résumé : le bilan de la partie. tournant : aller au suivant. tournant précédent : revenir en arrière. commentaires : commenter chacun de vos coups. couper les commentaires : arrêter.
notes-switched = { $on ->
    [1] Commentaires activés. Ils suivent les chances du moment.
   *[0] Commentaires coupés.
}
note-forced = Commentaire : c'était votre seul coup.
note-best = Commentaire : le meilleur coup. { $detail }
    .terse = Commentaire : le meilleur.
note-good = Commentaire : bon coup, proche de celui-ci : { $detail }.
    .terse = Commentaire : bon.
note-inaccuracy = Commentaire : une imprécision. Mieux : { $detail }
note-mistake = Commentaire : une erreur. Mieux : { $detail }
note-hinted = Vous avez eu un conseil, ce coup n'est donc pas noté.
notes-basis = Chaque coup est jugé d'après les chances du moment, et non d'après son résultat.
note-round-open = La manche { $round } est en cours, elle n'a donc pas de commentaires.

turning-point = Tournant { $number } sur { $count }, à la manche { $round }.
turning-lead = { $who ->
    [you] Vous avez
   *[other] { $name } a
} pris la tête pour de bon.
turning-chance = { $who ->
    [you] Vos chances de gagner
   *[other] Pour { $name }, les chances de gagner
} sont { $rose ->
    [1] montées
   *[0] tombées
} de { $before } à { $after } pour cent.
no-turning-point = Cette partie n'a pas encore de tournant.

export-summary = Résumé
export-chance = Vos chances de gagner
export-chart = Courbe de vos chances de gagner, de { $lowest } pour cent au plus bas à { $highest } au plus haut. La liste des manches donne chaque chiffre.
export-chart-axis = Manche
export-chart-caption = Vos chances de gagner cette partie étaient de { $start } pour cent au départ. La courbe les montre après chaque manche, avec un cercle à chaque tournant. Seul le score compte, comme si tout le monde était de même force.
export-rounds = Manches
export-round-open = En cours.
export-turning-point = Tournant.
export-round-chance = Vos chances : { $percent } pour cent.
export-round-mistakes = { $count ->
    [one] Une erreur.
   *[other] { $count } erreurs.
}

describe-best-game = Ma meilleure partie ouvre la partie terminée où votre note a été la plus haute.
describe-worst-game = Ma pire partie ouvre la partie terminée où votre note a été la plus basse.
describe-daily-games = Parties quotidiennes ne laisse dans la liste que vos parties du jour.
describe-turning-point = Tournant va à la prochaine manche qui a décidé de la tête, ou qui a beaucoup changé vos chances de gagner.
describe-next-turning-point = { describe-turning-point }
describe-previous-turning-point = Tournant précédent revient au tournant d'avant.
describe-coach-on = Commentaires ajoute un commentaire à chacun de vos coups dans cette relecture.
describe-coach-off = Couper les commentaires arrête les commentaires dans cette relecture.
