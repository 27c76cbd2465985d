### The sound effects: their settings, and the menu that teaches them.

setting-sounds = Sons : { $value ->
    [1] activés
   *[0] désactivés
}.
setting-sound-volume = Niveau des sons : { $value } pour cent.
setting-learn-sounds = Découvrir les sons.
sounds-failed = { $no_device ->
    [1] Aucune sortie audio n'a pu être ouverte : le jeu continue sans les sons.
   *[0] Le lecteur de sons est en panne : le jeu continue sans les sons.
}

sounds-are-placed = En cours de partie, vos sons viennent du centre, et ceux des autres vont de gauche à droite, dans l'ordre du jeu.
ask-sound = Quel son écouter ?
sound-of-card = { $card }.
other-sounds = Autres sons.
sound-of = { $id ->
   *[turn] À vous.
    [hit] Touché. Quelqu'un d'autre est hors jeu.
    [miss] Raté. Un Garde qui échoue, ou un Baron à égalité.
    [out] Vous êtes hors jeu.
    [win] Victoire. Une fois pour une manche, deux fois pour la partie.
    [lose] Défaite. Une fois pour une manche, deux fois pour la partie.
    [chat] Message du tchat.
    [arrival] Quelqu'un arrive.
    [refusal] Refus. Le jeu n'accepte pas votre réponse.
}
sound-is = { $id ->
   *[guard] Garde : deux coups à la porte.
    [priest] Prêtre : une cloche.
    [baron] Baron : un roulement de tambour.
    [handmaid] Servante : un souffle.
    [prince] Prince : un sifflement qui monte.
    [king] Roi : un cor, bref puis long.
    [countess] Comtesse : un trille.
    [princess] Princesse : une boîte à musique.
    [spy] Espionne : un chuchotement.
    [chancellor] Chancelier : trois coups sur du bois, qui descendent puis remontent.
    [turn] À vous : deux notes qui montent.
    [hit] Touché : tambour et cymbale.
    [miss] Raté : une petite chute.
    [out] Hors jeu : une longue chute.
    [win] Victoire : une fanfare qui monte.
    [lose] Défaite : trois notes graves qui descendent.
    [chat] Tchat : trois bulles.
    [arrival] Arrivée : une sonnette.
    [refusal] Refus : un bref bourdonnement.
}
