### Going over a match, taking a move back, and playing on from an earlier turn.

go-over = Revoir cette partie.
help-undo = défaire : reprend votre dernier coup, et la partie devient un entraînement.
ask-undo = Reprendre votre coup, oui ou non ?
taken-back =
    Coup repris{ $earlier ->
        [1] , à la manche { $round }
       *[0] { "" }
    } : { $move }.
practice-begins = À partir d'ici, c'est un entraînement, qui ne compte pas dans vos résultats. La partie d'origine est conservée.
    .terse = Entraînement à partir d'ici.
practice-reveals = À partir d'ici, c'est un entraînement. Il montre des cartes cachées de la partie d'origine, donc aucun des deux ne compte dans vos résultats.
    .terse = Entraînement à partir d'ici. La partie d'origine ne compte plus.
practice-only = Vous avez peut-être vu les cartes cachées de cette partie : elle ne continue que comme entraînement.
match-revealed = Les cartes cachées de cette partie ont été vues à l'entraînement : elle ne compte pas dans vos résultats.
no-move-to-undo = Vous n'avez pas encore joué : il n'y a aucun coup à reprendre.
undo-not-here = On ne peut reprendre un coup que pendant une partie contre l'ordinateur.
review-play-on =
    Rejouer à partir d'ici, pour s'entraîner.{ $running ->
        [1] { " " }Cette partie pourrait alors ne plus compter.
       *[0] { "" }
    }
nothing-to-play-on = La partie se termine ici. Allez d'abord à un tour précédent.
