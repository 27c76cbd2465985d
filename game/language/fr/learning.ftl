### Comparing moves, the ideas behind them, and the score.

no-turn-yet = Vous n'avez pas encore joué dans cette manche : il n'y a pas de coup à commenter.
explanation =
    { $move }{ $played ->
        [1] , comme vous l'avez joué
       *[0] { "" }
    }. { $why }
versus-level =
    { $played ->
        [1] Votre coup était aussi bon
       *[0] Aussi bon
    } : { $move }.
versus-round =
    { $fewer ->
        [1] Ce coup gagne pourtant moins de manches, { $percent } pour cent
       *[0] Gagne { $percent } pour cent des manches
    } ; { $played ->
        [1] votre coup,{ " " }
       *[0] { "" }
    }{ $move }, { $against }.
versus-spy = Le jeton de l'Espionne : { $percent } pour cent, contre { $against }.
should-i =
    { $good ->
        [1] Oui.
       *[0] Non.
    } { $why }
move-chance =
    { $move } : { $percent } pour cent de chances de gagner la manche{ $spy ->
        [1] , et { $token } pour le jeton de l'Espionne
       *[0] { "" }
    }.
coachs-own = C'est le coup conseillé.
coachs-chance =
    Le coup conseillé, { $move } : { $percent } pour cent{ $spy ->
        [1] , et { $token } pour le jeton de l'Espionne
       *[0] { "" }
    }.
gap-level = Les deux se valent.
gap-score = C'est le score de la partie qui décide.
gap-score-target = Le score décide : { whom-special }
gap-spy-token = C'est le jeton de l'Espionne qui décide.
gap-knockout = L'élimination a { $percent } pour cent de chances, contre { $against }.
gap-survive = Votre { $card } risque moins tant qu'il reste d'autres cibles.
gap-threat = { $Le-card } serait la plus grande menace.
gap-princess = Défausser la Princesse vous élimine.
gap-sure-thing = Il élimine { $name } à coup sûr.
gap-low-baron =
    Le Baron sur { $name } { $percent ->
        [100] perdrait à coup sûr
       *[other] a { $percent } pour cent de risques de perdre
    }.
gap-likeliest =
    Cette annonce a { $percent } pour cent de chances, { $against ->
        [0] et l'autre aucune
       *[other] contre { $against }
    }.
gap-spy = Votre Espionne ne rapporte un jeton qu'une fois défaussée.
gap-seen = { $name } a vu votre { $card }.
gap-high-baron = Votre { $card } a { $percent } pour cent de chances de battre { $name }.
gap-prince = { $name } a { $percent } pour cent de chances d'avoir la Princesse.
gap-king = Avec le Roi, { $name } connaîtrait votre carte.
gap-showdown = Vous conservez votre { $card } pour la fin de la manche.
gap-handmaid = Elle vous protège pendant un tour.
gap-look-first = Annoncer maintenant n'a que { $percent } pour cent de chances.
gap-higher-card = Vous conservez votre { $card }, qui vaut plus.
idea-princess = Ne défaussez jamais la Princesse.
idea-sure-thing = Saisissez une élimination certaine.
idea-low-baron = Avec une carte faible, le Baron perd.
idea-likeliest = Annoncez la carte la plus probable : comptez les défausses.
idea-spy = Jouez l'Espionne avant les autres.
idea-seen = Défaites-vous d'une carte que quelqu'un a vue.
idea-high-baron = Avec une carte forte, jouez votre Baron.
idea-prince = Avec le Prince, visez qui a sans doute la Princesse.
idea-king = Le Roi dévoile votre carte : gardez-le en main.
idea-showdown = À votre dernier tour, conservez la carte la plus forte.
idea-handmaid = La Servante vaut mieux qu'un coup hasardeux.
idea-look-first = Regardez avec le Prêtre avant d'annoncer.
idea-higher-card = Dans le doute, jouez la carte la plus faible.
the-idea = À retenir : { $idea }
find-better = Vous avez joué { $move }. Trouvez mieux.
find-best = Trouvez le meilleur coup.
how-to-give-up = Rien n'est joué. Pour la réponse, tapez conseil. Pour arrêter, tapez retour.
move-found = Bien vu.
move-missed = Il y avait mieux.
continue-mistakes =
    Continuer{ $last ->
        [1] { "" }
       *[0] { " " }au tour suivant
    } ?
play-score = Votre jeu vaut { $score } sur 100, même si une seule partie dit peu de chose.
    .brief = Votre jeu : environ { $score } sur 100.
    .terse = Jeu : environ { $score }.
play-score-levels =
    { $lower ->
        [easy] Les bots faciles font { $easy }, et les bots standard { $standard }.
       *[standard] Les bots standard font { $standard }, et les experts { $expert }.
    }
    .brief = { $lower ->
        [easy] Facile { $easy }, standard { $standard }.
       *[standard] Standard { $standard }, expert { $expert }.
    }
    .terse = { "" }
luck =
    { $luck ->
        [kind] Les cartes vous ont souri.
       *[fair] La chance était partagée.
        [unkind] Les cartes ne vous ont pas souri.
    }
