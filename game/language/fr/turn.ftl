### The questions of a match, and why an answer is refused.

how-to-answer = Répondez par un numéro ou un nom. Tapez aide à tout moment.
ask-card = Quelle carte jouer ?
    .brief = Quelle carte ?
    .terse = Carte ?
card-choice = { $card }. { $effect }
    .brief = { $card }.
card-choice-idle = { $card }. Sans effet : les autres sont à l'abri.
    .brief = { $card }. Sans effet.
card-choice-self = Prince. Seulement sur vous : les autres sont à l'abri.
    .brief = Prince. Seulement sur vous.
card-choice-forced = Comtesse. Vous devez la jouer, car vous avez { $a-other }.
    .brief = Comtesse. Imposée par votre { $other }.
countess-free = Sans effet.
ask-target = { $card } sur qui ?
    .terse = Qui ?
yourself = Vous-même
target-choice = { $name }.
target-choice-known = { $name }, qui a { $a-card }.
    .brief = { $name }, avec { $card }.
ask-guess = Quelle carte annoncer pour { $name } ?
    .brief = La carte { $de-name } ?
    .terse = Annonce ?
guess-choice = { $card }, { $count ->
    [0] il n'en reste plus
    [1] il en reste { $une-card }
   *[other] il en reste { $count }
}.
    .brief = { $card }, { $count }.
card-choice-last = Chancelier. Sans effet : la pioche est vide.
    .brief = Chancelier. Sans effet.
ask-keep = Quelle carte conserver ?
    .terse = Conserver ?
ask-order = Quelle carte sera piochée d'abord ?
    .terse = D'abord ?
# With two long cards, "Conserver" or "Jouer" would take it past 40 characters.
ask-confirm = { $kind ->
    [keep] Conserver { $a-card } ?
    [order] Garder { $card }, { $guess } d'abord ?
   *[alone] Jouer { $a-card } ?
    [self] Jouer { $le-card } sur vous-même ?
    [target] Jouer { $le-card } sur { $name } ?
    [guess] Garde sur { $name }, annonce { $guess } ?
}
    .terse = { $kind ->
        [keep] Conserver { $card } ?
        [order] Garder { $card }, { $guess } d'abord ?
       *[alone] { $card } ?
        [nobody] { $card }, sans cible ?
        [self] { $card } sur vous ?
        [target] { $card } sur { $name } ?
        [guess] Garde sur { $name }, { $guess } ?
    }
confirm-play = Jouer la carte choisie.
confirm-keep = Conserver la carte choisie.
back = Retour.
princess-warning = Attention : ce coup défausse la Princesse et vous élimine de la manche.

press-enter = Appuyez sur Entrée pour continuer.
continue-opponents = Continuer le tour de table ?
    .terse = Continuer ?
continue-round = Continuer avec la manche { $round } ?
    .terse = Continuer ?
ask-out = Vous êtes hors jeu. Écouter la suite ?
    .terse = Écouter la suite ?
out-hear = Écouter la fin de la manche.
    .brief = Écouter.
out-skip = Passer au résultat.
    .brief = Passer.
ask-again = Une autre partie ?
again = Rejouer.
to-menu = Menu principal.
match-saved = Votre partie est enregistrée.
left-unsaved = Certaines de vos parties ou options n'ont pas pu être enregistrées.
match-unsaved = Vos derniers coups n'ont pas pu être enregistrés.

no-step-back = Il n'y a pas d'étape précédente.
chancellor-stays = Vous avez vu les cartes : impossible de reprendre le Chancelier.
card-not-held = Vous n'avez pas { $le-card }. Choisissez { $options }.
countess-forced = Vous ne pouvez pas jouer { $a-card } avec la Comtesse en main. C'est elle qu'il faut jouer.
not-a-card = Aucune carte ne s'appelle { $typed }. Choisissez { $options }.
card-first = Nommez d'abord la carte à jouer : { $options }.
not-a-player = Personne ne s'appelle { $typed }. Choisissez { $options }.
no-such-seat = La place { $number } n'existe pas. Choisissez { $options }.
no-such-rank = Aucune carte n'a le numéro { $number }. Choisissez { $options }.
target-self = { $Le-card } ne se joue pas sur vous-même. Choisissez { $options }.
target-out = { $name } est hors jeu pour cette manche. Choisissez { $options }.
target-protected = Une Servante protège { $name }. Choisissez { $options }.
target-none = Les autres sont à l'abri : { $le-card } n'a pas de cible. Tapez seulement { $card } pour jouer cette carte sans effet.
takes-no-target = { $Le-card } ne se joue sur personne. Tapez seulement { $card }.
guess-guard = Un Garde ne peut pas annoncer le Garde. Annoncez une autre carte, { $spy ->
   *[0] de 2 à 8
    [1] 0 ou de 2 à 9
}.
too-many-words = { $typed } est en trop dans ce coup : rien n'a été joué. Retapez-le sans ce mot.
move-in-doubt = Rien n'a été joué, car cette ligne contient { $typed }. Indiquez seulement le coup voulu.
two-readings = Cela peut vouloir dire { $one }, ou { $other }. Tapez le coup voulu.
reading = { $card }{ $aimed ->
    [1] { " " }sur { $own ->
        [1] vous-même
       *[0] { $name }
    }
   *[0] { "" }
}{ $guesses ->
    [1] { " " }en annonçant { $le-guess }
   *[0] { "" }
}
not-among = Vous n'avez pas { $de-card } { $kept ->
    [1] à remettre
   *[0] à conserver
}. Choisissez { $options }.
keep-how = Nommez seulement la carte à conserver, puis celle qui sera piochée d'abord. Choisissez { $options }.
any-card = une carte de { $least }, { $lowest }, à { $most }, Princesse
option = { $number } pour { $name }

help-card = Tapez le numéro ou le nom d'une carte, ou un coup entier, comme garde { $name } prince.
help-target = Tapez le numéro ou le nom de la personne visée, ou retour pour changer de carte.
help-guess = Tapez le numéro ou le nom de la carte que vous croyez être la sienne, ou retour.
help-keep = Tapez le numéro ou le nom de la carte à conserver. Les autres vont sous la pioche. Vous pouvez ajouter celle qui sera piochée d'abord.
help-order = Les deux vont sous la pioche. Tapez le numéro ou le nom de celle du dessus, ou retour.
help-confirm = Tapez 1 ou oui pour jouer la carte, 0 ou non pour changer de coup.
help-confirm-keys = Appuyez sur Entrée pour jouer la carte, ou sur Retour arrière pour changer de coup.
help-match =
    main, ou m : vos cartes. score, ou s : les jetons de tout le monde.
    table, ou t : qui est en lice, et les défausses. Ajoutez un nom pour une seule personne.
    inconnues, ou i : les cartes que vous n'avez pas vues. notes, ou v : ce que vous savez de chaque main, et qui a vu la vôtre.
    probas, ou p : les cartes les plus probables des autres. conseil : un bon coup. pourquoi, ou w : le conseil en détail. et si, puis un coup : ce qu'il vaut. astuces : comment bien jouer.
    historique, ou h : la manche jusqu'ici. Ajoutez un numéro pour une manche précédente. Vous pouvez aussi demander : pourquoi c'est arrivé, ou pourquoi j'ai perdu.
