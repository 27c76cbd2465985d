help-keys =
    Un número responde al instante. Enter juega, o lee las opciones. Retroceso vuelve atrás.
    m: mano. t: mesa. p: puntos. o: cartas ocultas. l: notas. h: historial.
    z: probabilidades. a: consejo. x: por qué. i: reglas. r: repetir. q: guardar y salir.
    La coma y el punto: recorrer lo ya dicho. Menor que y mayor que: su primera y su última línea.
    Corchetes: elegir si recorres el juego, el chat o todo.
    Signo menos: voz más lenta. Signo más: voz más rápida.
    Barra diagonal: abrir una línea para escribir, por ejemplo, ayuda, ajustes, o chat y un mensaje.
key-unused = { $key } no hace nada aquí. La barra diagonal abre una línea para escribir, y el signo de interrogación lee las teclas.
not-played = No se jugó, { $why ->
   *[refusal] porque una de esas teclas no era válida. Revisa antes la jugada.
    [turn] porque esas teclas llegaron antes de que oyeras tu turno. Pulsa r para oírlo.
    [one] porque el 1 podía ser un asiento. Pulsa s para jugar.
}
line-opened = Escribe y pulsa Enter.
line-closed = Cancelado.

scroll-edge = { $later ->
    [1] No hay nada después.
   *[0] No hay nada antes.
}
scroll-list = { $list ->
   *[all] Todo
    [game] Juego
    [chat] Chat
}, { $count ->
    [0] vacío
   *[other] { $count }
}.
rate-short = Velocidad { $value }.
rate-not-ours = Esas teclas cambian la voz propia del juego, que está desactivada. Tu lector de pantalla tiene las suyas.

fast-play-on =
    Modo rápido activado: teclas sueltas, mensajes mínimos, sin pausas y con sonidos.
    Pulsa el número de tu carta, el del asiento, el de la carta que dices y Enter. Así, 1, 2, 5, Enter es un Guardia contra el asiento 2, diciendo Príncipe.
    Enter sin más lee las opciones, y Retroceso vuelve atrás. La m es tu mano, la t la mesa y la p los puntos.
    La coma retrocede por lo ya dicho. Cuando debas escribir una palabra, pulsa antes la barra diagonal. El signo de interrogación lee todas las teclas.
fast-play-off = Modo rápido desactivado. Vuelven tus ajustes anteriores.
lesson-plainly = Las lecciones usan líneas enteras, frases completas y pausas.
