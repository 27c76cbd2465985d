### What happens at the table.

match-starts = Vous jouez contre { $names }{ $level ->
    [easy] , au niveau facile.
   *[standard] .
    [expert] , au niveau expert.
}
goal = Il faut { $count ->
    [one] un jeton
   *[other] { $count } jetons
} pour gagner.
round-starts = Manche { $round }. { $who ->
    [you] Vous commencez.
   *[other] { $name } commence.
}
dealt = Vous recevez { $a-card }.
face-up = Cartes écartées, face visible : { $cards }.
your-turn = À vous. { $hand ->
    [dealt] Vous piochez { $a-drawn }.
    [pair] Vous avez { $a-held } et en piochez { $une-held } autre.
   *[held] Vous avez { $a-held } et piochez { $a-drawn }.
}
    .brief = À vous. Pioché : { $drawn }.
cards-left = { $count ->
    [0] La pioche est vide : c'est le dernier tour.
    [one] Il reste une carte.
   *[other] Il reste { $count } cartes.
}
    .brief = Reste { $count }.
drew = Vous piochez { $a-card }.

played-guard = { $role ->
    [actor] Votre Garde échoue : { $target } n'a pas { $le-guess }.
    [target] { $actor } joue un Garde sur vous et annonce { $le-guess } : raté.
   *[onlooker] { $actor } joue un Garde sur { $target } et annonce { $le-guess } : raté.
}
    .brief = { $role ->
        [actor] Raté : { $target } n'a pas { $le-guess }.
        [target] Garde { $de-actor } sur vous : { $guess }, raté.
       *[onlooker] Garde { $de-actor } sur { $target } : { $guess }, raté.
    }
played-guard-out = { $role ->
    [actor] Votre Garde élimine { $target }, qui avait { $a-guess }.
    [target] { $actor } joue un Garde et vous élimine, en annonçant { $le-guess }.
   *[onlooker] { $actor } joue un Garde et élimine { $target }, en annonçant { $le-guess }.
}
    .brief = { $role ->
        [actor] Touché : { $target } hors jeu, avec { $a-guess }.
        [target] Le Garde { $de-actor } vous élimine, vous et votre { $guess }.
       *[onlooker] Le Garde { $de-actor } élimine { $target } et { $son-guess }.
    }
played-priest = { $role ->
    [actor] Votre Prêtre voit { $que-target } a { $a-secret }.
    [target] { $actor } joue un Prêtre et voit votre { $own }.
   *[onlooker] { $actor } joue un Prêtre et voit la carte { $de-target }.
}
    .brief = { $role ->
        [actor] { $target } a { $a-secret }.
        [target] Le Prêtre { $de-actor } voit votre { $own }.
       *[onlooker] Le Prêtre { $de-actor } voit la carte { $de-target }.
    }
played-baron = { $role ->
    [actor] Votre Baron fait égalité : { $target } a { $a-secret }, comme vous.
    [target] { $actor } joue un Baron sur vous. Égalité : { $a-secret } de chaque côté.
   *[onlooker] { $actor } joue un Baron sur { $target }. Égalité : les deux restent en lice.
}
    .brief = { $role ->
        [actor] Égalité : { $target } a aussi { $a-secret }.
        [target] Baron { $de-actor } : égalité avec votre { $secret }.
       *[onlooker] Baron { $de-actor } : égalité avec { $target }.
    }
played-baron-out = { $role ->
    [actor] Votre Baron élimine { $target }, qui avait { $a-lost }.
    [target] { $actor } joue un Baron et vous élimine : votre { $lost } perd contre { $a-secret }.
   *[onlooker] { $actor } joue un Baron et élimine { $target }, qui avait { $a-lost }.
}
    .brief = { $role ->
        [actor] { $target } hors jeu, avec { $a-lost }.
        [target] Le Baron { $de-actor } vous élimine : { $secret } bat { $lost }.
       *[onlooker] Le Baron { $de-actor } élimine { $target } et { $son-lost }.
    }
played-baron-lost = { $role ->
    [actor] Votre Baron vous élimine : votre { $lost } perd face { $au-secret } { $de-target }.
    [target] { $actor } joue un Baron sur vous et se retrouve hors jeu : votre { $own } bat { $son-lost }.
   *[onlooker] { $actor } joue un Baron sur { $target }, perd avec { $a-lost } et se retrouve hors jeu.
}
    .brief = { $role ->
        [actor] Vous êtes hors jeu : { $le-secret } { $de-target } bat votre { $lost }.
        [target] Baron perdu contre vous : { $actor } hors jeu, avec { $a-lost }.
       *[onlooker] Baron perdu contre { $target } : { $actor } hors jeu, avec { $a-lost }.
    }
played-handmaid = { $role ->
    [actor] Votre Servante vous protège jusqu'à votre prochain tour.
   *[onlooker] { $actor } joue une Servante et se met à l'abri.
}
    .brief = { $role ->
        [actor] Vous êtes à l'abri.
       *[onlooker] { $actor } joue une Servante.
    }
played-prince = { $role ->
    [actor] Votre Prince oblige { $target } à défausser { $a-lost } et à repiocher.
    [target] { $actor } joue un Prince sur vous. Vous défaussez { $a-lost } et piochez { $a-secret }.
   *[onlooker] { $actor } joue un Prince sur { $target }, qui défausse { $a-lost } et repioche.
}
    .brief = { $role ->
        [actor] { $target } défausse { $a-lost }.
        [target] Prince { $de-actor } : vous défaussez { $a-lost } et piochez { $a-secret }.
       *[onlooker] Prince { $de-actor } : { $target } défausse { $a-lost }.
    }
