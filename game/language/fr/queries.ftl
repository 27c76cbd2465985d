### Answers to the queries.

hand = { $kind ->
   *[one] Vous avez { $a-first }.
    [pair] Vous avez deux { $first-s }.
    [two] Vous avez { $a-first } et { $a-last }.
    [three] Vous avez { $cards }.
}
hand-empty = Vous êtes { $watching ->
    [1] dans le public
   *[0] hors jeu pour cette manche
} : vous n'avez pas de carte.
table-turn = { $who ->
    [you] C'est à vous
   *[other] C'est à { $name }
}, manche { $round }. { $count ->
    [0] La pioche est vide.
    [one] Il reste une carte.
   *[other] Il reste { $count } cartes.
}
table-round-over = La manche { $round } est finie.
# "En jeu" and "hors jeu" are too alike in a fast voice.
table-in = { $who ->
    [you] Vous êtes en lice.
   *[other] { $name } est en lice.
}
table-protected = { $who ->
    [you] Vous êtes à l'abri.
   *[other] { $name } est à l'abri.
}
table-out = { $who ->
    [you] Vous êtes hors jeu.
   *[other] { $name } est hors jeu.
}
table-discards = Défausse : { $cards }.{ $totals ->
   *[1] { " " }Total { $total }.
    [0] { "" }
}
table-no-discards = Aucune défausse.
unseen = Cartes inconnues : { $cards }.
unseen-none = Vous avez vu toutes les cartes.
all-seen = Tous les exemplaires déjà vus : { $cards }.
notes-none = Vous ne savez rien de certain sur les cartes des autres.
notes-round-over = La manche est finie : il n'y a pas de notes.
note-holds = { $name } a { $cards }.
note-above = { $name } a une carte au-dessus { $du-card }.
note-lacks = { $name } ne peut pas avoir { $cards }.
note-equal = { $one } et { $other } ont la même carte.
note-seen = { $names } { $count ->
    [one] a
   *[other] ont
} vu votre { $card }.
note-maybe-seen = { $names } { $count ->
    [one] a
   *[other] ont
} peut-être vu votre { $card }.
note-under = { $place ->
    [1] La prochaine carte de la pioche
   *[other] Dans la pioche, la carte { $place } sur { $count }
} est { $a-card }.
note-unseen = Personne en lice n'a vu votre carte.
history-earlier = Pour une manche précédente, tapez historique et son numéro.
history-no-round = Il n'y a pas de manche { $typed } à raconter. { $count ->
    [one] C'est la première manche.
   *[other] Donnez un numéro de 1 à { $count }.
}
no-match = Il faut une partie en cours pour cela. Tapez aide pour savoir ce qui est possible ici.

leader = { $who ->
    [you] Vous menez
   *[other] { $names } mène
    [several] { $names } { $mine ->
        [1] menez
       *[0] mènent
    }
}, { $count } à { $next }.
all-level = Personne ne mène : { $count } partout.
whose-turn = { $who ->
    [you] C'est à vous
   *[other] C'est à { $name }
}, manche { $round }.
nobody-protected = Personne n'est à l'abri.
still-in = Encore en lice : { $names }.
left-to-draw = Cartes dans la pioche : { $count }.
copies-unseen = { $card } : { $count ->
    [0] aucun exemplaire inconnu
    [one] un exemplaire inconnu
   *[other] { $count } exemplaires inconnus
}, sur { $copies }.
not-played-yet = { $name } n'a pas joué dans cette manche.
always-saved = Chaque coup est enregistré aussitôt. Tapez quitter pour arrêter, puis choisissez Reprendre dans le menu pour continuer.
