### Playing with friends.

ask-online = Jouer entre amis. Quel numéro ?
online-host = Ouvrir une table.
online-join = Rejoindre une table.
online-watch = Observer une table.
online-server = Serveur : { $unset ->
    [1] aucun, cet ordinateur héberge la table
   *[0] { $address }
}.
online-share = Amis à distance : ouvrir une table avec un lien qui marche de partout.
ask-server = Adresse du serveur, ou Entrée si aucun ?
ask-online-name = Quel est votre pseudo ?
ask-code = Quel est le code de la table ?
help-code = Tapez les trois mots annoncés à l'hôte, ou collez son lien.
ask-address = { $again ->
    [1] Quelle adresse, ou Entrée pour la même ?
   *[0] Quelle est l'adresse de l'hôte ?
}
help-address = Tapez une adresse comme 192.168.1.5, ou collez un lien.
bad-address = { $typed } n'est pas une adresse de serveur. Donnez-en une comme 192.168.1.5:8765, ou un lien.
own-server = Cet ordinateur héberge la table. Sur votre réseau, vos amis la rejoignent à l'adresse { $address }.
link = Le lien pour un navigateur est { $link }
share-about = L'entreprise Cloudflare relaiera le jeu entre vos amis et vous, et pourra le lire. Le service est sans compte, et sans garantie de disponibilité.
ask-share = Partager par Cloudflare, oui ou non ?
share-missing = Pour partager, il faut cloudflared, le programme gratuit de Cloudflare. { $system ->
    [win32] Pour l'installer, ouvrez l'Invite de commandes et lancez : winget install Cloudflare.cloudflared. Relancez ensuite le jeu.
    [darwin] Pour l'installer, lancez : brew install cloudflared
   *[linux] Pour l'installer, téléchargez-le sur le site de Cloudflare et lancez : sudo apt install ./cloudflared-linux-amd64.deb, ou sous Fedora sudo dnf install et le fichier rpm.
}
share-or-server = --share et --server ne vont pas ensemble. Retirez l'un des deux.
share-waiting = Création du lien :
share-failed = Cloudflare n'a pas donné de lien. Vérifiez la connexion Internet et réessayez, ou ouvrez une table sur votre réseau.
share-lost = Le lien a cessé de fonctionner. Le jeu en demande un nouveau.
share-moved = Envoyez à vos amis le nouveau lien : { $link }
share-moved-how = Tapez copier pour le copier. Vos amis reviennent sous le même pseudo, et vous tapez accepter pour leur rendre leur place.
share-copy = Tapez copier pour mettre le lien dans le presse-papiers.
share-may-have-moved = Si la connexion ne revient pas, demandez le nouveau lien à l'hôte.
plaintext-about = { $requested ->
    [1] Un autre appareil, par exemple le navigateur d'un proche, demande à se connecter
   *[0] Un navigateur sur un autre appareil ne peut se connecter que
} sans chiffrement, donc n'importe qui sur votre réseau pourrait voir ses cartes ou prendre sa place ; pour donner plutôt un lien chiffré à vos amis, tapez partager.
ask-plaintext = Autoriser sans chiffrement, oui ou non ?
plaintext-decided = { $granted ->
    [1] Les navigateurs de votre réseau peuvent se connecter sans chiffrement tant que ce jeu héberge la table.
   *[0] Les nouvelles connexions sans chiffrement sont refusées. Tapez partager pour un lien chiffré, ou navigateurs pour changer d'avis.
}
plaintext-waiting-page = { $denied ->
    [1] L'hôte a refusé le jeu sans chiffrement, dont cette page a besoin. Demandez-lui un lien partagé, ou rejoignez la table depuis le programme Love Letter.
   *[0] Ce navigateur attend l'accord de l'hôte, car sa connexion n'est pas chiffrée. Le jeu s'ouvrira ici dès que l'hôte dira oui.
}
host-key-damaged = La clé qui chiffre vos tables est endommagée : restaurez ou supprimez le fichier { $file }, puis réessayez.
host-key-unusable = Impossible d'enregistrer ou de lire la clé qui chiffre vos tables dans { $file } : { $cause }.
copied = Le lien est copié.
copy-failed = Le presse-papiers est inaccessible{ $linux ->
    [1] , car il faut xclip ou wl-clipboard
   *[0] { "" }
}. Le lien est { $link }
setting-hold = En ligne, attendre Entrée pour lire la suite : { $value ->
    [1] activé
   *[0] désactivé
}.

