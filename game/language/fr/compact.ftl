table-turn-compact = { $who ->
    [you] À vous
   *[other] À { $name }
}, manche { $round }. Reste { $count }.
notes-none-compact = Aucune note sûre.
note-above-compact = { $name } : plus que { $card }.
note-lacks-compact = { $name } : pas { $cards }.

move-compact = { $kind ->
   *[alone] { $card }
    [self] { $card } sur vous
    [target] { $card } sur { $name }
    [guess] Garde sur { $name }, annonce { $guess }
}
why-forced-compact = Obligatoire avec { $le-kept }.
why-princess-compact = Votre Princesse vous éliminerait.
why-seen-compact = À défausser : { $name } a vu votre { $card }.
why-redraw-compact = Nouvelle carte contre { $le-kept }.
why-showdown-compact = Conserve { $kept } pour la fin.
why-shield-compact = Protège { $le-kept } pour un tour.
why-bluff-compact = Conserve { $kept }. Peut sembler obligatoire.
why-keep-compact = Conserve { $kept }.
why-known-compact = { $name } a { $a-card }.
why-guess-count-compact = { $percent } pour cent : { $count } à découvrir.
why-guess-baron-compact = { $percent } pour cent : { $name } a battu { $a-card }.
why-guess-countess-compact = { $percent } pour cent : { $name } a joué la Comtesse.
why-guess-threat-compact = { $percent } pour cent : première menace finale pour { $le-kept }.
why-baron-risk-compact = { $lose ->
    [100] Perdu d'avance
   *[other] Perd : { $lose } pour cent
}. Rien de mieux.
why-king-risk-compact = Cède { $kept }, mais vous saurez la carte { $de-name }.
why-king-princess-compact = Cède la Princesse : la jouer vous élimine.
why-no-guess-compact = Conserve { $kept }. { $name } a un Garde : annonce impossible.
why-baron-compact = { $kept } gagne { $kind ->
    [sure] à coup sûr.
    [safe] : { $win } pour cent. Ne perd jamais.
   *[chancy] : { $win } pour cent. Perd : { $lose }.
}
why-king-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } pour cent :{ " " }
}{ $name } a mieux que votre { $kept }.
why-prince-princess-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } pour cent :{ " " }
}{ $name } a la Princesse, et sort.
why-prince-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } pour cent :{ " " }
}{ $name } perd mieux que votre { $kept }.
why-chancellor-compact = Montre d'autres cartes. Peut conserver { $kept }.
why-priest-compact = Montre la carte { $de-name }. Reste un Garde pour l'annoncer.
not-obvious-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } pour cent :{ " " }
}{ $card } éliminerait { $name }. Mais { $why ->
    [risk] vous sortez : { $lose } pour cent
    [seen] reste { $le-kept }, { $que-watcher } connaît
    [lower] reste seulement { $a-kept }
    [later] cela peut attendre un tour
    [survive] { $le-kept } risque moins avec d'autres cibles
    [score] le score le déconseille
    [spy] le jeton de l'Espionne s'éloigne
   *[round] gagne moins de manches
}.
hint-against-compact = Gagne ces manches : { $own } { $percent } pour cent, { $card } { $against }.
versus-spy-compact = Jeton d'Espionne : { $percent } pour cent, contre { $against }.
move-chance-compact = { $move } : { $percent } pour cent de gagner la manche{ $spy ->
    [1] , jeton d'Espionne { $token }
   *[0] { "" }
}.
coachs-own-compact = Coup conseillé.
coachs-chance-compact = Conseil : { $move } : { $percent } pour cent{ $spy ->
    [1] , jeton d'Espionne { $token }
   *[0] { "" }
}.
gap-knockout-compact = Élimination : { $percent } pour cent, contre { $against }.
gap-low-baron-compact = Baron sur { $name } perd { $percent ->
    [100] à coup sûr
   *[other] : { $percent } pour cent
}.
gap-high-baron-compact = { $percent } pour cent : { $card } bat { $name }.
gap-prince-compact = { $percent } pour cent : { $name } a la Princesse.
gap-showdown-compact = Conserve { $card } pour la fin.
gap-look-first-compact = Annoncer maintenant : { $percent } pour cent seulement.
gap-higher-card-compact = Conserve { $card }, qui vaut plus.
note-inaccuracy-compact = Avis : imprécis. Mieux : { $detail }
note-mistake-compact = Avis : une erreur. Mieux : { $detail }
coach-turn-compact = Leçon { $number } sur { $count }.
how-to-give-up-compact = Rien n'est joué. Tapez conseil pour la réponse, ou retour pour arrêter.

how-to-answer-compact = Tapez un numéro, un nom, ou aide.
how-to-read-compact = Entrée : la suite. 0 : la passer.
welcome-compact = Love Letter.{ $new ->
    [1] { " " }Pour apprendre : 6.
   *[0] { "" }
}
menu-custom-compact = Choisir niveau et table, jouer.
menu-saved-compact = Parties enregistrées, résultats.
menu-speech-compact = Test vocal, ou jouer à la voix.
menu-fast-compact = { setting-fast-play }{ $mention ->
    [1] { " " }Essayez.
   *[0] { "" }
}
setting-confirm-compact = Confirmation : { $value ->
   *[1] activée
    [0] désactivée
}.
setting-pauses-compact = Pause après un coup : { $value ->
   *[1] activée
    [0] désactivée
}.
setting-hold-compact = En ligne, attendre Entrée : { $value ->
    [1] oui
   *[0] non
}.
review-next-compact = { $unit ->
   *[turn] Tour suivant
    [line] Ligne suivante
}. Ou Entrée.
review-seat-compact = Changer de place, ou tout voir.
review-coach-compact = Meilleurs coups : le prochain.
saved-drills-compact = Exercices : le meilleur coup.
review-play-on-compact = S'entraîner d'ici.{ $running ->
    [1] { " " }Cette partie peut alors ne plus compter.
   *[0] { "" }
}
saved-part-compact = { $count ->
    [one] Une partie enregistrée.
   *[other] { $first } à { $last } sur { $count }, récentes d'abord.
}
review-start-compact = Début de partie.
review-end-compact = Fin de la partie.
review-no-round-compact = { $way ->
   *[next] Dernière manche.
    [previous] Première manche.
}
