### The coach, and the commands for bots.

odds =
    { $name }{ $count ->
        [one] { "" }
       *[other] , à égalité
    } : { $cards }.
odds-first = { $card } { $percent } pour cent
odds-item = { $card } { $percent }
odds-none =
    { $names } { $count ->
        [one] n'a
       *[other] n'ont
    } pas { $le-card }.
odds-round-over = La manche est finie : il n'y a pas de probabilités.
odds-of-nobody = { $own ->
    [1] C'est vous. Tapez main pour entendre votre carte.
   *[0] { $name } est hors jeu pour cette manche, et n'a pas de carte.
}
hint-off-turn = Les conseils se donnent à votre tour, quand vous avez deux cartes.{ $over ->
    [1] { "" }
   *[0] { " " }Pour les cartes des autres, tapez probas.
}
move = { $kind ->
   *[alone] { $card }
    [self] { $card } sur vous-même
    [target] { $card } sur { $name }
    [guess] Garde sur { $name }, en annonçant { $le-guess }
}
move-keep = Conserver { $le-card }{ $ordered ->
    [1] , avec { $le-first } à piocher d'abord
   *[0] { "" }
}
move-other-guess = en annonçant { $le-guess }
move-other-order = l'autre ordre
advice = { $move }. { $why }
why-forced = Vous devez la jouer, car vous avez { $a-kept }.
why-princess = Votre autre carte est la Princesse, qui vous éliminerait.
why-seen = { $name } a vu votre { $card } : mieux vaut vous en défaire.
why-redraw = Vous troquez votre { $kept } contre une nouvelle carte.
why-showdown = Il vous reste { $a-kept } pour la fin de la manche.
why-shield = Elle vous protège, vous et votre { $kept }, jusqu'à votre prochain tour.
why-bluff = Vous conservez votre { $kept }, et les autres ne savent pas si la Comtesse était obligatoire.
why-keep = Vous conservez ainsi votre { $kept }.
why-known = Vous savez { $que-name } a { $a-card }.
why-guess-count = Avec { $count ->
    [one] { $count } exemplaire inconnu
   *[other] { $count } exemplaires inconnus
} et les coups déjà joués, cette annonce a { $percent } pour cent de chances de réussir.
why-guess-baron = { $name } a battu { $a-card }, et cette annonce a { $percent } pour cent de chances de réussir.
why-guess-countess = { $name } a joué la Comtesse, et cette annonce a { $percent } pour cent de chances de réussir.
why-guess-threat = À { $percent } pour cent, c'est la plus probable des cartes que votre { $kept } ne battrait pas en fin de manche.
why-baron-risk =
    { $lose ->
        [100] C'est perdu d'avance
       *[other] Le risque de perdre est de { $lose } pour cent
    }, mais vous n'avez pas mieux.
why-king-risk = Vous cédez votre { $kept }, mais vous connaîtrez la carte { $de-name }.
why-king-princess = Il faut donner la Princesse, car la jouer vous éliminerait.
why-no-guess = { $name } a un Garde, qu'on ne peut pas annoncer, mais vous conservez votre { $kept }.
why-baron = Votre { $kept } { $kind ->
    [sure] gagne à coup sûr.
    [safe] ne peut pas perdre, et a { $win } pour cent de chances de gagner.
   *[chancy] a { $win } pour cent de chances de gagner, et { $lose } pour cent de perdre.
}
why-king = { $name } { $percent ->
    [100] a
   *[other] a { $percent } pour cent de chances d'avoir
} mieux que { $le-kept } que vous donnez.
why-prince-princess = { $name } { $percent ->
    [100] a la Princesse, et sera hors jeu.
   *[other] a { $percent } pour cent de chances d'avoir la Princesse, et serait alors hors jeu.
}
why-prince = Vous conservez votre { $kept }, et { $name } perd une carte { $percent ->
    [100] plus forte.
   *[other] qui a { $percent } pour cent de chances d'être plus forte.
}
why-spy = { $blocks ->
    [1] Tant que vous restez en lice, l'Espionne { $de-name } ne rapporte pas de jeton.
   *[0] Elle rapporte un jeton si vous finissez la manche sans Espionne adverse en lice.
}
why-spy-prince = Vous défaussez ainsi votre Espionne. { why-spy }
why-chancellor = Vous voyez d'autres cartes, et pouvez toujours conserver votre { $kept }.
why-highest = C'est votre carte la plus forte.
why-useful =
    { $id ->
        [guard] Il vous permet une annonce à votre prochain tour.
        [handmaid] Elle pourra vous protéger à votre prochain tour.
        [spy] Jouée à votre prochain tour, elle peut rapporter un jeton.
       *[other] Votre carte plus forte va sous la pioche.
    }
