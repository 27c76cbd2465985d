### Learning to play.

lesson-welcome =
    Cette partie guidée contre Alice et Judy dure deux courtes manches, et n'est pas enregistrée. Pour découvrir seulement l'Espionne et le Chancelier, tapez nouvelles cartes. Pour progresser, tapez astuces ou exercices.
    Il y a 16 cartes. Leur valeur va de 1, pour le Garde, à 8, pour la Princesse.
    Vous avez une carte en main. À votre tour, vous en piochez une deuxième et jouez l'une des deux.
    Pour gagner une manche, soyez la dernière personne en lice, ou ayez la carte la plus forte quand la pioche est vide.
lesson-priest =
    Leçon 1 sur 8. Le Prêtre vous montre la carte de quelqu'un. Le numéro d'une carte est toujours sa valeur.
    À tout moment, tapez main pour entendre vos cartes, ou répéter pour tout réentendre.
lesson-guard =
    Leçon 2. Avec le Garde, vous visez quelqu'un et annoncez une carte. Si c'est la sienne, vous l'éliminez. On ne peut pas annoncer le Garde.
    Vous avez vu la carte d'Alice, et le jeu s'en souvient pour vous : tapez notes.
lesson-handmaid =
    Leçon 3. La Princesse est la carte la plus forte, mais si vous la défaussez, vous êtes hors jeu.
    La Servante vous met à l'abri pour un tour. Tapez table pour savoir qui est en lice, et qui a joué quoi.
lesson-baron =
    Leçon 4. Le Baron compare votre autre carte à celle de quelqu'un. La personne qui a la plus faible est hors jeu.
    Tapez inconnues pour entendre les cartes que Judy peut avoir. Aucune ne bat votre Princesse.
lesson-countess =
    Leçon 5. La Comtesse ne fait rien, mais vous devez la jouer si vous avez aussi un Prince ou le Roi.
    Chaque manche gagnée vaut un jeton. Tapez score pour les compter.
lesson-prince =
    Leçon 6. Le Prince oblige quelqu'un à défausser sa carte et à repiocher. Vous pouvez vous viser vous-même.
    Tapez historique pour réentendre la manche, ou règles prince pour le détail de cette carte.
lesson-king =
    Leçon 7. Le Roi échange votre autre carte contre celle de quelqu'un. Vous connaissez donc sa carte, et réciproquement.
    Un coup entier tient sur une ligne, et il est alors joué aussitôt.
lesson-alone = Dernière leçon. Vous connaissez la carte de Judy : à vous de gagner la manche. Vos notes vous aideront.
lesson-new-cards = L'édition 2019 compte vingt et une cartes, dont deux nouveaux personnages. Le Roi, la Comtesse et la Princesse passent à 7, 8 et 9.
lesson-spy =
    L'Espionne vaut 0, et ne fait rien sur le moment. Si personne d'autre n'en a joué et que vous êtes encore en lice en fin de manche, vous recevez un jeton.
    Quand l'Espionne est dans la liste, 0 la désigne. Pour revenir en arrière, tapez retour.
lesson-chancellor = Le Chancelier fait piocher deux autres cartes. Vous en conservez une sur les trois, et le reste va sous la pioche.
lesson-keep = Personne ne voit ce que vous remettez, et ce n'est pas une défausse. Vos notes retiendront où sont ces cartes.
lesson-new-cards-done = Cela fait un jeton pour la manche, et un pour l'Espionne. Pour jouer à cette édition, choisissez 2 au menu principal, puis un niveau, puis 9.
continue-lessons = Continuer ?
lesson-task = { $lesson ->
   *[priest] Jouez le Prêtre sur Alice : tapez 2 et appuyez sur Entrée, puis suivez les questions.
    [guard] Jouez le Garde sur Alice, et annoncez le Roi.
    [handmaid] Conservez la Princesse, et jouez la Servante.
    [baron] Jouez le Baron sur Judy.
    [countess] Jouez la Comtesse.
    [prince] Tentez votre chance : jouez le Prince sur Alice.
    [king] Tapez roi judy.
    [alone] Vous avez donné votre Baron à Judy : jouez donc le Garde sur Judy, et annoncez le Baron.
    [spy] Jouez l'Espionne.
    [chancellor] Jouez le Chancelier.
    [keep] Conservez la Princesse, et remettez les autres dans l'ordre de votre choix.
}
lesson-again = Ce coup est permis, mais la leçon en demande un autre. { $task }
lesson-done = Vous connaissez les huit cartes. En cours de partie, tapez aide pour réentendre les commandes. Pour les deux autres cartes de l'édition 2019, tapez maintenant nouvelles cartes.
continue-menu = Continuer vers le menu principal ?
