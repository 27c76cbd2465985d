lobby-change = Cambiar la mesa.
ask-table = ¿Qué quieres cambiar?
edition-name-classic = clásica
edition-name-2019 = 2019
table-edition = Edición: { $value }.
table-players = Asientos: { $value }.
table-level = Nivel de los bots: { $value ->
    [easy] fácil
   *[standard] normal
    [expert] experto
}.
table-tokens = Fichas para ganar: { $value }.
table-bots = Bots en los asientos libres: { $value ->
   *[1] sí
    [0] no
}.
table-coach = Consejos durante la partida: { $value ->
   *[1] sí
    [0] no
}.
ask-edition = ¿Qué edición?
ask-goal = ¿Cuántas fichas para ganar?
tokens-choice = { $count ->
    [one] Una ficha
   *[other] { $count } fichas
}.

notice-set = { $mine ->
    [1] Has
   *[0] { $name } ha
} cambiado la mesa: { $facts }.
table-is = Esta mesa: { $facts }.
fact-edition = edición { $value }
fact-players = { $value } asientos
fact-level = nivel { $value ->
    [easy] fácil
   *[standard] normal
    [expert] experto
}
fact-tokens = { $value ->
    [one] una ficha
   *[other] { $value } fichas
} para ganar
fact-bots = { $value ->
   *[1] bots en los asientos libres
    [0] sin bots
}
fact-coach = { $value ->
   *[1] con
    [0] sin
} consejos

set-read-back = La mesa quedaría así: { $facts }.{ $starts ->
    [1] { " " }Después empezaría la partida.
   *[0] { "" }
}
ask-set = ¿Cambiar la mesa, sí o no?
notice-goal = La próxima partida se gana ahora con { $count } fichas.
set-how = { $typed } no cambia nada. Prueba con edición 2019, 3 jugadores, nivel fácil, 2 fichas, sin bots o sin consejos.
set-in-match = Durante una partida solo se pueden activar o quitar los consejos. Lo demás se puede cambiar cuando termine.
set-solo = Esta partida es solo tuya, así que conserva los bots y los consejos.
set-no-such-size = Esta edición admite de 2 a { $most } jugadores.{ $larger ->
    [1] { " " }Para más, cambia antes a la edición de 2019.
   *[0] { "" }
}
set-unseats = No se cambió nada, porque con { $count } asientos no habría sitio para { $names }.
set-no-such-goal = Las fichas para ganar van de 1 a { $most }.
start-alone = Sin bots, hace falta otra persona para jugar. Espera a alguien, o activa los bots.

coach-is = { $on ->
   *[1] Todos pueden pedir consejos.
    [0] Se juega sin consejos.
}
    .brief = { $on ->
       *[1] Con
        [0] Sin
    } consejos.
coach-off = Quien organiza ha quitado los consejos durante la partida.
page-coach = { $on ->
   *[1] Quitar
    [0] Activar
} los consejos

lobby-rematch = Pedir la revancha.
help-rematch = Escribe 1 para decir a todos que quieres jugar otra vez. La partida la empieza quien organiza.
notice-rematch = { $name } pide la revancha.
notice-you-rematch = Has pedido la revancha.