whom-unknown = C'est sur { $name } que vous en savez le moins.
whom-special = { $name } { $why ->
   *[match-point] n'est qu'à un jeton de la victoire.
    [ahead] devance vos autres adversaires en jetons.
    [ahead-here] a le plus de jetons parmi vos adversaires encore en lice.
    [spy] est en passe d'obtenir le jeton de l'Espionne.
    [witness] a vu votre carte, et pourrait s'en servir contre vous.
}
whom-rather = { whom-special } Cela compte davantage que { $guesses ->
    [1] { $le-card } { $de-other }, probable à { $percent } pour cent.
   *[0] le léger avantage à viser { $other }.
}
not-obvious =
    Votre { $card } { $percent ->
        [100] éliminerait à coup sûr
       *[other] a { $percent } pour cent de chances d'éliminer
    } { $name }{ $why ->
        [risk] , mais le risque de vous éliminer est de { $lose } pour cent
        [seen] , mais vous laisse { $le-kept }, { $que-watcher } connaît
        [lower] , mais vous laisse seulement { $a-kept }
        [later] , mais cela peut attendre un tour
        [survive] , mais votre { $kept } risque moins tant qu'il reste d'autres cibles
        [score] , mais le score de la partie le déconseille
        [spy] , mais rapporte moins souvent le jeton de l'Espionne
       *[round] , mais gagne moins de manches
    }.
hint-against = { $Le-own } gagne { $percent } pour cent de ces manches, et { $le-card } { $against }.
why-priest = Vous découvrez la carte { $de-name }, et il vous reste un Garde pour l'annoncer.

review-coach = Meilleurs coups : le prochain tour instructif.
coach-none = Aucun tour n'offrait de coup nettement meilleur.
needs-seat = Cela dépend de ce que savait une personne. Tapez d'abord 7 pour choisir une place.
coach-turn = Tour instructif { $number } sur { $count }.

bad-request = Impossible de répondre à la requête de la ligne { $line } : { $cause }.
fault-long = elle dépasse { $limit } octets
fault-history = son historique n'est pas une manche possible qui finit quand cette place pioche
fault-hand = sa main ne correspond pas à son historique
fault-legal = elle propose un coup que les règles interdisent
arena-too-many = { $count } robots ne tiennent pas à une table de { $players }. Nommez-en moins, ou changez --players.
arena-rounds-or-matches = Indiquez --rounds ou --matches, mais pas les deux.
arena-starts = Lancement de { $rounds } { $matches ->
    [1] { $rounds ->
        [one] partie
       *[other] parties
    }
   *[0] { $rounds ->
        [one] manche
       *[other] manches
    }
}, avec la graine { $seed }.
arena-progress = Avancement : { $percent } pour cent.
arena-result = Le robot { $number }, { $name }, gagne à { $rate } pour cent. L'intervalle à 95 pour cent va de { $low } à { $high }.
arena-stopped = La série s'est arrêtée, car { $why }.
arena-forfeit = { $program } { $why ->
   *[start] n'est ni easy, ni standard, ni expert, ni coach, ni random, ni un programme qui démarre
    [hung] n'a pas répondu à temps, avec --timeout { $seconds }
    [ended] s'est terminé avant de répondre
    [illegal] a répondu { $answer }, qui n'est pas un coup permis
}