code = Le code de votre table est { $code }.
spelled = { $word } : { $letters }.
code-length = { $typed } n'est pas un code de table. Un code fait trois mots.
code-word = { $typed } n'est pas un mot des codes. Demandez à l'hôte de l'épeler.
lobby-welcome = La table a { $count } places, et des robots prendront celles qui restent libres. Pour quelqu'un qui parle une autre langue, tapez par exemple code anglais.
ask-lobby = Salon. Tout le monde est là ?
lobby-start = Lancer la partie.
lobby-who = Qui est là.
lobby-spell = Épeler le code.
lobby-leave = Partir de la table.
help-lobby = Tapez 1 pour lancer la partie. D'ici là, vos amis peuvent vous rejoindre. Pour modifier la table, tapez 4, ou par exemple sans robots ou jouer en 2 jetons.
joined = { $watching ->
    [1] Vous observez la table.
   *[0] Vous avez rejoint la table.
}
how-to-chat = Pour le tchat, tapez dire, puis votre message. Pour le reste, tapez aide.
your-name = Ici, votre pseudo est { $name }. Pour en changer, tapez pseudo, suivi du nouveau.
name-in-match = On ne change de pseudo qu'entre deux parties.
members = À cette table de { $count } places : { $names }.
bots = Robots : { $names }.
watchers = Dans le public : { $names }.
member = { $name }{ $host ->
    [1] { " " }en tant qu'hôte
   *[0] { "" }
}{ $state ->
   *[here] { "" }
    [away] { " " }hors ligne
    [bot] { " " }hors ligne avec un robot en remplacement
    [idle] { " " }en ligne avec un robot en remplacement
    [expected] { " " }en cours de reconnexion
}
names-you = vous
match-watched = Vous observez { $names }.
continue-match = Continuer avec la partie suivante ?

waiting-for = En attente { $de-name } :
waiting-for-host = { $name } doit lancer la partie :
waiting-for-score = En attente de votre note :
only-waiting = { $typed } ne fait rien pendant l'attente. Pour le tchat, tapez dire, puis votre message. Pour le reste, tapez aide.
help-waiting = Il n'y a rien à répondre pour l'instant. Le jeu vous préviendra. Si quelqu'un est hors ligne, voyez la commande remplacer.
help-online =
    dire et un message : tchat. sourdine et rétablir : couper et remettre le tchat des autres.
    qui : qui est là. résultats : victoires et notes à cette table. code, épeler et copier : de quoi inviter. code et une langue : le code dans cette langue. pseudo et le nouveau : en changer. partir : libérer votre place.
    relancer : appeler la personne attendue. remplacer et un pseudo : un robot joue pour quelqu'un qui est hors ligne. place : en demander une, depuis le public.
    Pour l'hôte : accepter ou refuser une demande de place, exclure et un pseudo, verrouiller ou déverrouiller pour fermer ou ouvrir la table. fixer : modifier la table, comme dans fixer 3 joueurs, fixer 2 jetons ou fixer sans conseils.
turn-waits = C'est à vous. Continuez pour entendre les coups précédents.
on-its-way = Votre dernière réponse est encore en route : cette ligne n'a pas été envoyée.
answer-stale = Cette réponse visait une question précédente : elle n'a pas été prise en compte.
too-fast = Les réponses sont ralenties, car en 10 secondes, plus de { $limit } lignes ne répondaient à rien.

