### Playing by speaking. The words to say are English in every language.

setting-listen = Commandes vocales : { $value ->
    [1] activées
   *[0] désactivées
}.
listening = Écoute activée. { $hands_free ->
    [1] Parlez après le bip.
   *[0] Appuyez sur Espace, et parlez après le bip.
} { $taught ->
    [1] Répondez par des numéros. À une pause, dites « continuer ».
   *[0] Tant que le jeu n'a pas appris votre voix, il ne comprend que l'anglais. La commande pour cela est « apprendre ma voix ».
}
listening-for-wake-word = Écoute activée. Appuyez sur Espace, ou dites deux fois le mot anglais « { $word } ». Parlez ensuite après le bip.
not-understood = Pas compris.
still-not-understood = Pas compris. Essayez le numéro d'un choix. Le jeu continue d'écouter.
ask-if-said = Avez-vous dit { $words } ?
ask-speech-next = Jouer à la voix, ou créer un rapport ?
speech-hands-free = Jouer à la voix. Le jeu parle lui-même, et écoute.
hands-free-on = La voix du jeu et l'écoute restent activées jusqu'à ce que vous les changiez dans les options.
ask-starting = Préparation du micro :
ask-hello = Pour tester le micro, dites bonjour :
microphone-works = Le micro fonctionne.
microphone-unheard = Rien n'a été entendu. Vérifiez que le micro est branché, activé, et autorisé dans les réglages de confidentialité du système.
ask-my-voice = Votre voix. Quel numéro ?
voice-teach = Apprendre votre voix au jeu. Cela prend une minute, et il vous comprend ensuite en français.
voice-forget = Oublier votre voix.
ask-forget-voice = Oublier votre voix, oui ou non ?
voice-forgotten = Votre voix est oubliée.
voice-not-forgotten = Votre voix n'a pas pu être effacée : { $cause }.
teaching = Pour que le jeu apprenne votre voix, dites chacun des { $count } mots après son bip. Aucun son n'est gardé. Pour arrêter, restez en silence.
ask-word = Dites { $word } :
only-the-word = Dites seulement le mot, une fois.
help-teaching = Attendez le bip et parlez, ou tapez retour pour arrêter.
ask-keep-teaching = Retenir votre voix, oui ou non ?
voice-kept = Le jeu connaît votre voix, et continuera d'apprendre des réponses que vous confirmez. Il peut l'oublier au choix 8 du menu principal.
teaching-stopped = Rien n'a été appris. Pour réessayer, choisissez 8 au menu principal.
words-learned = Mots appris : { $words }.
nothing-to-learn = { $folder } n'a aucun sous-dossier de fichiers WAV nommé { $words }.
say-yes-or-no = Dites « oui » ou « non ». Si le jeu ne connaît pas votre voix, dites « yes » ou « no ».
ask-quit = Quitter le jeu, oui ou non ?
ask-to-menu = Aller au menu principal, oui ou non ?
microphone-test = Dites un nombre ou une commande, en anglais si le jeu ne connaît pas votre voix. Pour finir, appuyez sur Entrée.
ask-microphone = Dites quelque chose :
microphone-heard = Entendu : { $words }.
model-downloading = Téléchargement du modèle vocal depuis Hugging Face, une seule fois. Il pèse { $megabytes } mégaoctets. { $playing ->
    [1] En attendant, vous pouvez jouer au clavier.
   *[0] Veuillez patienter.
}
model-not-yet = Le modèle vocal se télécharge encore. Utilisez le clavier pour l'instant.
model-downloaded = Le modèle vocal est téléchargé. Désormais, l'écoute fonctionne sans Internet.
listening-failed = L'écoute est désactivée, et le jeu continue au clavier : { $cause }.
microphone-lost = Le jeu n'écoute pas, car aucun micro ne répond. Branchez-en un, et autorisez-le dans les réglages de son et de confidentialité du système. Le jeu continue d'essayer.
microphone-returned = Le micro est revenu. Vous pouvez de nouveau répondre à la voix.
silent-microphone = Le micro ne capte que du silence. Réactivez-le, ou autorisez votre terminal dans Réglages Système, Confidentialité et sécurité, Microphone.
listening-refused = L'écoute ne peut pas démarrer : { $cause }.
listening-problem = { $problem ->
    [no-extra] ses paquets manquent ; installez l'extra listen avec pip, comme l'indique le README
    [no-runtime] une bibliothèque de Windows ne s'est pas chargée ; installez le dernier Microsoft Visual C++ Redistributable et relancez le jeu
    [no-model] le dossier du modèle n'a pas les trois fichiers de Moonshine tiny ; vérifiez le dossier donné à --model ou dans le fichier des options
    [no-internet] la connexion à Hugging Face a échoué ; vérifiez votre connexion Internet et relancez le jeu
    [model-refused] Hugging Face n'a pas envoyé le modèle vocal ; relancez le jeu plus tard
    [model-unsaved] le modèle vocal n'a pas pu être enregistré ; vérifiez qu'il reste de la place sur le disque et qu'on peut y écrire
    [model-damaged] le modèle vocal est arrivé endommagé ; relancez le jeu pour réessayer
    [download-failed] le modèle vocal n'a pas pu être téléchargé, pour une raison inconnue ; relancez le jeu pour réessayer
    [no-portaudio] PortAudio manque ; installez-le, avec le paquet libportaudio2 sous Debian ou Ubuntu
    [no-microphone] aucun micro ne répond ; branchez-en un et autorisez-le dans les réglages de son et de confidentialité du système
   *[crashed] la reconnaissance vocale s'est arrêtée ; relancez le jeu pour réessayer
}
bad-sound = { $file } { $fault ->
    [missing] n'est pas un fichier ; vérifiez son nom
    [empty] ne contient aucun son, car l'enregistrement est vide ou inachevé ; refaites-le
    [long] dépasse une minute ; réduisez-le à une seule commande
    [no-word] ne contient pas un mot seul ; il est laissé de côté
   *[unreadable] n'est pas un son lisible ; enregistrez-le au format WAV
}.
