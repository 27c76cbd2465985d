### Saved games: resuming, the list, review and export.

resuming = Reprise de la manche { $round } contre { $names }.
recap-out = Déjà hors jeu : { $names }.
nothing-to-resume = Il n'y a aucune partie à reprendre.
resume-earlier = En attendant, voici une partie plus ancienne.
match-in-use = Cette partie est ouverte dans une autre fenêtre. Quittez-la d'abord là-bas.
match-forked = Cette partie a continué dans une autre fenêtre : vos coups d'ici sont enregistrés dans une partie à part.

saved-none = Il n'y a aucune partie enregistrée.
saved-part = { $count ->
    [one] Une partie enregistrée.
   *[other] Parties enregistrées { $first } à { $last } sur { $count }, les plus récentes d'abord.
}
saved-game = Avec { $names }. { $kind }
date = { $day ->
    [1] premier
   *[other] { $day }
} { $month } { $year }
when = { $days ->
    [0] Aujourd'hui
    [1] Hier
   *[other] Le { $date }
} à { $hour ->
    [0] minuit
    [1] une heure
   *[other] { $hour } heures
}{ BEGINS($minute, "00") ->
    [1] { "" }
   *[0] { " " }{ $minute }
}
saved-won = { $who ->
    [you] Vous avez gagné.
   *[other] { $names } a gagné.
    [several] { $names } { $mine ->
        [1] avez
       *[0] ont
    } gagné ensemble.
}
saved-unfinished = En cours, à la manche { $round }.
saved-won-by = { $who ->
    [you] Vous avez gagné par { $mine } à { $theirs }.
   *[other] { $name } a gagné, par { $theirs } contre { $mine } pour vous.
}
saved-led-by = En cours. { $who ->
    [you] Vous menez par { $mine } à { $theirs }.
   *[other] { $name } mène, par { $theirs } contre { $mine } pour vous.
    [level] Égalité à { $mine } avec { $name }.
}
saved-kind = { $practice ->
    [1] Entraînement.{ " " }
   *[0] { "" }
}{ $opponents ->
    [easy] Niveau facile
   *[standard] Niveau standard
    [expert] Niveau expert
    [online] En ligne
    [unknown] Importée
}{ $edition }.
saved-in-classic = , classique
saved-in-2019 = , 2019
saved-empty = Un fichier vide, { $file }. Le supprimer.
saved-results = Vos résultats et vos progrès.
saved-newer = Parties plus récentes.
saved-older = Parties plus anciennes.
ask-saved = Quelle partie enregistrée ?
saved-part-found = { $all ->
    [1] Parties trouvées : { $count }.
   *[0] Parties trouvées : { $first } à { $last } sur { $count }.
} 0 revient à toutes.
how-to-find = Pour en trouver une, tapez un jour, un pseudo ou parties gagnées.
saved-none-found = Aucune partie enregistrée ne correspond.
saved-not-a-choice = { $typed } n'est ni un choix, ni un jour, ni quelqu'un avec qui vous avez joué. Tapez un numéro, ou aide.
ask-find = Quelles parties cherchez-vous ?
cannot-find-by = { $typed } n'est ni un jour, ni quelqu'un avec qui vous avez joué. Essayez hier, un pseudo ou parties gagnées.
help-find = Pour trouver des parties, tapez dernière partie, un jour comme hier ou 14 mars, un pseudo, un niveau, quotidiennes, parties gagnées, ma meilleure partie ou ma pire partie. Vous pouvez les combiner.
results = { $opponents ->
    [easy] Niveau facile
   *[standard] Niveau standard
    [expert] Niveau expert
    [online] En ligne
    [unknown] Venant d'autres programmes
}, table de { $players }{ $edition }. Parties gagnées : { $matches_won } sur { $matches }. Manches gagnées : { $rounds_won } sur { $rounds }.
results-in-2019 = , édition 2019
results-skipped = Fichiers illisibles, non comptés : { $count }.

ask-game = Que faire de cette partie ?
game-review = Revoir, tour par tour.
game-transcript = Transcription : exactement ce que vous avez entendu.
game-resume = Reprendre.
game-text = Exporter en texte.
game-html = Exporter en page web : avec commentaires.
game-plain-html = Exporter en page web simple.
game-delete = Supprimer.
exported = Partie exportée sous le nom { $file }.
export-name = Love Letter { $when }
ask-export = Ouvrir le fichier, ou le copier ?
export-open = Ouvrir le fichier.
export-copy = Copier son texte.
export-folder = Montrer son dossier.
export-opened = Ouvert dans une autre fenêtre.
export-copied = Copié. Vous pouvez le coller où vous voulez.
    .brief = Copié.