notice-joined = { $name } rejoint la table.
notice-watches = { $name } observe la table.
notice-away = { $name } est hors ligne. Rien n'est perdu, sa place l'attend.
notice-away-in-match = { $name } est hors ligne, et sa place l'attend. Pour qu'un robot joue ses cartes, tapez remplacer { $name }.
notice-away-with-the-table = { $name } est hors ligne, et son ordinateur héberge la table. Rien n'est perdu : le jeu reprendra à son retour.
notice-locked = { $name } a verrouillé la table.
notice-unlocked = { $name } a déverrouillé la table.
notice-back = { $name } est de retour.
notice-left = { $name } a quitté la table.
notice-removed = { $mine ->
    [1] Vous avez
   *[0] L'hôte a
} exclu { $name }.
notice-renamed = { $name } s'appelle maintenant { $other }.
notice-you-renamed = Vous vous appelez maintenant { $name }.
notice-replaced = Désormais, un robot joue les cartes { $de-name }.
notice-stood-in = { $mine ->
    [1] Un robot remplace maintenant { $name }.
   *[0] { $other } a demandé à un robot de remplacer { $name }.
}
stand-in-plays = Un robot joue ce coup pour vous.
notice-you-stood-in = Un robot a joué en votre absence. Vous retrouvez votre place.
notice-you-still-stood-in = Un robot joue pour vous. Répondez ce que vous voulez pour reprendre votre place.
seat-taken-back = Vous retrouvez votre place.
notice-nudged = { $mine ->
    [1] Vous avez relancé { $name }. Sans réponse d'ici une minute, tapez remplacer.
   *[0] { $other } a relancé { $name }.
}
notice-you-nudged = { $name } vous relance : la table vous attend.
notice-sat = { $name } a pris une place libre.
notice-asks = { $name } demande la place { $de-other }.{ $decides ->
    [1] { " " }Si vous savez que c'est la même personne, tapez accepter. Sinon, tapez refuser.
   *[0] { "" }
}
notice-you-asks = Vous avez demandé la place { $de-name }. Vous observez en attendant l'accord.
notice-agreed = C'est accepté : { $name } prendra la place { $de-other } à la prochaine donne. D'ici là, un robot l'occupe.
notice-you-agreed = C'est accepté : la place { $de-name } est à vous dès la prochaine donne.
notice-refused = { $name } n'obtient pas la place, et reste dans le public.
notice-you-refused = Vous n'obtenez pas cette place, et restez dans le public.
notice-took-over = { $name } a maintenant la place et le pseudo { $de-other }.
notice-you-took-over = Dès la prochaine donne que vous entendrez, vous jouerez sous le pseudo { $name }.
notice-hosts = { $name } est maintenant l'hôte.
notice-you-hosts = Vous êtes maintenant l'hôte.
notice-you-hosts-locked = La table est verrouillée. Pour l'ouvrir, tapez déverrouiller.
chat = Tchat { $de-name } : { $words }
chat-more = { $name } ajoute : { $words }
chat-own = Vous avez dit : { $words }
chat-sent = Envoyé.
chat-waits = Ce message partira dès que le serveur répondra.
chat-unsent = { $count ->
    [one] Votre dernier message n'a pas été envoyé.
   *[other] Vos { $count } derniers messages n'ont pas été envoyés.
}
chat-again = Pour envoyer ce mot à la table, tapez tchat again.
chat-muted = { $muted ->
    [1] Le tchat est en sourdine. Tapez rétablir pour l'entendre à nouveau.
   *[0] Le tchat est rétabli.
}
chat-empty = Tapez dire, puis votre message.
chat-too-long = Ce message dépasse { $limit } caractères : il n'a pas été envoyé.
chat-too-fast = Message non envoyé : la limite est de { $limit } messages en 10 secondes.
nudge-needless = La table { $mine ->
    [1] vous attend
   *[0] attend { $name }
} : il n'y a personne d'autre à relancer.
nudge-away = { $name } est hors ligne, et n'entendrait rien. Tapez remplacer { $name }.
calls-too-fast = Rien n'a été envoyé : la limite est de 3 relances ou demandes par minute.
stand-in-nudge-first = { $name } est là. Tapez relancer. Sans réponse d'ici une minute, un robot pourra jouer à sa place.
stand-in-soon = { $name } a reçu une relance, et a encore { $count ->
    [one] une seconde
   *[other] { $count } secondes
} pour répondre.
seat-free = Une place est libre. Pour jouer la prochaine partie, tapez place.
seat-absent = Si la place { $de-names } est la vôtre, tapez place et ce pseudo pour la demander.
sat = Vous avez une place{ $in_match ->
    [1] { " " }dès la prochaine partie
   *[0] { "" }
}.
sit-needless = Vous avez déjà une place.
sit-no-seat = Toutes les places sont prises, et personne n'est hors ligne.
nobody-asks = Personne ne demande de place.
stand-in-needless = { $already ->
    [1] Un robot remplace déjà { $name }.
   *[0] { $name } est là, et peut prendre tout son temps.
}
only-host = C'est réservé à l'hôte.
remove-host = Vous ne pouvez pas exclure { $name } : vous n'êtes l'hôte que jusqu'à son retour.
only-players = C'est réservé à ceux qui jouaient déjà.
lock-offer = Pour empêcher son retour, tapez verrouiller.
lock = { $locked ->
    [1] La table est verrouillée : personne d'autre ne peut la rejoindre ni l'observer avant que l'hôte tape déverrouiller.
   *[0] La table est ouverte à quiconque a le code.
}
ask-remove = Exclure { $name }, oui ou non ?
ask-close = Fermer la table pour tous, oui ou non ?
ask-leave = Renoncer à votre place, oui ou non ?
yes-or-no = Tapez oui ou non.
nobody-else = Il n'y a personne d'autre à la table.
name-someone = Ajoutez un pseudo à la suite : { $names }.

