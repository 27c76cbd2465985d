lobby-change = Modifier la table.
ask-table = Que voulez-vous modifier ?
edition-name-classic = classique
edition-name-2019 = 2019
table-edition = Édition : { $value }.
table-players = Places : { $value }.
table-level = Niveau des robots : { $value ->
    [easy] facile
   *[standard] standard
    [expert] expert
}.
table-tokens = Jetons pour gagner : { $value }.
table-bots = Robots aux places libres : { $value ->
   *[1] oui
    [0] non
}.
table-coach = Conseils pendant la partie : { $value ->
   *[1] oui
    [0] non
}.
ask-edition = Quelle édition ?
ask-goal = Combien de jetons pour gagner ?
tokens-choice = { $count ->
    [one] Un jeton
   *[other] { $count } jetons
}.

notice-set = { $mine ->
    [1] Vous modifiez
   *[0] { $name } modifie
} la table : { $facts }.
table-is = Cette table : { $facts }.
fact-edition = édition { $value }
fact-players = { $value } places
fact-level = niveau { $value ->
    [easy] facile
   *[standard] standard
    [expert] expert
}
fact-tokens = { $value ->
    [one] un jeton
   *[other] { $value } jetons
} pour gagner
fact-bots = { $value ->
   *[1] robots aux places libres
    [0] sans robots
}
fact-coach = { $value ->
   *[1] avec
    [0] sans
} conseils

set-read-back = La table serait réglée ainsi : { $facts }.{ $starts ->
    [1] { " " }La partie commencerait ensuite.
   *[0] { "" }
}
ask-set = Modifier la table, oui ou non ?
notice-goal = La prochaine partie se gagne maintenant en { $count } jetons.
set-how = { $typed } ne change rien. Essayez édition 2019, 3 joueurs, niveau facile, 2 jetons, sans robots ou sans conseils.
set-in-match = Pendant une partie, seuls les conseils peuvent être activés ou coupés. Le reste pourra changer quand elle sera finie.
set-solo = Cette partie n'est qu'à vous : elle garde ses robots et ses conseils.
set-no-such-size = Cette édition se joue de 2 à { $most }.{ $larger ->
    [1] { " " }Au-delà, passez d'abord à l'édition 2019.
   *[0] { "" }
}
set-unseats = Rien n'a changé : avec { $count } places, il n'en resterait pas pour { $names }.
set-no-such-goal = Il faut de 1 à { $most } jetons pour gagner.
start-alone = Sans robots, il faut être au moins deux. Attendez quelqu'un, ou activez les robots.

coach-is = { $on ->
   *[1] Tout le monde a droit aux conseils.
    [0] On joue sans conseils.
}
    .brief = { $on ->
       *[1] Avec
        [0] Sans
    } conseils.
coach-off = L'hôte a coupé les conseils pendant la partie.
page-coach = { $on ->
   *[1] Couper
    [0] Activer
} les conseils

lobby-rematch = Demander une revanche.
help-rematch = Tapez 1 pour dire à tout le monde que vous voulez rejouer. C'est l'hôte qui lance la partie.
notice-rematch = { $name } demande une revanche.
notice-you-rematch = Vous avez demandé une revanche.
