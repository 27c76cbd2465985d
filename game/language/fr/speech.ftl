### Speech settings, the speech test, and why speech fails.

ask-speech-setting = Quelle option de parole changer ?
setting-speech = Parole : { $value ->
   *[auto] automatique
    [reader] lecteur d'écran
    [voice] voix du jeu
    [off] désactivée
}.
setting-rate = Débit : { $value } mots par minute.
setting-volume = Volume : { $value } pour cent.
setting-voice = Voix : { $unset ->
    [1] par défaut
   *[0] celle de votre choix
}.
setting-speak-keys = Écho du clavier : { $value ->
   *[1] activé
    [0] désactivé
}.
setting-bell = Bip à votre tour : { $value ->
    [1] activé
   *[0] désactivé
}.
setting-braille = Braille : { $value ->
    [0] non
   *[other] { $value } cellules
}.
ask-braille = Plage braille ou gros caractères ?
braille-cells = { $cells ->
    [0] Aucune.
   *[other] { $cells } cellules.
}
ask-speech-mode = Quel mode de parole ?
speech-mode = { $mode ->
   *[auto] Automatique. Votre lecteur d'écran s'il est lancé, sinon l'affichage seul.
    [reader] Lecteur d'écran. { $system ->
       *[linux] Toujours, même si aucun n'est détecté.
        [win32] Tout lui est envoyé, même s'il lit aussi la fenêtre. Avec le Narrateur, désactivez la parole.
        [darwin] Tout est envoyé à VoiceOver, qui peut le refuser.
    }
    [voice] Voix du jeu. Le jeu parle tout seul.
    [off] Désactivée. Affichage seul.
}
ask-keep-voice = Conserver la voix du jeu ?
voice-always = La conserver. Le jeu parlera à chaque lancement.
voice-this-time = Seulement cette fois.
voice-suspended = { $name } est en marche, donc la voix du jeu est désactivée. Pour la retrouver, { $reader ->
    [nvda] mettez NVDA en veille dans cette fenêtre, avec NVDA Maj S.
    [orca] désactivez Orca, en général avec Super Alt S.
    [voiceover] désactivez VoiceOver, avec Commande F5.
   *[jaws] quittez { $name }.
}
voice-handover = { $name } prend le relais. Si vous n'entendez rien, { $listens ->
    [1] tapez tout lire, puis Entrée, ou dites deux fois « { $word } » et, après le bip, « speak all ».
   *[0] tapez tout lire, puis Entrée.
}
voice-with-reader = { $on ->
   *[1] Le jeu parle maintenant même avec un lecteur d'écran.
    [0] Le jeu laisse maintenant parler le lecteur d'écran.
}
voice-restored = La voix du jeu est activée.
ask-voice-with-reader = Parler avec { $name }, oui ou non ?
own-voice-only = Cette option règle la voix du jeu, qui est désactivée. Pour l'entendre, mettez d'abord Parole sur voix du jeu.
reader-sets-speech = La voix du jeu est désactivée. C'est votre lecteur d'écran qui règle le débit et le volume.
ask-rate = Plus vite ou moins vite ?
rate-typed = Vous pouvez aussi taper un débit, de { $least } à { $most }.
rate-up = Plus vite.
rate-down = Moins vite.
rate-now = Le débit est de { $value } mots par minute.
ask-volume = Plus fort ou moins fort ?
volume-up = Plus fort.
volume-down = Moins fort.
volume-now = Le volume est à { $value } pour cent.
ask-voice = Voix suivante ou précédente ?
voice-up = Voix suivante.
voice-down = Voix précédente.
voice-now = Voici { $value }.
usual-voice = la voix par défaut
# It also declines to delete a game.
keep-it = Conserver.
no-further = Impossible d'aller plus loin.
names-key = { $id ->
    [space] espace
    [comma] virgule
    [full-stop] point
    [question-mark] point d'interrogation
    [apostrophe] apostrophe
    [right-single-quotation-mark] apostrophe
    [solidus] barre oblique
    [reverse-solidus] barre oblique inversée
    [hyphen-minus] tiret
    [low-line] tiret bas
    [semicolon] point-virgule
    [colon] deux-points
    [exclamation-mark] point d'exclamation
    [quotation-mark] guillemet
    [left-pointing-double-angle-quotation-mark] guillemet ouvrant
    [right-pointing-double-angle-quotation-mark] guillemet fermant
    [left-parenthesis] parenthèse ouvrante
    [right-parenthesis] parenthèse fermante
    [left-square-bracket] crochet ouvrant
    [right-square-bracket] crochet fermant
    [left-curly-bracket] accolade ouvrante
    [right-curly-bracket] accolade fermante
    [less-than-sign] inférieur
    [greater-than-sign] supérieur
    [commercial-at] arobase
    [number-sign] dièse
    [plus-sign] signe plus
    [equals-sign] égal
    [ampersand] et commercial
    [asterisk] astérisque
    [percent-sign] pour cent
    [dollar-sign] dollar
    [euro-sign] euro
    [pound-sign] livre
    [section-sign] paragraphe
    [degree-sign] degré
    [vertical-line] barre verticale
    [tilde] tilde
    [circumflex-accent] accent circonflexe
    [grave-accent] accent grave
    [diaeresis] tréma
   *[other] { $unicode }
}
names-letter = { $letter }
key-deleted = { $key } effacé
key-end = fin de ligne

