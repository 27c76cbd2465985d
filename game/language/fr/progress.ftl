progress-none = Votre jeu n'a pas encore de note. Il faut quelques coups joués sans conseil.
    .brief = Pas encore de note.
progress-early = Votre jeu vaut { $score } sur 100, en { $count ->
        [one] une partie
       *[other] { $count } parties
    }. C'est trop peu pour voir une tendance.
    .brief = Votre jeu : { $score } sur 100, en { $count ->
        [one] une partie
       *[other] { $count } parties
    }.
progress-trend = Votre jeu vaut { $score } sur 100 dans vos { $count } dernières parties, et { $before } dans les { $earlier } précédentes. { $trend ->
        [above] Vous avez progressé.
       *[chance] Il n'y a pas de changement net.
        [below] Vous avez baissé.
    }
    .brief = { $count } dernières parties : { $score } sur 100. Les { $earlier } précédentes : { $before }. { $trend ->
        [above] En progrès.
       *[chance] Pas de changement net.
        [below] En baisse.
    }
progress-levels = Les bots faciles font { $easy }, les bots standard { $standard } et les experts { $expert }.
    .brief = Facile { $easy }, standard { $standard }, expert { $expert }.
progress-habit = Votre habitude la plus coûteuse, { $count } fois récemment, est d'oublier ceci : { $idea }
    .brief = Le plus coûteux, oublié { $count } fois : { $idea }
progress-wins = Parties gagnées : { $wins } sur { $count }, soit { $percent } pour cent. À parts égales, ce serait { $fair }, { $share ->
        [above] et la chance n'explique pas votre avance.
       *[chance] et le hasard peut expliquer tout écart.
        [below] et la malchance n'explique pas votre retard.
    }
    .brief = Gagnées : { $wins } sur { $count }, { $percent } pour cent. À parts égales : { $fair }.
progress-friend = Contre { $name } : vous en avez gagné { $mine } sur { $count }, et { $name } { $theirs }.
    .brief = Sur { $count } : vous { $mine }, { $name } { $theirs }.
results-none = Pas encore de résultats. L'entraînement ne compte pas.

scoring-matches = Notation de vos parties : { $done } sur { $count }.
reading-games = Lecture de vos parties : { $done } sur { $count }.
ask-working = Patientez, ou Entrée pour arrêter :
working-stop = Arrêter.
working-stopped = Arrêté. La prochaine fois reprendra ici.
    .brief = Arrêté.
