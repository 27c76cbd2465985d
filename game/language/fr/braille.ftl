### Questions for a braille display of 20 or 40 cells, two of which are kept for the answer.

braille-ask-card =
    { $first } { $one }, { $second } { $other }. Reste { $left } ?
    { $short-one } { $short-other } { $left } ?
braille-ask-target =
    { $card } sur { $options } ?
    { $options } ?
    { $initials }?
    Qui : { $numbers } ?
braille-ask-guess =
    Annonce pour { $name } : { $possible } ?
    Annonce { $possible } ?
    { $possible }?
braille-ask-keep =
    Conserver { $options } ?
    Conserver { $numbers } ?
braille-ask-order =
    D'abord { $options } ?
    D'abord { $numbers } ?
braille-ask-confirm = { $grave ->
    [1]
        Vous sortez. { ask-confirm.terse }
        Vous sortez. Sûr ?
   *[0]
        { ask-confirm.terse }
        Confirmer { $digits } ?
}
braille-ask-if-said =
    Avez-vous dit { $words } ?
    { $words } ?
braille-waiting-for =
    { waiting-for }
    Tour { $de-name } :
    { $name }:
braille-ask-word =
    Dites { $word } :
    { $word } :
braille-step-end = { $step } Suite ?
form-short = { $id ->
   *[guard] Garde
    [priest] Prêtre
    [baron] Baron
    [handmaid] Serv
    [prince] Prince
    [king] Roi
    [countess] Ctsse
    [princess] Pcsse
    [spy] Esp
    [chancellor] Chanc
}
braille-question = { $asks ->
    [ask-language] Quelle langue ?
    [ask-quit] Quitter, oui/non ?
    [ask-run] Utiliser, oui/non?
    [ask-choose] Choisir, oui/non ?
    [ask-rename] Changer, oui/non ?
    [ask-set] Changer, oui/non ?
    [ask-change-level] Changer, oui/non ?
    [ask-stop-watching] Partir, oui/non ?
    [waiting-for-score] Calcul en cours :
    [waiting-for-tally] Calcul en cours :
    [ask-plaintext] En clair, o/n ?
    [ask-trust-certificate] Accepter, o/n ?
    [ask-undo] Défaire, oui/non ?
    [ask-to-menu] Menu, oui ou non ?
    [ask-microphone] Parlez :
    [ask-speech-next] Voix ou rapport ?
    [ask-starting] Préparation :
    [ask-hello] Dites bonjour :
    [ask-my-voice] Votre voix ?
    [ask-voice-with-reader] Parler, oui/non ?
    [ask-forget-voice] Oublier, oui/non ?
    [ask-keep-teaching] Retenir, oui/non ?
    [ask-menu] Menu principal ?
    [ask-level] Quel niveau ?
    [ask-players] Combien en tout ?
    [ask-tokens] Jetons, Entrée ?
    [ask-setting] Quelle option ?
    [ask-name] Votre pseudo ?
    [ask-online] Entre amis ?
    [ask-server] Quel serveur ?
    [ask-online-name] Votre pseudo ?
    [ask-code] Code de la table ?
    [ask-address] Quelle adresse ?
    [ask-share] Partage, oui/non ?
    [ask-lobby] Tous présents ?
    [ask-table] Modifier quoi ?
    [ask-goal] Jetons requis ?
    [continue-match] Partie suivante ?
    [waiting-for] En attente :
    [waiting-for-host] En attente :
    [ask-remove] Exclure, oui/non ?
    [ask-close] Fermer, oui/non ?
    [ask-leave] Abandon, oui/non ?
    [ask-missed] Écouter, passer ?
    [ask-watch] Assister oui/non ?
    [ask-new-game] Rejouer, oui/non ?
    [ask-other-name] Autre pseudo ?
    [ask-saved] Quelle partie ?
    [ask-game] Que faire ?
    [ask-export] Ouvrir ou copier ?
    [ask-find] Que chercher ?
    [ask-working] Entrée arrête :
    [ask-delete] La supprimer ?
    [ask-review] Et maintenant ?
    [ask-round] Quelle manche ?
    [ask-seat] Quelle place ?
    [ask-search] Que chercher ?
    [ask-sound] Quel son ?
    [ask-speech-setting] Quelle option ?
    [ask-speech-mode] Quelle parole ?
    [ask-keep-voice] Garder la voix ?
    [ask-rate] Quel débit ?
    [ask-volume] Quel volume ?
    [ask-voice] Quelle voix ?
    [ask-braille] Quel affichage ?
    [ask-heard] Une ou deux fois ?
    [continue-reading] Lire la suite ?
    [continue-opponents] Continuer ?
    [continue-mistakes] Continuer ?
    [continue-drill] Exercice suivant ?
    [continue-round] Manche suivante ?
    [ask-out] Écouter la suite ?
    [ask-again] Une autre partie ?
    [continue-menu] Vers le menu ?
    [share-waiting] Lien en cours :
   *[other] { "" }
}
