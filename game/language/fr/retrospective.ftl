cause = { $rule ->
   *[guard] Un Garde n'élimine quelqu'un que s'il annonce sa carte.
    [guard-out] Un Garde annonce une carte, et si la personne visée l'a, elle est hors jeu jusqu'à la manche suivante.
    [priest] Un Prêtre montre la carte de quelqu'un, seulement à la personne qui l'a joué.
    [baron] Un Baron compare les cartes de deux personnes, et une égalité n'élimine personne.
    [handmaid] On ne peut pas viser la personne qui a joué une Servante avant son prochain tour.
    [prince] Un Prince oblige quelqu'un à défausser sa carte, sans effet, et à en piocher une autre.
    [king] Le Roi échange les cartes de deux personnes.
    [countess] La Comtesse ne fait rien. Elle est obligatoire avec le Roi ou un Prince, et permise avec toute autre carte.
    [princess] Qui joue ou défausse la Princesse est hors jeu jusqu'à la manche suivante.
    [spy] Une Espionne rapporte un jeton en fin de manche, si une seule personne encore en lice en a joué ou défaussé une.
    [chancellor] Un Chancelier pioche jusqu'à deux cartes, et il en retourne autant sous la pioche.
    [no-target] On ne peut pas viser quelqu'un qu'une Servante protège, donc la carte n'avait pas de cible.
    [survival] Une manche s'arrête dès qu'il ne reste qu'une personne en lice.
    [discards] À cartes égales, le meilleur total des défausses l'emporte.
}
cause-baron = Un Baron compare les cartes de deux personnes, et la plus faible est éliminée : { $le-card } vaut { $rank }, et { $le-other } vaut { $above }.
cause-baron-hidden = Un Baron compare en secret les cartes de deux personnes, et la plus faible est éliminée : { $le-card } vaut { $rank }, et l'autre carte était plus forte.
cause-showdown = Quand la pioche est vide, la carte la plus forte gagne : ici { $le-card }, qui vaut { $rank }.
cause-match = La partie s'arrête quand quelqu'un atteint { $count ->
    [one] 1 jeton
   *[other] { $count } jetons
}.
about-round = À la manche { $round } : { $text }
nothing-to-explain = Aucune carte n'a encore été jouée, il n'y a donc rien à expliquer.
nobody-out = Personne n'est hors jeu dans cette manche.
not-out = { $who ->
    [you] Vous êtes toujours en lice dans cette manche.
   *[other] { $name } est toujours en lice dans cette manche.
}
not-knocked-out = { $who ->
    [you] Vous étiez en lice jusqu'à la fin de cette manche.
   *[other] { $name } était en lice jusqu'à la fin de cette manche.
}
no-round-ended = Aucune manche n'est encore terminée.
round-not-ended = La manche { $round } n'a pas été jouée jusqu'au bout.
no-own-seat = Cette question porte sur votre propre jeu, et vous ne suivez pas cette partie depuis une place.

held-out = { $who ->
    [you] Vous avez quitté la manche avec { $a-card }.
   *[other] { $name } a quitté la manche avec { $a-card }.
}
held-at-end = { $who ->
    [you] Vous avez fini avec { $a-card }.
   *[other] { $name } a fini avec { $a-card }.
}
held-deduced = { $name } a gagné sans montrer sa carte, mais c'était forcément { $a-card }.
held-unknown = { $name } a gagné sans montrer sa carte, car personne d'autre n'était en lice.
held-see-notes = Pour ce que vous savez de cette main, tapez notes.

summary-unfinished = La partie n'est pas encore terminée.
summary-own-lead = Le tournant a été la manche { $round }, où vous avez pris la tête pour de bon.
summary-lead = Le tournant a été la manche { $round }, où { $cause ->
    [other-card] { $le-card } { $de-actor } vous a fait sortir et { $name }
    [own-card] votre propre { $card } vous a fait sortir et { $name }
    [showdown] votre { $card } a perdu à la comparaison finale et { $name }
   *[none] { $name }
} a pris la tête pour de bon.
summary-practice = Cette partie est un entraînement, elle n'a donc pas de note.
summary-shared = Tout s'est décidé à la manche { $round }, la dernière.
summary-play = { $scored ->
   *[1] Votre jeu vaut environ { $score } sur 100, { $mistakes ->
        [0] sans grosse erreur
        [one] avec une erreur
       *[other] avec { $mistakes } erreurs
    }
    [0] Vous avez choisi trop peu de coups sans aide pour avoir une note
}, et { $luck ->
    [kind] les cartes vous ont souri
   *[fair] la chance était partagée
    [unkind] les cartes ne vous ont pas souri
}.
worst-move = D'après les chances du moment, votre pire coup date de la manche { $round } : { $move }. Le coup conseillé était : { $better }.
no-worst-move = Pour aucun des coups choisis sans aide il n'y avait nettement mieux.
only-this-round = Cela ne porte que sur la manche { $round }, la dernière où vous avez joué.
no-move-yet = Vous n'avez encore joué aucun coup, il n'y a donc rien à juger.
offer-go-over = Pour revoir la partie, tapez { $number }.
offer-go-over-on-page = Pour en savoir plus, choisissez { $name }.

describe-why-event = Cette question explique le dernier événement par les règles.
describe-why-out = Cette question explique pourquoi quelqu'un est hors jeu.
describe-why-own-out = Cette question explique pourquoi vous êtes hors jeu.
describe-why-round = Cette question explique comment une manche s'est décidée.
describe-held = Cette question vous dit qui avait quoi à la fin d'une manche.
describe-why-result = Cette question explique le dernier résultat, d'une manche ou de la partie.
describe-match-summary = Résumé reprend une partie terminée : son résultat, son tournant et votre jeu.
describe-worst-move = Cette question vous dit votre pire coup, et un meilleur.
