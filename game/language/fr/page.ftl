### The browser page.

page-title = Love Letter
page-needs-script = Cette page a besoin de JavaScript.
page-about = Un jeu de cartes rapide, de déduction et de chance, pour 2 à 6 personnes. Avec une seule carte en main, tentez d'éliminer les autres ou de finir avec la plus forte. Il se joue à l'oreille aussi bien qu'à l'écran.
page-rules-link = Comment jouer
page-games-heading = Vos parties en cours
page-past-heading = Vos parties passées
page-past-limit = Ouvrez-en une pour la revoir, ou pour enregistrer sa transcription ou son fichier. La page n'en retire aucune sans votre demande.
page-past-game = Une partie passée
page-forget = Retirer
page-forget-this = Retirer :
page-ask-forget = Retirer définitivement cette partie du navigateur ?
page-forgotten = La partie est retirée.
page-solo-title = Contre { $names }, manche { $round }
page-taken-back-title = Avec { $names }. L'originale, jusqu'à l'annulation d'un coup à la manche { $round }.
page-table-title = { $watching ->
    [1] Dans le public de la table { $code }
   *[0] Votre place à la table { $code }
}
page-join-heading = Rejoindre des amis
page-name = Votre pseudo
page-code = Code de la table, en trois mots
page-need-code = Tapez d'abord le code de la table. L'hôte le connaît.
page-join = Rejoindre la table
page-watch = Observer seulement
page-new-heading = Ouvrir une table
page-edition = Édition
page-edition-classic = Classique
page-edition-2019 = 2019
page-classic = Classique : 16 cartes, 4 places
page-2019 = 2019 : vingt et une cartes, 6 places
page-players = Nombre de places, la vôtre comprise
page-level = Niveau des robots
page-easy = Facile
page-standard = Standard
page-expert = Expert
page-solo = Jouer contre des robots
page-host = Inviter des amis
page-connecting = Connexion en cours.
page-no-server = Le serveur ne répond pas. Vérifiez que le jeu de l'hôte est lancé, puis réessayez.
page-no-storage = Ce navigateur ne conserve pas vos parties : recharger ou fermer la page vous fera perdre votre place. Pour les garder, autorisez ce site à stocker des données.
page-storage-low = Il reste peu d'espace pour vos parties dans ce navigateur. Rien n'est retiré sans votre demande. Pour en libérer, enregistrez vos parties passées, puis retirez-les.
page-storage-full = Le stockage de ce navigateur est plein : recharger ou fermer la page vous fera perdre vos derniers coups et vos dernières parties. Pour les garder, libérez de l'espace sur l'écran d'accueil.
page-save-all = Enregistrer toutes les parties passées
page-archived = Vos parties passées sont en cours d'enregistrement dans un fichier ZIP. Quand vous l'aurez, vous pourrez appuyer sur Retirer les parties enregistrées.
page-remove-saved = Retirer les parties enregistrées
page-ask-remove-saved = Vérifiez que le fichier ZIP est dans vos téléchargements. Retirer définitivement ces parties du navigateur ?
page-removed-saved = Les parties enregistrées sont retirées.
page-save-match = Enregistrer cette partie
page-offer-temporary = Ce lien est temporaire, et la copie de la partie dans ce navigateur disparaît avec lui. Pour la garder dans un fichier, choisissez Enregistrer cette partie.
page-offer-storage = Ce navigateur n'a plus ou presque plus d'espace pour vos parties. Pour garder celle-ci dans un fichier, choisissez Enregistrer cette partie.
page-not-stored = Cela n'est pas conservé pour cette partie. Sa transcription contient tout ce qui vous a été dit.
page-file-heading = Revoir une partie enregistrée
page-open-record = Ouvrir le fichier d'une partie
page-not-record = Ce n'est pas le fichier d'une partie. Le nom d'un tel fichier se termine par .jsonl.
page-file-unreadable = Le navigateur n'a pas pu lire ce fichier.