welcome-back = Vous êtes de retour à la table.
where-you-were = Vous en étiez à la manche { $round }. { $hand } Pour le détail, tapez historique ou score.
where-you-ended = Vous en étiez à la fin de { $match ->
    [1] la partie
   *[0] la manche { $round }
}.
missed = Vous avez manqué { $count } coups.
missed-hear = Tout écouter.
missed-skip = Passer au tour en cours, avec un résumé.
ask-missed = Les écouter ou passer ?
skipped-to = C'est la manche { $round }. { $score }
skipped-moves = Tapez historique pour les coups de cette manche.
skipped-to-the-end = Cette partie s'est terminée à la manche { $round }. Voici comment.
match-not-kept = Votre partie est terminée, et le serveur ne l'a pas conservée.
match-abandoned = Tous les joueurs de cette partie sont partis : elle s'arrête là.
notices-not-kept = Les plus anciens messages et nouvelles de la table ne sont plus conservés.
more-first = Il reste d'abord des choses à entendre. Appuyez sur Entrée.
port-needed = Cette table utilise le port { $port }, indisponible pour l'instant. Fermez le programme qui l'occupe, puis reprenez la partie.
connection-lost = La connexion est perdue. Votre place vous attend, et le jeu réessaie.
reconnecting = Reconnexion :
not-connected = Rien n'a été envoyé, faute de connexion. Patientez, ou tapez quitter pour reprendre plus tard, ou partir pour libérer la place.
table-waits = { $own ->
    [1] Cet ordinateur héberge la table : tout le monde attend que vous repreniez la partie.
   *[0] Votre place vous attend. Choisissez Reprendre pour y revenir.
}
seat-unsaved = Votre place n'a pas pu être enregistrée sur cet ordinateur : Reprendre risque de ne pas la retrouver.
seat-waits = Votre place vous attend.
you-left = Vous avez quitté la table.
you-left-untold = Vous avez quitté la table. Le serveur n'a pas pu être prévenu : pour les autres, vous êtes hors ligne.
rest-kept = La table est fermée. Ce qu'il vous restait à entendre est dans votre transcription.
you-were-removed = L'hôte vous exclut de la table.
table-closed = La table est fermée.
seat-gone = Cette place est perdue : l'hôte vous l'a retirée, elle est passée sur un autre appareil, ou la table est fermée.
seat-given = Votre place a été donnée à quelqu'un qui la demandait. Si ce n'était pas vous, rejoignez la table sous le même pseudo.
seat-alone = Seul le navigateur ou l'ordinateur qui a cette place peut continuer, car aucun autre joueur ne peut vous la donner. Vous pouvez commencer une nouvelle partie.
seat-elsewhere = Votre place a été ouverte ailleurs.

