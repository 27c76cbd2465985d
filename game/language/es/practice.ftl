### Going over a match, taking a move back, and playing on from an earlier turn.

go-over = Repasar esta partida.
help-undo = deshacer: retira tu última jugada, y la partida pasa a ser de práctica.
ask-undo = ¿Retirar tu última jugada, sí o no?
taken-back =
    Jugada retirada{ $earlier ->
        [1] , en la ronda { $round }
       *[0] { "" }
    }: { $move }.
practice-begins = Desde aquí es una práctica, y no cuenta en tus resultados. La original se conserva.
    .terse = Práctica desde aquí.
practice-reveals = Desde aquí es una práctica. Muestra cartas ocultas de la original, así que ninguna cuenta en tus resultados.
    .terse = Práctica desde aquí. La original deja de contar.
practice-only = Puede que hayas visto las cartas ocultas de esta partida, así que solo sigue como práctica.
match-revealed = Las cartas ocultas de esta partida se vieron en una práctica, así que no cuenta en tus resultados.
no-move-to-undo = Aún no has jugado, así que no hay jugada que retirar.
undo-not-here = Solo puedes retirar una jugada mientras juegas una partida contra el ordenador.
review-play-on =
    Jugar desde aquí, como práctica.{ $running ->
        [1] { " " }Esta partida podría dejar de contar.
       *[0] { "" }
    }
nothing-to-play-on = La partida termina aquí. Ve antes a un turno anterior.
