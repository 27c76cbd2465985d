### Questions for a braille display of 20 or 40 cells, two of which are kept for the answer.

braille-ask-card =
    ¿{ $first } { $one }, { $second } { $other }? Mazo { $left }:
    ¿{ $short-one } { $short-other } { $left }?
braille-ask-target =
    ¿{ $card } a { $options }?
    ¿{ $options }?
    { $initials }?
    ¿A { $numbers }?
braille-ask-guess =
    ¿{ $name } tiene { $possible }?
    ¿Tiene { $possible }?
    { $possible }?
braille-ask-keep =
    ¿Conservas { $options }?
    ¿Conservas { $numbers }?
braille-ask-order =
    ¿Primero { $options }?
    ¿Primero { $numbers }?
braille-ask-confirm = { $grave ->
    [1]
        Quedas fuera. { ask-confirm.terse }
        ¿Quedar fuera?
   *[0]
        { ask-confirm.terse }
        ¿Confirmas { $digits }?
}
braille-ask-if-said =
    ¿Has dicho { $words }?
    ¿{ $words }?
braille-waiting-for =
    { waiting-for }
    Turno de { $name }:
    { $name }:
braille-ask-word =
    Di { $word }:
    { $word }:
braille-step-end = { $step } ¿Sigo?
form-short = { $id ->
   *[guard] Guard
    [priest] Sacer
    [baron] Barón
    [handmaid] Donc
    [prince] Ppe
    [king] Rey
    [countess] Cond
    [princess] Pcsa
    [spy] Espía
    [chancellor] Canc
}
braille-question = { $asks ->
    [ask-language] ¿Qué idioma?
    [ask-quit] ¿Salir, sí o no?
    [ask-run] ¿Usarlo, sí o no?
    [ask-choose] ¿Elegir, sí o no?
    [ask-rename] ¿Cambiar, sí o no?
    [ask-set] ¿Cambiar, sí o no?
    [ask-change-level] ¿Cambiar, sí o no?
    [ask-stop-watching] ¿Irte, sí o no?
    [waiting-for-score] Puntuando:
    [waiting-for-tally] Puntuando:
    [ask-plaintext] ¿Sin cifrar, s/n?
    [ask-trust-certificate] ¿Confiar, sí o no?
    [ask-undo] ¿Retirar, sí o no?
    [ask-to-menu] ¿Menú, sí o no?
    [ask-microphone] Di algo:
    [ask-speech-next] ¿Voz o informe?
    [ask-starting] Preparando:
    [ask-hello] Di hola:
    [ask-my-voice] ¿Tu voz?
    [ask-voice-with-reader] ¿Hablar, sí o no?
    [ask-forget-voice] ¿Olvidar, sí o no?
    [ask-keep-teaching] ¿Guardar, sí o no?
    [ask-menu] ¿Menú principal?
    [ask-level] ¿Qué nivel?
    [ask-players] ¿Cuántos juegan?
    [ask-tokens] ¿Fichas, o Enter?
    [ask-setting] ¿Qué ajuste?
    [ask-name] ¿Tu nombre?
    [ask-online] ¿Con amigos?
    [ask-server] ¿Qué servidor?
    [ask-online-name] ¿Tu nombre?
    [ask-code] ¿Código de mesa?
    [ask-address] ¿Qué dirección?
    [ask-share] ¿Compartir, sí/no?
    [ask-lobby] ¿Están todos?
    [ask-table] ¿Qué cambiar?
    [ask-goal] ¿Cuántas fichas?
    [continue-match] ¿Otra partida?
    [waiting-for] Esperando:
    [waiting-for-host] Esperando inicio:
    [ask-remove] ¿Expulsar, sí/no?
    [ask-close] ¿Cerrar, sí o no?
    [ask-leave] ¿Renunciar, sí/no?
    [ask-missed] ¿Oírlas o saltar?
    [ask-watch] ¿Mirar, sí o no?
    [ask-new-game] ¿Otra, sí o no?
    [ask-other-name] ¿Otro nombre?
    [ask-saved] ¿Qué partida?
    [ask-game] ¿Qué hacer?
    [ask-export] ¿Abrir o copiar?
    [ask-find] ¿Qué buscas?
    [ask-working] Enter para parar:
    [ask-delete] ¿Borrarla ya?
    [ask-review] ¿Adónde vamos?
    [ask-round] ¿Qué ronda?
    [ask-seat] ¿Qué asiento?
    [ask-search] ¿Qué buscas?
    [ask-sound] ¿Qué sonido?
    [ask-speech-setting] ¿Qué ajuste?
    [ask-speech-mode] ¿Qué lectura?
    [ask-keep-voice] ¿Mantener la voz?
    [ask-rate] ¿Qué velocidad?
    [ask-volume] ¿Más alto o bajo?
    [ask-voice] ¿Qué voz?
    [ask-braille] ¿Qué pantalla?
    [ask-heard] ¿Una vez o dos?
    [continue-reading] ¿Seguir leyendo?
    [continue-opponents] ¿Continuar?
    [continue-mistakes] ¿Continuar?
    [continue-drill] ¿Otro ejercicio?
    [continue-round] ¿Siguiente ronda?
    [ask-out] ¿Oír el resto?
    [ask-again] ¿Otra partida?
    [continue-menu] ¿Al menú?
    [share-waiting] Creando enlace:
   *[other] { "" }
}
