hand = { $kind ->
   *[one] Tienes { $a-first }.
    [pair] Tienes dos { $first-s }.
    [two] Tienes { $a-first } y { $a-last }.
    [three] Tienes { $cards }.
}
hand-empty = Estás { $watching ->
    [1] como público
   *[0] fuera de esta ronda
}, así que no tienes carta.
table-turn = { $who ->
    [you] Tu turno
   *[other] Turno de { $name }
}, en la ronda { $round }. { $count ->
    [0] No quedan cartas.
    [one] Queda una carta.
   *[other] Quedan { $count } cartas.
}
table-round-over = La ronda { $round } ha terminado.
table-in = { $who ->
    [you] Sigues en juego.
   *[other] { $name } sigue en juego.
}
table-protected = { $who ->
    [you] Estás a salvo.
   *[other] { $name } está a salvo.
}
table-out = { $who ->
    [you] Estás fuera.
   *[other] { $name } está fuera.
}
table-discards = Descartes: { $cards }.{ $totals ->
   *[1] { " " }Total { $total }.
    [0] { "" }
}
table-no-discards = Sin descartes.
unseen = Cartas ocultas: { $cards }.
unseen-none = Ya has visto todas las cartas.
all-seen = Ya has visto todas las copias de { $cards }.
notes-none = No sabes nada seguro sobre la carta de nadie.
notes-round-over = La ronda ha terminado, así que no hay notas.
note-holds = { $name } tiene { $cards }.
note-above = { $name } tiene una carta superior { $al-card }.
note-lacks = { $name } no tiene { $cards }.
note-equal = { $one } { BEGINS($other, "(h?i|y)(?![aeiou])") ->
    [1] e
   *[0] y
} { $other } tienen cartas iguales.
note-seen = { $names } { $count ->
    [one] ha
   *[other] han
} visto tu { $card }.
note-maybe-seen = Puede que { $names } { $count ->
    [one] haya
   *[other] hayan
} visto tu { $card }.
note-under = { $place ->
    [1] La próxima carta del mazo
   *[other] La carta { $place } de { $count } en el mazo
} es { $a-card }.
note-unseen = Nadie que siga en la ronda ha visto tu carta.
history-earlier = Para una ronda anterior, escribe historial y su número.
history-no-round = No hay ninguna ronda { $typed }. { $count ->
    [one] Esta es la ronda 1.
   *[other] Indica un número de 1 a { $count }.
}
no-match = Eso solo sirve durante una partida, y aquí no hay ninguna. Escribe ayuda para oír qué puedes hacer.

leader = { $who ->
    [you] Vas ganando
   *[other] Va ganando { $names }
    [several] Empate en cabeza entre { $names }
}, { $count } a { $next }.
all-level = Nadie va ganando: empate a { $count }.
whose-turn = { $who ->
    [you] Tu turno
   *[other] Turno de { $name }
}, en la ronda { $round }.
nobody-protected = Nadie está a salvo.
still-in = En juego: { $names }.
left-to-draw = Cartas en el mazo: { $count }.
copies-unseen = Copias ocultas de { $card }: { $count } de { $copies }.
not-played-yet = { $name } no ha jugado en esta ronda.
always-saved = Cada jugada se guarda al hacerla. Escribe salir para irte, y elige Reanudar en el menú para seguir.