speech-test = Voici la phrase de test de Love Letter.
speak-all-hint = Si { $name } ne lit pas le jeu, tapez tout lire, puis Entrée.
speaking-all = { $on ->
   *[1] Tout est maintenant envoyé à votre lecteur d'écran. Si vous entendez tout deux fois, retapez tout lire.
    [0] La parole est de nouveau automatique.
}
ask-heard = L'avez-vous entendue une ou deux fois ?
heard-once = Une fois.
heard-twice = Deux fois.
speech-found = { $name } est lancé.
speech-found-none = Aucun lecteur d'écran n'a été trouvé.
speech-route = { $route ->
   *[print] Le texte est seulement affiché. Pour la voix du jeu, lancez-le avec --speech voice, ou changez Parole dans les options.
    [failed] Tant que ce n'est pas réglé, le texte est seulement affiché.
    [off] La parole est désactivée : le texte est seulement affiché.
    [voice] Le texte est affiché, et lu par la voix du jeu.
    [dispatcher] Le texte est affiché, et envoyé à speech-dispatcher quand Orca ne le lit pas.
    [reader] Le texte est affiché et envoyé à { $name }, pour la parole et le braille.
    [terminal] Le texte est seulement affiché, et { $name } le lit dans le terminal.
    [focus] { $name } lit la fenêtre. Le texte lui est envoyé pour le braille, et pour la parole quand une autre fenêtre a le focus.
}
speech-failed = La parole est en panne : le jeu continue par écrit. { $cause }
no-voice = Aucune voix française n'est installée : c'est donc une autre qui parle. { $system ->
   *[linux] Installez le paquet système espeak-ng.
    [win32] Ajoutez-en une dans les Paramètres de Windows, Heure et langue, Voix, puis relancez le jeu.
    [darwin] Ajoutez-en une dans Réglages Système, Accessibilité, Contenu énoncé, Voix système.
}
speech-problem = { $problem ->
    [no-reader] { $system ->
       *[darwin] Aucun lecteur d'écran n'est lancé. Lancez le vôtre, ou utilisez --speech voice.
        [win32] Aucun lecteur d'écran n'a été trouvé. Lancez le vôtre, ou utilisez --speech voice. Avec le Narrateur, mettez Parole sur désactivée, et il lira la fenêtre.
    }
    [no-speechd] Le module speechd manque. Installez le paquet système python3-speechd.
    [no-dispatcher] speech-dispatcher ne répond pas. Installez le paquet système speech-dispatcher, ou relancez-le.
    [voiceover-failed] VoiceOver n'a pas pris le texte, et macOS n'a donné aucune raison. Mettez Parole sur automatique : VoiceOver lira la fenêtre de lui-même.
    [arm-python] Ce Python est fait pour les processeurs ARM, et ne peut pas joindre NVDA. Prenez le téléchargement du jeu pour Windows, ou installez Python pour x64.
    [no-automation] macOS n'a pas laissé le jeu utiliser VoiceOver. Dans Réglages Système, Confidentialité et sécurité, Automatisation, autorisez votre terminal à contrôler VoiceOver.
    [no-engine] Aucune synthèse vocale n'a été trouvée. { $system ->
       *[linux] Installez le paquet système espeak-ng.
        [win32] Ajoutez une voix dans les Paramètres de Windows, Heure et langue, Voix.
        [darwin] La commande say doit être dans le PATH.
    }
    [no-aplay] Le programme aplay manque. Installez le paquet système alsa-utils.
    [no-device] Aucune sortie audio n'a pu être ouverte. Vérifiez vos haut-parleurs ou votre casque dans les réglages du son.
    [hung] La synthèse vocale a cessé de répondre. Le jeu réessaiera.
   *[crashed] La synthèse vocale a planté. Le jeu réessaiera.
}
