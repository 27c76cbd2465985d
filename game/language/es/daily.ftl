usage-daily =
    love-letter daily empieza o reanuda la partida del día, que tiene los mismos mazos para todo el mundo. Sus opciones:
    --date: un día anterior, como 2026-12-31, 31 de diciembre o ayer.
help-daily = diaria: la partida del día, con los mismos mazos para todo el mundo. Añade una fecha para un día anterior. copiar: su resultado, para enviarlo.
describe-daily = Diaria empieza o reanuda la partida del día, que tiene los mismos mazos para todo el mundo.
daily-bad-date = { $typed } no es una fecha. Indica una como { $example }, o ayer.
daily-two-dates = Puede ser el { $first } o el { $second }. Indica el nombre del mes.
daily-later = La partida diaria del { $date } aún no ha salido. Hoy es { $today }.
daily-yesterday = La partida diaria de ayer también te espera. Para seguirla, escribe diaria ayer en el menú principal.
daily-opening = Partida diaria del { $date }. Todo el mundo tiene los mismos mazos, y solo cuenta el primer intento.
    .brief = Partida diaria del { $date }.
daily-opening-practice = Partida diaria del { $date }, como práctica, porque puede que hayas visto sus cartas.
    .brief = Partida diaria del { $date }, como práctica.
daily-coach = Con los mismos mazos, el entrenador { $won ->
        [1] ganó en { $rounds } rondas.
       *[0] perdió, con { $tokens } de { $goal } fichas en { $rounds } rondas.
    }
    .brief = El entrenador { $won ->
        [1] ganó en { $rounds } rondas.
       *[0] perdió, con { $tokens } de { $goal }.
    }
daily-lesson = La lección es de la ronda { $round }, donde era mejor esto: { $explanation }
    .brief = Lección, ronda { $round }. Mejor: { $explanation }
daily-no-lesson = Esta vez no hay lección: ninguna jugada que elegiste sin ayuda tenía otra claramente mejor.
    .brief = Sin lección: ningún error claro.
daily-ordinary = Jugar una partida normal.
daily-replay = Jugarla otra vez, como práctica.
daily-copy = Copiar tu resultado.
daily-played = Ya has jugado la partida de ese día.
daily-none = Aún no hay resultado que copiar. Escribe diaria para jugar la partida del día.
daily-no-result-yet = Podrás copiar tu resultado cuando termine la partida diaria.
daily-copied = Copiado, para pegarlo y enviarlo:
daily-not-copied = No se pudo usar el portapapeles{ $linux ->
    [1] , porque hace falta xclip o wl-clipboard
   *[0] { "" }
}. Esta es la línea para enviar:
daily-spoiled = Este registro muestra las cartas de la partida diaria del { $date }, así que la tuya ya solo puede ser de práctica.

daily-line = Love Letter, partida diaria del { $date }: { $won ->
    [1] gané en { $rounds } rondas
   *[0] perdí con { $tokens } de { $goal } fichas en { $rounds } rondas
}{ $assisted ->
    [1] , con { $assists }
   *[0] { "" }
}.{ $scored ->
    [1] { " " }Mi juego sacó { $score } sobre 100.
   *[0] { "" }
}{ $replay ->
    [1] { " " }Fue una práctica, no un primer intento.
   *[0] { "" }
}
daily-hints = { $count ->
    [one] un consejo
   *[other] { $count } consejos
}
daily-undos = { $count ->
    [one] una jugada deshecha
   *[other] { $count } jugadas deshechas
}

progress-daily = Partida diaria: { $count ->
    [one] un día jugado
   *[other] { $count } días jugados
}. { $streak ->
    [0] La de hoy empezaría una nueva racha.
    [one] Tu racha es de un día.
   *[other] Tu racha es de { $streak } días.
}

page-daily-heading = Partida diaria
page-daily-about = Hoy todo el mundo tiene los mismos mazos, así que puedes comparar resultados con tus amigos. Solo cuenta el primer intento.
page-play-daily = Jugar la partida diaria
page-copy-result = Copiar tu resultado
page-result-not-copied = Este navegador no permitió copiarlo. Esta es la línea para enviar:
page-ask-spoil = Este registro muestra las cartas de una partida diaria que no has terminado aquí. Si lo abres, la tuya solo podrá ser de práctica. ¿Abrirlo?
page-where-daily = La partida diaria tiene un botón en la pantalla de inicio.
page-where-result = Cuando termine la partida diaria, pulsa Copiar tu resultado.
page-daily-later = La partida diaria del { $date } aún no ha salido. Comprueba la fecha de este dispositivo.