page-your-turn = À vous
page-continue = Continuer
page-how-to-choose = Appuyez sur Entrée pour les choix, et parcourez-les avec les flèches.
page-card = Choisissez une carte
page-target = Choisissez qui viser
page-guess = Devinez sa carte
page-play = Jouer la carte choisie
page-hint = Conseil
page-keep-card = Choisissez la carte à conserver
page-order = Choisissez laquelle des autres sera piochée d'abord
page-keep = Conserver la carte choisie
page-need-order = Choisissez laquelle sera piochée d'abord.
page-need-card = Choisissez d'abord une carte.
page-need-target = Choisissez d'abord qui viser.
page-need-guess = Choisissez d'abord la carte à annoncer.
page-yes = Oui
page-no = Non
page-on-its-way = Votre dernière réponse est encore en route.
page-too-soon = Rien d'autre n'a été joué, car c'est un nouveau tour.
page-unsent = Rien n'a été envoyé, faute de connexion.
page-move-lost = Votre coup n'est pas arrivé : rien n'a été joué.
page-answer-lost = Votre dernière réponse n'est pas arrivée.
page-chat-lost = Votre message n'est pas arrivé. Il est de retour dans le champ du tchat.
page-command-lost = Votre commande est restée sans réponse.

page-ask-heading = Demander
page-query-hand = Main
page-query-table = Table
page-query-score = Score
page-query-notes = Notes
page-query-history = Historique
page-query-repeat = Répéter
page-key = Alt { $letter }
page-no-match = Aucune partie n'a encore commencé.
page-command = Commande, comme probas, inconnues ou aide
page-ask = Demander
page-help-turn = { $keeps ->
    [1] Choisissez la carte à conserver, et laquelle des autres sera piochée en premier. Activez ensuite Conserver la carte choisie.
   *[0] Choisissez une carte et, s'il le faut, qui viser et quoi annoncer. Activez ensuite Jouer la carte choisie.
}
page-plays-nothing = Rien n'a été joué. Ce champ sert aux commandes, comme aide. Pour jouer, choisissez une carte et activez { $keeps ->
    [1] Conserver la carte choisie
   *[0] Jouer la carte choisie
}.

page-you = Vous
page-pile = Pioche
page-face-up = Face visible
page-mark-turn = Joue
page-mark-protected = À l'abri
page-mark-out = Hors jeu
page-mark-away = Hors ligne
page-mark-winner = Gagne

page-table = Table
page-is-away = { $name } est hors ligne{ $state ->
   *[in] { "" }
    [protected] , et à l'abri
    [out] , et hors jeu
}. { $discards }
page-notes = Notes personnelles
page-history = Historique de la manche

page-friends = Amis
page-friend = { $watching ->
    [1] Dans le public : { $who }.
   *[0] À la table : { $who }.
}
page-awaited = { $name } est hors ligne.
page-stood-in = Un robot joue pour { $name }.
page-you-stood-in = Un robot joue pour vous.
page-take-back = Reprendre votre place
page-stand-in = Remplacer { $name } par un robot
page-sit = Demander la place { $de-name }
page-sit-free = Prendre une place libre
page-asking = { $name } demande une place.
page-agree = Donner la place à { $name }
page-refuse = Refuser la place à { $name }
page-nudge = Relancer { $name }
page-nudged = { $name } a reçu une relance.
page-qr = Le lien en code QR, à scanner avec un téléphone
page-remove = Exclure { $name }
page-spell = Épeler le code
page-mute = Couper le tchat
page-unmute = Rétablir le tchat
page-lock = Verrouiller la table
page-unlock = Déverrouiller la table
page-table-code = Code de la table :
page-link = Lien :
page-copy = Copier le lien
page-share = Partager le lien
page-copied = Le lien est copié.
page-copied-instead = Ce navigateur ne sait pas partager : le lien est copié.
page-not-copied = Ce navigateur a refusé de le copier. Le lien est dans la barre d'adresse.
page-chat-heading = Tchat
page-chat = Message pour le tchat
page-send = Envoyer

