### Events at terse verbosity.

terse-you = vous
terse-round = Manche { $round }.
terse-face-up = Visibles : { $cards }.
terse-dealt = Reçu { $card }.
terse-turn = { $pair ->
    [1] Deux { $held-s }
   *[0] { $held }, { $drawn }
}{ $idle ->
    [1] , sans cible
   *[0] { "" }
}. Reste { $count }.
# Without "sur", "Garde Judy" is heard as an order, and "Prince Oscar" as a title.
terse-move = { $mine ->
    [1] Vous
   *[0] { $actor }
} : { $aim ->
   *[alone] { $card }.
    [nobody] { $card }, sans cible.
    [self] { $card } sur { $mine ->
        [1] vous
       *[0] soi
    }.
    [target] { $card } sur { $target }.
    [guess] { $card } sur { $target }, { $guess }.
}
terse-drew-more = { $cards }.
terse-chose = Conservé.
terse-kept = Conservé { $card }. Dessous : { $cards }.
terse-put-back = { $actor } : Chancelier{ $count ->
    [one] , une carte
   *[other] { "" }
}.
terse-no-cards = Pioche vide.
terse-guard = { $hit ->
    [1] Touché.
   *[0] Raté.
}
terse-tie = Égalité.
terse-secret = { $id ->
    [priest] Vu { $card }.
    [prince] Pioché { $card }.
   *[king] Reçu { $card }.
}
terse-drops = Défausse { $card }.
# "Judy sort, Comtesse" would be heard as playing that card.
terse-out = { $name } hors jeu, { $card }.
terse-you-out = Vous êtes hors jeu{ $baron ->
    [1] , contre { $card }
   *[0] { "" }
}.
terse-done = { $protected ->
    [1] À l'abri.
   *[0] Joué.
}
terse-showdown = Sur table : { $cards }.
terse-shows = { $name } { $card }
terse-totals = Totaux : { $totals }.
terse-count = { $count } pour { $name }
terse-token = Jeton pour { $name }, total { $count }.
terse-spy = Espionne : jeton pour { $name }, total { $count }.
