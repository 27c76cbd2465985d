### The command line: its help and its errors.

usage =
    Love Letter, à l'oreille. Lancez love-letter seul pour le menu, ou ajoutez une commande :
    play : commencer une partie contre l'ordinateur. daily : jouer la partie du jour.
    resume : reprendre votre dernière partie en cours.
    review : revoir une partie enregistrée, ou l'exporter.
    host : ouvrir une table entre amis. join : rejoindre une table.
    serve : lancer un serveur pour plusieurs tables.
    speech : dire une phrase de test et indiquer par où passe la parole. diagnose : créer un rapport à envoyer.
    listen : tester le micro, ou analyser des fichiers audio. hands-free : jouer à la voix.
    bot : répondre en robot aux requêtes d'un autre programme.
    arena : faire s'affronter des robots. languages : vérifier les traductions.
    Pour les options d'une commande, faites-la suivre de --help. English: --language en. Español: --language es.
usage-talking =
    --speech : auto, reader, voice ou off.
    --verbosity : normal, brief ou terse.
    --braille : 20 ou 40, les cellules de votre plage, ou off. --large-print : gros caractères, on ou off.
    --keys : lines ou single. --sounds et --pauses : on ou off.
    --name : votre nom, 16 caractères au maximum. --language : un code comme en, es ou fr.
    --listen : accepter aussi les commandes vocales, en anglais seulement, comme « help ». --model : le dossier du modèle vocal.
usage-play =
    love-letter play commence une partie contre l'ordinateur. Ses options :
    --edition : classic ou 2019. --players : de 2 à 4 en vous comptant, ou jusqu'à 6 dans l'édition 2019.
    --tokens : le nombre de jetons pour gagner, de 1 à 99.
    --level : easy, standard ou expert.
    --seed : un nombre entier, pour retrouver les mêmes donnes.
usage-resume = love-letter resume reprend votre dernière partie en cours. Ses options :
usage-review =
    love-letter review liste vos parties enregistrées. Ajoutez un fichier de partie ou une transcription pour l'ouvrir. Ses options :
    --export : text, html avec commentaires, ou plain-html, pour exporter la partie du fichier, ou report, pour la noter en JSON. --output : le fichier où l'écrire, au lieu de la sortie standard. --force : remplacer ce fichier s'il existe.
    --seat : la place dont vous voulez entendre ou exporter le récit, à partir de 1.
export-needs-file = --export et --seat demandent un fichier. Donnez son nom après review.
output-is-the-game = { $file } est une partie enregistrée : rien n'a été écrit. Donnez un autre nom à --output.
output-exists = { $file } existe déjà : rien n'a été écrit. Donnez un autre nom à --output, ou ajoutez --force pour le remplacer.
force-needs-output = --force accompagne --export et --output. Ajoutez-les, ou retirez-le.
output-needs-export = --output accompagne --export. Ajoutez --export text ou --export html.
seat-of-transcript = { $file } est une transcription, qui ne contient que le récit d'une place. Retirez --seat.
report-of-transcript = { $file } est une transcription. Un bilan demande l'enregistrement de la partie.
seat-not-in-match = La place { $seat } n'existe pas dans cette partie. Indiquez une place de 1 à { $count }.
usage-host =
    love-letter host ouvre une table entre amis, et annonce son code. Ses options :
    --server : l'adresse d'un serveur. Sinon, cet ordinateur héberge la table.
    --share : obtenir un lien qui marche de partout, grâce à Cloudflare.
    --edition, --players, --tokens et --level : comme pour play.
    --bind et --port : où cet ordinateur écoute, s'il héberge la table.
usage-join =
    love-letter join, suivi du code ou du lien d'une table, vous y installe. Ses options :
    --server : l'adresse annoncée à l'hôte.
    --watch : écouter seulement, sans prendre de place.
usage-serve =
    love-letter serve lance un serveur, avec la page web sur le même port. Ses options :
    --bind : l'adresse d'écoute. Par défaut 127.0.0.1, qui ne sert que cet ordinateur.
    --port : par défaut 8765.
    --database : le fichier qui contient ses tables.
usage-listen =
    love-letter listen teste le micro. Suivi de fichiers WAV, il affiche la commande entendue dans chacun. Ses options :
    --edition : classic ou 2019, pour les cartes citées dans ces fichiers.
    --choices : des nombres, comme 1,2,3. Les fichiers sont entendus comme à une question qui les propose.
    --teach : un dossier où apprendre votre voix, avec un sous-dossier de fichiers WAV par mot, nommé en anglais.
usage-hands-free = love-letter hands-free démarre avec la voix du jeu et l'écoute, pour jouer sans clavier. Ses options :
usage-bot =
    love-letter bot lit une requête JSON par ligne, et répond à chacune par un coup. Ses options :
    --level : easy, standard, expert, ou coach pour suivre les conseils.
    --seed : un nombre entier, pour retrouver les mêmes choix.
usage-arena =
    love-letter arena fait s'affronter des robots. Nommez-en jusqu'à six à la suite.
    Chacun est easy, standard, expert, coach, random, ou la commande d'un programme entre guillemets.
    Un robot seul affronte trois robots standard. Ses options :
    --edition : classic ou 2019.
    --players : de 2 à 4, ou jusqu'à 6 dans l'édition 2019. Le dernier robot nommé occupe les places vides.
    --rounds : le nombre de manches. Par défaut 4000.
    --matches : un nombre de parties entières, au lieu de manches.
    --seed : un nombre entier, pour retrouver la même série.
    --timeout : les secondes accordées à un programme pour un coup. Par défaut 10.
usage-speech = love-letter speech dit une phrase de test et indique par où passe la parole. Ses options :
version = Love Letter, à l'oreille, version { $version }.
unknown-command = La commande { $typed } n'existe pas. Lancez love-letter --help pour entendre les commandes.
unknown-option = { $typed } ne va pas avec { $command }. Ajoutez --help pour entendre ce qui convient.
needs-2019 = Le jeu classique se joue jusqu'à 4. Pour jouer à { $count }, ajoutez --edition 2019.
option-needs-value = Il faut une valeur après { $option }. Ajoutez --help pour savoir laquelle.
option-not-a-choice = { $option } ne peut pas valoir { $typed }. Indiquez { $options }.
option-not-a-number = { $option } ne peut pas valoir { $typed }. Indiquez un nombre entier de { $least } à { $most }.
system-error = Love Letter a dû s'arrêter, car le système signale : { $cause }.
key-to-close = { $crashed ->
    [1] Love Letter a dû s'arrêter, à cause d'une erreur interne. Les lignes précédentes disent où.{ " " }
   *[0] { "" }
}Appuyez sur une touche pour fermer cette fenêtre.
stream-closed = Love Letter ne peut pas fonctionner si { $stream ->
   *[input] son entrée
    [output] sa sortie
} standard est fermée.