server-said = { $words }
no-server = Aucun serveur Love Letter ne répond à l'adresse { $address }. Vérifiez que l'adresse est la bonne, et que le jeu de l'hôte est lancé.
bad-certificate = Cet ordinateur ne fait pas confiance au certificat de { $address }. Vérifiez l'adresse et la date de cet ordinateur, ou demandez à qui gère le serveur de le renouveler.
certificate-changed = Le certificat de { $address } a changé, donc ce n'est peut-être pas l'ordinateur de l'hôte : { $asks ->
    [1] ne l'acceptez que si l'hôte vous dit que sa clé a été perdue ou remplacée.
   *[0] vérifiez auprès de l'hôte, puis reprenez la partie dans un terminal pour l'accepter ou non.
}
ask-trust-certificate = Accepter ce certificat, oui ou non ?
server-unencrypted = Ce serveur ne chiffre pas, donc quiconque voit le trafic du réseau pourrait lire la partie ou prendre votre place.
server-garbled = La réponse de ce serveur est incompréhensible. Ce n'est peut-être pas un serveur Love Letter.
version-mismatch = { $older ->
    [1] Le serveur a une version plus récente de Love Letter. Mettez la vôtre à jour pour y jouer.
   *[0] Le serveur a une version plus ancienne de Love Letter, et doit être mis à jour.
}
no-such-table = Aucune table ici n'a le code { $code }. Vérifiez-le auprès de l'hôte.
ask-watch = Observer la table, oui ou non ?
ask-new-game = Jouer contre les robots, oui ou non ?
ask-other-name = Quel autre pseudo prendre ici ?
flag-needed = { $reason } Ajoutez { $flag ->
    [watch] --watch pour cela.
   *[name] --name et ce pseudo.
}
table-full = Cette table est complète. Vous pouvez toutefois l'observer.
table-locked = Cette table est verrouillée. Demandez à l'hôte de la déverrouiller.
table-begun = La partie a commencé à cette table. Vous pouvez toutefois l'observer.
watchers-full = Le public de cette table est au complet : la limite est de { $limit }.
too-many-codes = Votre adresse a atteint la limite de codes erronés, { $limit } par minute. Patientez, puis réessayez.
too-many-tables = Votre adresse a atteint la limite de nouvelles tables, { $limit } par heure.
too-many-connections = Votre adresse a atteint la limite de connexions, qui est de { $limit }.
server-full = Le serveur est plein. Réessayez plus tard.
server-cannot-save = Le serveur ne peut rien enregistrer, et le jeu s'est arrêté. Tous les coups entendus sont conservés : reprenez plus tard.
score-unavailable = Le serveur n'a pas pu calculer votre note.
review-failed = Le serveur n'a pas pu continuer la relecture. Essayez de la rouvrir.
message-too-large = Le serveur refuse les messages qui dépassent { $limit } octets.
message-malformed = Le serveur n'a pas compris le message de ce programme.
serving = Serveur lancé sur ws://{ $address } et, pour les navigateurs, sur http://{ $address }. Appuyez sur Contrôle C pour l'arrêter.
cannot-listen = Impossible d'écouter sur { $address } : { $cause }. Changez --bind ou --port.
fault-port-taken = cette adresse est déjà utilisée
fault-port-barred = le système interdit ce port
fault-address = ce n'est pas une adresse de cet ordinateur
fault-database-busy = un autre serveur l'utilise
server-slow = Le serveur tarde à répondre. Le jeu vous préviendra.
