page-title = Love Letter
page-needs-script = Esta página necesita JavaScript.
page-about = Un juego de cartas rápido, de deducción y suerte, para 2 a 6 jugadores. Tienes una carta, e intentas eliminar al resto o terminar con la más alta. Está hecho para jugarse tanto con el oído como con la vista.
page-rules-link = Cómo se juega
page-games-heading = Tus partidas sin terminar
page-past-heading = Tus partidas anteriores
page-past-limit = Abre una para repasarla, o para guardar su transcripción o su registro. La página no quita ninguna si no lo pides.
page-past-game = Una partida anterior
page-forget = Quitar
page-forget-this = Quitar:
page-ask-forget = ¿Quitar esta partida del navegador para siempre?
page-forgotten = Se ha quitado la partida.
page-solo-title = Contra { $names }, en la ronda { $round }
page-taken-back-title = Con { $names }. La original, hasta que se deshizo una jugada en la ronda { $round }.
page-table-title = { $watching ->
    [1] Como público en la mesa { $code }
   *[0] Tu asiento en la mesa { $code }
}
page-join-heading = Únete a una mesa
page-name = Tu nombre
page-code = Código de la mesa, tres palabras
page-need-code = Escribe primero el código de la mesa. Lo tiene quien organiza.
page-join = Unirme a la mesa
page-watch = Entrar como público
page-new-heading = Abre una mesa
page-edition = Edición
page-edition-classic = Clásica
page-edition-2019 = 2019
page-classic = Clásica: 16 cartas, hasta 4 asientos
page-2019 = 2019: veintiuna cartas, hasta 6 asientos
page-players = Jugadores, contándote a ti
page-level = Nivel de los bots
page-easy = Fácil
page-standard = Normal
page-expert = Experto
page-solo = Jugar contra bots
page-host = Invitar a amigos
page-connecting = Conectando.
page-no-server = El servidor no responde. Comprueba que quien organiza tenga el juego abierto, y vuelve a intentarlo.
page-no-storage = Este navegador no guarda tus partidas, así que perderás tu asiento si recargas o cierras la página. Para conservarlas, permite que este sitio guarde datos.
page-storage-low = A este navegador le queda poco espacio para tus partidas. No se quita nada si no lo pides. Para hacer sitio, guarda tus partidas anteriores y después quítalas.
page-storage-full = El almacenamiento de este navegador está lleno, así que perderás tus últimas jugadas y partidas si recargas o cierras la página. Para conservarlas, haz sitio en la pantalla de inicio.
page-save-all = Guardar todas las partidas anteriores
page-archived = Tus partidas anteriores se están guardando en un archivo ZIP. Cuando lo tengas, puedes pulsar Quitar las partidas guardadas.
page-remove-saved = Quitar las partidas guardadas
page-ask-remove-saved = Comprueba que el archivo ZIP está entre tus descargas. ¿Quitar esas partidas del navegador para siempre?
page-removed-saved = Se han quitado las partidas guardadas.
page-save-match = Guardar esta partida
page-offer-temporary = Este enlace es temporal, y con él desaparece la copia de la partida que tiene este navegador. Para conservarla en un archivo, elige Guardar esta partida.
page-offer-storage = Este navegador tiene poco o ningún espacio para tus partidas. Para conservar esta en un archivo, elige Guardar esta partida.
page-not-stored = Eso no está guardado para esta partida. Su transcripción tiene todo lo que se te dijo.
page-file-heading = Repasar una partida guardada
page-open-record = Abrir el registro de una partida
page-not-record = Ese archivo no es el registro de una partida. El nombre de un registro termina en .jsonl.
page-file-unreadable = El navegador no ha podido leer ese archivo.

page-your-turn = Tu turno
page-continue = Continuar
page-how-to-choose = Pulsa Enter para ir a las opciones, y muévete con las flechas.
page-card = Elige una carta
page-target = Elige a alguien
page-guess = Adivina su carta
page-play = Jugar la carta elegida
page-hint = Consejo
page-keep-card = Elige qué carta conservas
page-order = Elige cuál de las otras saldrá primero
page-keep = Conservar la carta elegida
page-need-order = Elige cuál saldrá primero.
page-need-card = Elige primero una carta.
page-need-target = Elige primero a alguien.
page-need-guess = Elige primero qué carta crees que tiene.
page-yes = Sí
page-no = No
page-on-its-way = Tu última respuesta aún está en camino.
page-too-soon = No se jugó nada más, porque este es un turno nuevo.
page-unsent = No se envió, porque aún no hay conexión.
page-move-lost = Tu jugada no llegó, así que no se jugó nada.
page-answer-lost = Tu última respuesta no llegó.
page-chat-lost = Tu mensaje no llegó. Lo tienes de nuevo en el cuadro del chat.
page-command-lost = Tu comando no tuvo respuesta.

page-ask-heading = Consultas
page-query-hand = Mano
page-query-table = Mesa
page-query-score = Puntos
page-query-notes = Notas
page-query-history = Historial
page-query-repeat = Repetir
page-key = Alt { $letter }
page-no-match = Aún no ha empezado ninguna partida.
page-command = Comando, como probabilidades, ocultas o ayuda
page-ask = Consultar
page-help-turn = { $keeps ->
    [1] Elige la carta que conservas y cuál de las otras se roba primero. Luego pulsa Conservar la carta elegida.
   *[0] Elige una carta y, si hace falta, contra quién va y qué carta crees que tiene. Luego pulsa Jugar la carta elegida.
}
page-plays-nothing = No se jugó nada. Este cuadro es para comandos, como ayuda. Para jugar, elige una carta y pulsa { $keeps ->
    [1] Conservar la carta elegida
   *[0] Jugar la carta elegida
}.