page-more = Cette partie
page-save = Enregistrer la transcription
page-save-record = Enregistrer le fichier de la partie
page-save-earlier-record = Enregistrer le fichier de la partie précédente
page-door = Accueil
page-leave = Quitter la table
page-ask-leave = Renoncer définitivement à votre place ?
page-ended = Vous n'êtes plus à la table
page-go-back = Retourner à votre place

page-settings = Rythme et sons
page-fast = Jeu rapide : verbosité minimale, aucune pause, et des sons
page-verbosity = Verbosité
page-normal = Normale
page-brief = Brève
page-terse = Minimale
page-pauses = Pause après votre coup
page-sounds = Sons
page-volume = Volume des sons
page-learn-sounds = Découvrir les sons

page-rules = Comment jouer
page-goal = Qui gagne une manche reçoit un jeton et commence la suivante. Pour gagner, il faut 4 jetons à quatre, 5 jetons à trois et 7 jetons à deux, sauf autre choix de l'hôte.
page-rules-2019 = L'édition 2019
page-goal-2019 = Pour gagner, il faut 3 jetons à cinq ou six, 4 jetons à quatre, 5 jetons à trois et 6 jetons à deux.
page-cards = Les cartes
page-card-heading = { $card }, valeur { $rank }, { $count ->
    [one] 1 exemplaire
   *[other] { $count } exemplaires
}

page-trial = Trouvez un meilleur coup
page-stop-trial = Arrêter
page-review = Revoir cette partie
page-reviewing = Relecture
page-too-long-to-review = Le fichier de cette partie dépasse { $limit } caractères, la limite pour une relecture sur cette page. Ouvrez-le plutôt dans le jeu installé.
page-answer = Répondre
review-over = La relecture est terminée.

page-where-settings = Les réglages sont plus bas sur cette page, sous le titre Rythme et sons.
page-where-language = Les langues sont plus bas sur cette page, sous le titre Langue.
page-where-menu = Cette page n'a pas de menu. Pour revenir à l'accueil, activez Accueil ou le bouton Précédent du navigateur.
page-where-practice = Exercices et Progrès sont à l'accueil, sous Entraînement.
page-practice-heading = Entraînement
page-drills = Exercices
page-progress = Progrès
page-find-best = Trouvez le meilleur coup
page-ask-progress = Et maintenant ?
page-save-annotated = Enregistrer la partie commentée
page-annotated-saved = La partie commentée est prête. Cherchez love-letter.html dans vos téléchargements.
ask-working-on-page = Patientez :

always-saved-on-page = Chaque coup est enregistré aussitôt. Pour continuer plus tard, choisissez cette partie à l'accueil.
continue-opponents-on-page = Continuer le tour de table ?
    .terse = Continuer ?
help-always-on-page = règles : comment jouer. Ajoutez le nom d'une carte pour son détail. glossaire : le sens d'un mot. répéter : ce qui vient d'être dit.
help-choices-on-page = Activez le bouton de votre choix.
help-pause-on-page = Activez Continuer pour poursuivre.
help-lobby-on-page = Lancez la partie quand vous voulez. D'ici là, vos amis peuvent vous rejoindre. Vous pouvez aussi taper un changement, comme sans robots ou jouer en 2 jetons.
help-rematch-on-page = Vous pouvez demander une revanche, et tout le monde l'entendra. C'est l'hôte qui lance la partie.
help-review-on-page = Activez Continuer pour avancer, ou un autre bouton pour aller ailleurs.
only-continue-on-page = { $typed } ne fait rien pendant cette pause. Activez Continuer, ou tapez aide.
how-to-give-up-on-page = Rien n'est joué. Pour la réponse, activez Conseil.
needs-seat-on-page = Cela dépend de ce que savait un joueur. Choisissez d'abord une place.
notice-you-still-stood-in-on-page = Un robot joue pour vous. Pour rejouer, activez Reprendre votre place.