played-prince-out = { $role ->
    [actor] Votre Prince élimine { $target }, qui défausse la Princesse.
    [target] { $actor } joue un Prince et vous élimine : vous défaussez la Princesse.
   *[onlooker] { $actor } joue un Prince et élimine { $target }, qui défausse la Princesse.
}
    .brief = { $role ->
        [actor] { $target } hors jeu, avec la Princesse.
        [target] Le Prince { $de-actor } vous élimine, vous et votre Princesse.
       *[onlooker] Le Prince { $de-actor } élimine { $target } et sa Princesse.
    }
played-prince-self = { $role ->
    [actor] Votre Prince vous fait défausser { $a-lost }. Vous piochez { $a-secret }.
   *[onlooker] { $actor } joue un Prince sur sa propre main, défausse { $a-lost } et repioche.
}
    .brief = { $role ->
        [actor] Vous défaussez { $a-lost } et piochez { $a-secret }.
       *[onlooker] { $actor } joue un Prince et défausse { $son-lost }.
    }
played-prince-self-out = { $role ->
    [actor] Votre Prince vous élimine : vous défaussez la Princesse.
   *[onlooker] { $actor } joue un Prince sur sa propre main, défausse la Princesse et se retrouve hors jeu.
}
    .brief = { $role ->
        [actor] Vous êtes hors jeu, avec la Princesse.
       *[onlooker] { $actor } joue un Prince et défausse sa Princesse : hors jeu.
    }
played-king = { $role ->
    [actor] Votre Roi échange votre carte contre celle { $de-target }. Vous avez maintenant { $a-secret }.
    [target] { $actor } joue le Roi et échange sa carte contre la vôtre. Vous avez maintenant { $a-secret }.
   *[onlooker] { $actor } joue le Roi et échange sa carte contre celle { $de-target }.
}
    .brief = { $role ->
        [actor] { $target } vous donne { $a-secret }.
        [target] Roi { $de-actor } : échange avec vous. Vous recevez { $a-secret }.
       *[onlooker] Roi { $de-actor } : échange avec { $target }.
    }
played-countess = { $role ->
    [actor] Vous jouez la Comtesse.
   *[onlooker] { $actor } joue la Comtesse.
}
played-princess = { $role ->
    [actor] Vous jouez la Princesse : vous êtes hors jeu, et montrez { $a-lost }.
   *[onlooker] { $actor } joue la Princesse, se retrouve hors jeu et montre { $a-lost }.
}
played-spy = { $role ->
    [actor] Vous jouez une Espionne.
   *[onlooker] { $actor } joue une Espionne.
}
played-chancellor = { $role ->
    [actor] Votre Chancelier est sans effet, car la pioche est vide.
   *[onlooker] { $actor } joue un Chancelier sans effet, car la pioche est vide.
}
drew-more = Votre Chancelier pioche { $cards }. Vous avez aussi { $a-held }.
    .brief = Pioché : { $cards }.
kept = Vous conservez { $a-card }. Sous la pioche : { $ordered ->
    [0] { $cards }
   *[1] { $a-first }, puis { $a-last }
}.
    .brief = Conservé : { $card }. Dessous : { $ordered ->
        [0] { $cards }
       *[1] { $first }, puis { $last }
    }.
put-back = { $actor } joue un Chancelier, { $count ->
    [one] pioche la dernière carte et en remet une.
   *[other] pioche deux cartes et en remet deux dessous.
}
    .brief = Le Chancelier { $de-actor } remet { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
played-on-nobody = { $role ->
    [actor] Votre { $card } est sans effet, car les autres sont à l'abri.
   *[onlooker] { $actor } joue { $a-card } sans effet, car les autres sont à l'abri.
}

showdown = Cartes sur table.
shows = { $who ->
    [you] Vous montrez { $a-card }.
   *[other] { $name } montre { $a-card }.
}
round-won-by-survival = { $who ->
    [you] Vous gagnez la manche : personne d'autre n'est en lice.
   *[other] { $names } gagne la manche : personne d'autre n'est en lice.
}
round-won-by-card = { $who ->
    [you] Vous gagnez la manche avec la carte la plus forte.
   *[other] { $names } gagne la manche avec la carte la plus forte.
    [several] { $names } { $mine ->
        [1] gagnez
       *[0] gagnent
    } ensemble la manche, à cartes égales.
}
round-won-by-discards = { $who ->
    [you] Vous gagnez la manche. À cartes égales, le total des défausses décide : { $totals }.
   *[other] { $names } gagne la manche. À cartes égales, le total des défausses décide : { $totals }.
    [several] { $names } { $mine ->
        [1] gagnez
       *[0] gagnent
    } ensemble la manche, à cartes égales et avec le même total de défausses : { $totals }.
}
spy-token = { $who ->
    [you] Votre Espionne vous rapporte un jeton.
   *[other] L'Espionne { $de-name } lui rapporte un jeton.
}
tokens = Jetons : { $tally }.
# The number comes first, or a voice runs "vous 1" into one word.
tally = { $who ->
    [you] { $count } pour vous
   *[other] { $count } pour { $name }
}
you-first = Vous

match-won = { $who ->
    [you] Vous remportez la partie !
   *[other] { $names } remporte la partie.
    [several] { $names } { $mine ->
        [1] partagez la victoire.
       *[0] partagent la victoire.
    }
}