export-not-opened = Rien ici ne peut l'ouvrir. Le fichier est { $file }.
export-not-copied = Il n'y a pas de presse-papiers ici. Le fichier est { $file }.
cannot-export = L'export n'a pas pu être enregistré : { $cause }.
ask-delete = Supprimer définitivement cette partie ?
delete-it = La supprimer.
keep-game = Conserver la partie.
deleted = La partie est supprimée.
cannot-delete = La partie n'a pas pu être supprimée : { $cause }.

account-title = Love Letter avec { $names }, du point de vue { $de-name }.
account-unfinished = Le jeu s'est arrêté ici, et la partie n'est pas finie.
account-withheld = La manche { $round } est omise, car elle est encore en cours.
transcript-title = Une transcription de Love Letter.
round-heading = Manche { $round }
shown-aside = Carte mise de côté : { $a-card }.
shown-draw = { $name } a { $a-held } et pioche { $a-drawn }.
shown-drew-more = { $name } a { $a-held } et pioche { $cards }.
shown-kept = { $name } conserve { $a-card }. Sous la pioche : { $cards }.
seat-name = Place { $seat }

ask-review = Relecture. Et maintenant ?
review-next = { $unit ->
   *[turn] Tour suivant
    [line] Ligne suivante
}. Entrée suffit aussi.
review-previous = { $unit ->
   *[turn] Tour précédent
    [line] Ligne précédente
}.
review-next-round = Manche suivante.
review-previous-round = Manche précédente.
review-round = Aller à une manche.
review-search = Chercher.
review-seat = Changer de place, ou montrer toutes les cartes.
review-empty = Il n'y a encore rien à revoir dans cette partie.
review-start = C'est le début de la partie.
review-end = C'est la fin de la partie.
review-no-round = C'est la { $way ->
   *[next] dernière
    [previous] première
} manche.
review-in-round = Dans la manche { $round }.
review-round-won = Manche { $round } : { $result }
transcript-has-no-result = Une transcription n'a que des mots. Pour savoir comment cela a fini, tapez la fin.
review-round-open = La manche { $round } est en cours : on ne peut l'entendre que de votre place. Allez d'abord à une manche précédente.
review-as = { $all ->
    [1] Toutes les cartes sont maintenant visibles.
   *[0] Vous suivez maintenant la partie du point de vue { $de-name }.
}
ask-round = Quelle manche, de { $least } à { $most } ?
ask-seat = Du point de vue de qui ?
all-cards = Toutes les cartes visibles.
ask-search = { $again ->
    [1] Quel mot, ou Entrée pour le même ?
   *[0] Que chercher ?
}
search-wrapped = La recherche reprend au début.
search-failed = { $typed } ne figure pas dans cette partie.
help-search = Tapez un mot, comme une carte ou un pseudo, ou retour.
help-review = Appuyez sur Entrée pour avancer, ou tapez le numéro d'un choix. 0 quitte la relecture.
help-review-commands = manche et un numéro : aller à cette manche. chercher et un mot : le trouver. première manche, dernière manche, la fin : y aller. qui a gagné : le résultat.
help-review-queries = main, table, inconnues, notes, historique, score, probas, conseil, pourquoi, et si donnent la situation à ce moment-là.

bad-file = Impossible d'ouvrir { $file } : { $cause }.
bad-line = Impossible d'ouvrir { $file }, à cause de la ligne { $line } : { $cause }.
store-unreadable = { $file } est illisible. Il reste tel quel, et ses changements ne sont pas enregistrés : { $cause }.
voice-unreadable = Votre voix dans { $file } est illisible : { $cause }. Pour l'effacer et recommencer, tapez « oublier ma voix ».
fault-size = il dépasse { $limit } mégaoctets
fault-lines = il dépasse { $limit } lignes
fault-not-text = ce n'est pas un fichier texte
fault-folder = c'est un dossier, pas un fichier
fault-name = aucun fichier ne peut porter ce nom
fault-empty = il est vide
fault-newer = il est au format { $format }, qui demande une version plus récente de Love Letter
fault-no-match = un fichier de partie doit commencer par une ligne de type match
fault-second-match = un fichier ne contient qu'une seule partie
fault-deal-time = une manche ne peut commencer ni pendant une autre, ni après la partie
fault-first = ce n'est pas à cette place de commencer la manche
fault-deck = le paquet n'est pas celui des { $count } cartes
fault-turn = ce n'est pas le tour de cette place
fault-not-held = { $name } n'a pas { $le-card }
fault-move = les règles ne permettent pas à { $name } de jouer { $le-card } ainsi
fault-keep = les règles ne permettent pas à { $name } de conserver et de remettre ces cartes
fault-result = le résultat n'est pas celui que donnent les règles
fault-no-result = la manche précédente n'a pas de résultat