page-you = Tú
page-pile = Mazo
page-face-up = Boca arriba
page-mark-turn = Turno
page-mark-protected = A salvo
page-mark-out = Fuera
page-mark-away = Ausente
page-mark-winner = Gana

page-table = Mesa
page-is-away = { $name } está ausente{ $state ->
   *[in] { "" }
    [protected] , y a salvo
    [out] , y fuera de la ronda
}. { $discards }
page-notes = Notas privadas
page-history = Historial de la ronda

page-friends = Amigos
page-friend = { $watching ->
    [1] Público: { $who }.
   *[0] Jugando: { $who }.
}
page-awaited = { $name } está ausente.
page-stood-in = Un bot está jugando por { $name }.
page-you-stood-in = Un bot está jugando por ti.
page-take-back = Recuperar tu asiento
page-stand-in = Sustituir a { $name } por un bot
page-sit = Pedir el asiento de { $name }
page-sit-free = Ocupar un asiento libre
page-asking = { $name } pide asiento.
page-agree = Dar el asiento a { $name }
page-refuse = Rechazar a { $name }
page-nudge = Avisar a { $name }
page-nudged = { $name } ya recibió un aviso.
page-qr = El enlace como código QR, para la cámara de un teléfono
page-remove = Expulsar a { $name }
page-spell = Deletrear el código
page-mute = Silenciar el chat
page-unmute = Reactivar el chat
page-lock = Bloquear la mesa
page-unlock = Desbloquear la mesa
page-table-code = Código de la mesa:
page-link = Enlace:
page-copy = Copiar el enlace
page-share = Compartir el enlace
page-copied = Enlace copiado.
page-copied-instead = Este navegador no puede compartir, así que se copió el enlace.
page-not-copied = Este navegador no permitió copiarlo. El enlace está en la barra de direcciones.
page-chat-heading = Chat
page-chat = Mensaje de chat
page-send = Enviar

page-more = Esta partida
page-save = Guardar la transcripción
page-save-record = Guardar el registro de la partida
page-save-earlier-record = Guardar el registro de la partida anterior
page-door = Pantalla de inicio
page-leave = Abandonar la mesa
page-ask-leave = ¿Dejar tu asiento para siempre?
page-ended = Ya no estás en la mesa
page-go-back = Volver a tu asiento

page-settings = Ritmo y sonido
page-fast = Modo rápido: mensajes mínimos, sin pausas y con sonidos
page-verbosity = Mensajes
page-normal = Normales
page-brief = Breves
page-terse = Mínimos
page-pauses = Pausa tras tu jugada
page-sounds = Sonidos
page-volume = Volumen de los sonidos
page-learn-sounds = Aprender los sonidos

page-rules = Cómo se juega
page-goal = Quien gana la ronda se lleva una ficha y empieza la siguiente. Para ganar hacen falta 4 fichas con cuatro jugadores, 5 con tres y 7 con dos, salvo que quien organiza decida otra cosa.
page-rules-2019 = La edición de 2019
page-goal-2019 = Para ganar hacen falta 3 fichas con cinco o seis jugadores, 4 con cuatro, 5 con tres y 6 con dos.
page-cards = Las cartas
page-card-heading = { $card }, valor { $rank }, { $count ->
    [one] una copia
   *[other] { $count } copias
}

page-trial = Busca una jugada mejor
page-stop-trial = Parar
page-review = Repasar esta partida
page-reviewing = Repaso
page-too-long-to-review = Este registro tiene más de { $limit } caracteres, que es el límite para un repaso en esta página. Abre su archivo en el juego instalado.
page-answer = Responder
review-over = El repaso ha terminado.

page-where-settings = Los ajustes están más abajo en esta página, bajo el encabezado Ritmo y sonido.
page-where-language = Los idiomas están más abajo en esta página, bajo el encabezado Idioma.
page-where-menu = Esta página no tiene menú. Para volver al inicio, pulsa Pantalla de inicio o el botón Atrás del navegador.
page-where-practice = Ejercicios y Progreso están en la pantalla de inicio, en Práctica.
page-practice-heading = Práctica
page-drills = Ejercicios
page-progress = Progreso
page-find-best = Busca la mejor jugada
page-ask-progress = ¿Y ahora?
page-save-annotated = Guardar la partida comentada
page-annotated-saved = La partida comentada está lista. Busca love-letter.html en tus descargas.
ask-working-on-page = Espera un momento:

always-saved-on-page = Cada jugada se guarda al hacerla. Para seguir más tarde, elige esta partida en la pantalla de inicio.
continue-opponents-on-page = ¿Continuar con el siguiente turno?
    .terse = ¿Continuar?
help-always-on-page = reglas: cómo se juega. Añade el nombre de una carta para oír qué hace. glosario: qué significa una palabra. repetir: lo último que se dijo.
help-choices-on-page = Pulsa el botón de tu elección.
help-pause-on-page = Pulsa Continuar para seguir.
help-lobby-on-page = Empieza la partida cuando quieras. Hasta entonces pueden unirse tus amigos. También puedes escribir un cambio en la mesa, como sin bots o jugar a 2 fichas.
help-rematch-on-page = Puedes pedir la revancha, y todos lo oirán. La partida la empieza quien organiza.
help-review-on-page = Pulsa Continuar para avanzar, u otro botón para ir a otra parte.
only-continue-on-page = { $typed } no hace nada en esta pausa. Pulsa Continuar o escribe ayuda.
how-to-give-up-on-page = No se juega nada. Para oír la respuesta, pulsa Consejo.
needs-seat-on-page = Eso depende de lo que sabía un jugador. Cambia antes a un asiento.
notice-you-still-stood-in-on-page = Un bot está jugando por ti. Para seguir jugando, pulsa Recuperar tu asiento.
