### Single keys, and the keys that step back through what was said.

help-keys =
    Un chiffre répond aussitôt. Entrée joue, ou liste les choix. Retour arrière revient d'une étape.
    m : main. t : table. s : score. i : cartes inconnues. v : vos notes. h : historique.
    p : probabilités. b : bon conseil. w : pourquoi. e : explication des règles. r : répéter. q : enregistrer et quitter.
    Virgule et point-virgule : parcourir ce qui a été dit. Inférieur et supérieur : la première et la dernière ligne.
    Dollar et astérisque, ou les crochets : choisir de parcourir le jeu, le tchat ou tout.
    Parenthèse fermante et égal : ralentir et accélérer la parole.
    Deux-points : ouvrir une ligne pour taper un mot, comme aide, options, ou dire et un message.
key-unused = { $key } ne fait rien ici. Pour taper un mot, appuyez sur deux-points. Pour la liste des touches, sur point d'interrogation.
not-played = Rien n'est joué, { $why ->
   *[refusal] car une de ces touches ne convenait pas. Vérifiez d'abord le coup.
    [turn] car ces touches sont arrivées avant que vous entendiez votre tour. Appuyez sur r pour l'entendre.
    [one] car 1 désignait peut-être une place. Appuyez sur o pour jouer.
}
line-opened = Tapez, puis Entrée.
line-closed = Annulé.

scroll-edge = { $later ->
    [1] Rien après.
   *[0] Rien avant.
}
scroll-list = { $list ->
   *[all] Tout
    [game] Jeu
    [chat] Tchat
}, { $count ->
    [0] vide
   *[other] { $count }
}.
rate-short = Débit { $value }.
rate-not-ours = Ces touches règlent la voix du jeu, qui est désactivée. Votre lecteur d'écran a ses propres touches.

fast-play-on =
    Jeu rapide activé : touches directes, verbosité minimale, aucune pause, et des sons.
    Tapez la carte, la place et l'annonce, puis Entrée. Ainsi 1, 2, 5, Entrée joue un Garde sur la place 2, en annonçant le Prince.
    Entrée seule liste les choix, et Retour arrière revient d'une étape. m donne votre main, t la table et s le score.
    La virgule remonte dans ce qui a été dit. Avant de taper un mot, appuyez toujours sur deux-points. Le point d'interrogation liste toutes les touches.
fast-play-off = Jeu rapide désactivé. Vos options précédentes sont rétablies.
lesson-plainly = Les leçons se font en lignes entières, avec des phrases complètes et des pauses.
