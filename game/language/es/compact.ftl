table-turn-compact = { $who ->
    [you] Tu turno
   *[other] Turno de { $name }
}, ronda { $round }. Mazo { $count }.
notes-none-compact = Sin notas seguras.
note-above-compact = { $name }: más que { $card }.
note-lacks-compact = { $name }: no tiene { $cards }.
note-unseen-compact = Nadie en juego vio tu carta.

why-forced-compact = Obligada por tu { $kept }.
why-princess-compact = Tu Princesa te dejaría fuera.
why-seen-compact = Mejor soltar: { $name } vio tu { $card }.
why-redraw-compact = Carta nueva por tu { $kept }.
why-showdown-compact = Conservas { $kept } para el final.
why-shield-compact = Protege tu { $kept } un turno.
why-bluff-compact = Conservas { $kept }. Puede parecer obligada.
why-keep-compact = Conservas { $kept }.
why-known-compact = { $name } tiene { $a-card }.
why-guess-count-compact = { $percent } por ciento: { $count } sin ver.
why-guess-baron-compact = { $percent } por ciento: { $name } venció { $al-card }.
why-guess-countess-compact = { $percent } por ciento: { $name } jugó la Condesa.
why-guess-threat-compact = { $percent } por ciento: la mayor amenaza final a tu { $kept }.
why-baron-risk-compact = { $lose ->
    [100] Pierdes seguro
   *[other] Pierdes: { $lose } por ciento
}. No hay nada mejor.
why-king-risk-compact = Das tu { $kept }, pero sabes la carta de { $name }.
why-king-princess-compact = Das la Princesa: jugarla te deja fuera.
why-no-guess-compact = Conservas { $kept }. { $name } tiene Guardia: no se adivina.
why-baron-compact = { $kept } gana{ $kind ->
    [sure] { " " }seguro.
    [safe] : { $win } por ciento. Nunca pierde.
   *[chancy] : { $win } por ciento. Pierde: { $lose }.
}
why-king-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } por ciento:{ " " }
}{ $name } supera a tu { $kept }.
why-prince-princess-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } por ciento:{ " " }
}{ $name } tiene Princesa, y queda fuera.
why-prince-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } por ciento:{ " " }
}{ $name } pierde una carta mayor que tu { $kept }.
why-chancellor-compact = Ves más cartas. Puedes conservar { $kept }.
why-priest-compact = Ves la de { $name }. Conservas Guardia para adivinarla.
not-obvious-compact = { $percent ->
    [100] { "" }
   *[other] { $percent } por ciento:{ " " }
}{ $card } eliminaría a { $name }. Pero { $why ->
    [risk] quedas fuera: { $lose } por ciento
    [seen] conservas { $kept }, que { $watcher } vio
    [lower] solo te queda { $kept }
    [later] puede esperar un turno
    [survive] tu { $kept } peligra menos con más rivales
    [score] el marcador lo desaconseja
    [spy] la ficha de la Espía se aleja
   *[round] gana menos rondas
}.
hint-against-compact = Gana rondas así: { $own } { $percent } por ciento, { $card } { $against }.
versus-spy-compact = Ficha de Espía: { $percent } por ciento, frente al { $against }.
coachs-own-compact = Es la aconsejada.
coachs-chance-compact = Consejo: { $move }: { $percent } por ciento{ $spy ->
    [1] , ficha de Espía { $token }
   *[0] { "" }
}.
gap-knockout-compact = Elimina: { $percent } por ciento, frente al { $against }.
gap-low-baron-compact = Barón contra { $name } pierde{ $percent ->
    [100] { " " }seguro
   *[other] : { $percent } por ciento
}.
gap-high-baron-compact = { $percent } por ciento: { $card } vence a { $name }.
gap-prince-compact = { $percent } por ciento: { $name } tiene Princesa.
gap-showdown-compact = Conservas { $card } para el final.
gap-look-first-compact = Adivinar ahora: solo { $percent } por ciento.
note-inaccuracy-compact = Nota: imprecisión. Mejor: { $detail }
note-mistake-compact = Nota: un error. Mejor: { $detail }
coach-turn-compact = Lección { $number } de { $count }.
how-to-give-up-compact = No se juega nada. Escribe consejo para la respuesta, o atrás para parar.

how-to-answer-compact = Escribe número, nombre o ayuda.
how-to-read-compact = Enter sigue. 0 salta el resto.
welcome-compact = Love Letter.{ $new ->
    [1] { " " }Para aprender: 6.
   *[0] { "" }
}
menu-speech-compact = Probar la voz, o jugar con ella.
menu-fast-compact = { setting-fast-play }{ $mention ->
    [1] { " " }Úsalo.
   *[0] { "" }
}
setting-confirm-compact = Confirmar jugadas: { $value ->
   *[1] activado
    [0] desactivado
}.
setting-hold-compact = En línea, esperar Enter: { $value ->
    [1] sí
   *[0] no
}.
setting-rate-compact = Ritmo: { $value } palabras por minuto.
setting-sound-volume-compact = Sonidos al { $value } por ciento.
review-next-compact = { $unit ->
   *[turn] Turno
    [line] Línea
} siguiente. O Enter.
review-seat-compact = Cambiar de asiento, o ver todo.
review-coach-compact = Mejores jugadas: la siguiente.
saved-drills-compact = Ejercicios: la mejor jugada.
review-play-on-compact = Practicar desde aquí.{ $running ->
    [1] { " " }Esta partida podría dejar de contar.
   *[0] { "" }
}
saved-part-compact = { $count ->
    [one] Una partida guardada.
   *[other] { $first } a { $last } de { $count }, recientes primero.
}
review-start-compact = Inicio de partida.
review-end-compact = Fin de la partida.
review-no-round-compact = { $way ->
   *[next] Última ronda.
    [previous] Primera ronda.
}
ask-speech-setting-compact = ¿Qué ajuste de voz?
