tally-wins = Victoires après { $count ->
        [one] une partie
       *[other] { $count } parties
    } : { $wins }.
tally-shared = Une victoire partagée compte pour chacun.
tally-scores = Notes de jeu : { $scores }.
    .terse = Jeu : { $scores }.
tally-bots = les robots
tally-earlier = { $name } d'avant
tally-none = Il n'y a pas encore de résultat à cette table.
    .brief = Pas encore de résultat.
waiting-for-tally = En attente des notes :
describe-results = Résultats donne les victoires et la note de jeu de chacun à cette table.

rematch-requests = Demandes de revanche : { $names }.
rematch-nobody = Personne n'a encore demandé de revanche.
rematch-too-early = On peut demander une revanche une fois la partie terminée.
describe-who-wants-rematch = Qui veut une revanche dit qui a demandé à rejouer.

page-tally = Résultats à cette table
page-tally-caption = Après { $count ->
        [one] une partie
       *[other] { $count } parties
    }.
page-tally-player = Pseudo
page-tally-wins = Victoires
page-tally-score = Note de jeu
page-tally-no-score = aucune
