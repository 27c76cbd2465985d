row-when = { $when }.
row-practice = Práctica.
row-daily = Diaria{ $late ->
    [1] { " " }del { $date }
   *[0] { "" }
}.
row-with = Con { $names }.
row-level = Nivel { $level ->
    [easy] fácil
   *[standard] normal
    [expert] experto
}.
row-players = Mesa de { $count }.
row-in-classic = Clásica.
row-in-2019 = Edición de 2019.
row-score = Tu juego sacó { $score }.
    .terse = Nota { $score }.
saved-ranked = { $count ->
    [0] Ninguna partida terminada que encaje tiene nota. Hacen falta unas jugadas tuyas, sin consejos.
    [one] Solo una partida que encaje tiene nota.
   *[other] { $shown ->
        [one] Tu nota más { $worst ->
            [1] baja
           *[0] alta
        }
       *[other] Tus notas más { $worst ->
            [1] bajas
           *[0] altas
        }
    }, entre { $count } partidas.
}

scoring-rounds = Puntuando rondas: { $done } de { $count }.
reading-rounds = Leyendo rondas: { $done } de { $count }.
annotating-rounds = Comentando rondas: { $done } de { $count }.

review-turning-point = Siguiente momento clave.
review-notes = Poner o quitar los comentarios.
review-summary = Resumen.
how-to-hear-notes = Para oír un comentario de cada jugada tuya, escribe comentarios. Para saltar adelante, escribe momento clave.
help-review-coach = resumen: cómo fue la partida. momento clave: ir al siguiente. momento clave anterior: volver al anterior. comentarios: comentar cada jugada tuya. quitar comentarios: dejar de hacerlo.
notes-switched = { $on ->
    [1] Comentarios activados. Se basan en las probabilidades de entonces.
   *[0] Comentarios desactivados.
}
note-forced = Comentario: era tu única jugada.
note-best = Comentario: la mejor jugada. { $detail }
    .terse = Comentario: la mejor.
note-good = Comentario: buena jugada, parecida a { $detail }.
    .terse = Comentario: buena.
note-inaccuracy = Comentario: una imprecisión. Mejor: { $detail }
note-mistake = Comentario: un error. Mejor: { $detail }
note-hinted = Tuviste un consejo, así que no puntúa.
notes-basis = Cada jugada se valora por las probabilidades de entonces, no por cómo salió.
note-round-open = La ronda { $round } aún se está jugando, así que no tiene comentarios.

turning-point = Momento clave { $number } de { $count }, en la ronda { $round }.
turning-lead = { $who ->
    [you] Te pusiste
   *[other] { $name } se puso
} en cabeza hasta el final.
turning-chance = { $who ->
    [you] Tu probabilidad de ganar
   *[other] Para { $name }, la probabilidad de ganar
} { $rose ->
    [1] subió
   *[0] bajó
} del { $before } al { $after } por ciento.
no-turning-point = Esta partida no tiene ningún momento clave por ahora.

export-summary = Resumen
export-chance = Tu probabilidad de ganar
export-chart = Gráfico de líneas de tu probabilidad de ganar, con un mínimo del { $lowest } por ciento y un máximo del { $highest }. La lista de rondas da cada cifra.
export-chart-axis = Ronda
export-chart-caption = Tu probabilidad de ganar esta partida empezó en el { $start } por ciento. El gráfico la muestra tras cada ronda, con un círculo en cada momento clave. Solo cuenta el marcador, como si todos jugaran igual de bien.
export-rounds = Rondas
export-round-open = Sin terminar.
export-turning-point = Momento clave.
export-round-chance = Tu probabilidad: { $percent } por ciento.
export-round-mistakes = { $count ->
    [one] Un error.
   *[other] { $count } errores.
}

describe-best-game = Mi mejor partida abre la partida terminada en la que sacaste la nota más alta.
describe-worst-game = Mi peor partida abre la partida terminada en la que sacaste la nota más baja.
describe-daily-games = Partidas diarias deja en la lista solo tus partidas diarias.
describe-turning-point = Momento clave va a la siguiente ronda que decidió quién iba en cabeza, o que cambió mucho tu probabilidad de ganar.
describe-next-turning-point = { describe-turning-point }
describe-previous-turning-point = Momento clave anterior vuelve al momento clave de antes.
describe-coach-on = Comentarios añade un comentario a cada jugada tuya en este repaso.
describe-coach-off = Quitar comentarios deja de comentar tus jugadas en este repaso.
