usage-diagnose = love-letter diagnose vérifie ce que vous entendez, et enregistre un rapport que vous pouvez envoyer. Ses options :
speech-diagnose = Créer un rapport. Il vérifie ce que vous entendez, pour aider à résoudre un problème.
diagnose-intro =
    Le jeu va vérifier ce que vous entendez, et noter vos réponses dans un rapport. Comptez dix minutes, mais vous pouvez terminer avant.
    Le rapport donne aussi les versions de vos logiciels, vos options de parole et le type de vos appareils audio.
    Il ne contient ni nom, ni message, ni chemin de fichier, et le jeu ne l'envoie nulle part.
continue-diagnose = Continuer ?
waiting-for-check = Attente :
check-number = Test { $number } sur { $count }.
ask-start-check = Lancer ou passer ?
answer-start = Lancer.
ask-check = Oui, non, passer ?
answer-yes = Oui.
answer-no = Non.
answer-skip = Passer. Vous n'avez pas essayé, ou vous ne savez pas.
answer-redo = Refaire ce test.
answer-finish = Terminer maintenant, avec les réponses déjà données.

check-download = Le jeu a-t-il démarré sans difficulté avec SmartScreen ou l'antivirus ?
check-start = À l'ouverture du jeu, avez-vous entendu ses premiers mots en moins de dix secondes ?
check-once = Chaque phrase est-elle dite une seule fois ?
check-count-intro = Le jeu va compter de un à dix. N'appuyez sur aucune touche avant sa question.
check-count = Avez-vous entendu les dix nombres ?
sample-count-start =
    Un.
    Deux.
    Trois.
    Quatre.
    Cinq.
    Six.
    Sept.
    Huit.
sample-count-end =
    Neuf.
    Dix.
check-long-line-intro = Voici une longue phrase, dont le dernier mot est Princesse.
check-long-line = Avez-vous entendu la longue phrase en entier, sans mot coupé en deux ?
sample-long-line = Cette phrase est plus large que la plupart des fenêtres, et porte sa lettre par les couloirs du palais, par ses escaliers, ses cours et ses jardins, jusque dans les mains de la Princesse.
check-interrupt-intro = La longue phrase va revenir. Appuyez sur Échap pendant qu'elle est dite, puis répondez oui si la parole s'est arrêtée.
check-interrupt = Une touche a-t-elle arrêté la parole ?
check-arrows = Avant de répondre, appuyez sur Tab, puis sur les flèches haut et bas. Chaque choix est-il lu en entier ?
check-editing = Avant de répondre, tapez des lettres jusqu'à passer à la ligne, puis effacez-les avec Retour arrière. La question est-elle intacte ?
check-braille = Si vous avez une plage braille : la question y est-elle, et Contrôle P montre-t-il la ligne précédente ?
check-background-intro = Une fois le test lancé, passez à une autre fenêtre, et revenez quand vous entendez le jeu, ou après vingt secondes.
check-background = Dans l'autre fenêtre, avez-vous entendu la phrase de test ou un carillon ?
check-lock-intro = Une fois le test lancé, verrouillez l'ordinateur avec Windows L. Attendez vingt secondes, puis déverrouillez-le.
check-lock = Le jeu s'est-il tu pendant le verrouillage, et a-t-il parlé après le déverrouillage ?
check-voice-intro = La voix du jeu va dire la phrase de test. Votre lecteur d'écran la dira peut-être aussi.
check-voice = Avez-vous entendu la voix du jeu ?
check-rate-intro = La voix du jeu va redire la phrase de test, plus vite.
check-rate = La voix du jeu était-elle plus rapide la seconde fois ?
check-sounds-intro = Un carillon va sonner deux fois. Mieux vaut un casque.
check-sounds = Le carillon est-il venu de gauche, puis de droite ?
check-round = Si vous avez joué une manche : avez-vous entendu chaque pioche, chaque coup et chaque question ?
check-fast-play = Si vous avez essayé le jeu rapide : les touches seules marchaient-elles, et suiviez-vous la parole malgré les sons ?
check-resume = Si vous avez fermé la fenêtre en pleine partie : Reprendre vous a-t-il ramené au même point ?
check-hosting = Si vous avez ouvert une table : avez-vous pu répondre au pare-feu, et quelqu'un a-t-il pu vous rejoindre ?
check-listening = Si vous avez parlé au jeu : vous a-t-il compris ?
check-failure = Si le jeu a déjà échoué : l'erreur a-t-elle été dite, et est-elle restée jusqu'à l'appui d'une touche ?

report-saved = Le rapport est enregistré sous le nom { $file }. Pour l'envoyer, copiez son texte dans un message, ou joignez le fichier.
report-unsaved = Le rapport n'a pas pu être enregistré : { $cause }.
ask-copy-report = Le copier plutôt ?
report-not-copied = Il n'y a pas de presse-papiers ici.

report-name = Rapport Love Letter { $when }
report-game = Love Letter { $version }, avec Python { $python }. Installé { $installation ->
    [download] par le téléchargement pour Windows
    [store] avec le Python du Microsoft Store
   *[python] avec Python
}.
report-system = Système : { $system ->
    [win32] Windows
    [darwin] macOS
   *[linux] Linux
} { $version }{ $arm ->
    [1] , sur un processeur ARM.
   *[0] .
}
report-console = Console : { $kind ->
    [pipes] aucune, car l'entrée ou la sortie est redirigée
    [conhost] hôte de la console Windows, { $columns } colonnes sur { $rows } lignes
    [windows-terminal] Terminal Windows { $version }, { $columns } colonnes sur { $rows } lignes
   *[other] un terminal de { $columns } colonnes sur { $rows } lignes
}.
report-reader = Lecteur d'écran : { $found ->
    [0] aucun trouvé
   *[1] { $name } { $version }
}{ $heard ->
    [once] . Il a dit la phrase de test une fois.
    [twice] . Il a dit la phrase de test deux fois.
   *[unasked] .
}
report-version-unknown = (version inconnue)
report-devices = { $input ->
   *[0] Sorties audio
    [1] Entrées audio
} : { $count }.
report-device = Appareil { $number } : { $kinds }.
report-device-kind = { $kind ->
    [speakers] haut-parleurs
    [headphones] casque
    [headset] mains libres
    [microphone] micro
    [bluetooth] Bluetooth
    [usb] USB
    [display] écran
    [internal] intégré
    [virtual] virtuel
   *[other] type inconnu
}
report-devices-unknown = La liste des appareils audio n'a pas pu être obtenue.
report-errors = Erreurs de parole et de son depuis le lancement : { $count ->
    [0] aucune
   *[other] { $codes }
}.
report-language = Langue : { $code }.
report-answer = { $question } { $answer ->
    [yes] Oui.
    [no] NON.
    [skipped] Passé.
   *[unasked] Non demandé.
}
