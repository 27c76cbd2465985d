how-to-answer = Responde con un número o un nombre. Escribe ayuda cuando quieras.
ask-card = ¿Qué carta juegas?
    .brief = ¿Qué carta?
    .terse = ¿Carta?
card-choice = { $card }. { $effect }
    .brief = { $card }.
card-choice-idle = { $card }. Ahora sin efecto: el resto está a salvo.
    .brief = { $card }. Sin efecto.
card-choice-self = Príncipe. Solo contra ti: el resto está a salvo.
    .brief = Príncipe. Solo contra ti.
card-choice-forced = Condesa. Debes jugarla, porque tienes { $a-other }.
    .brief = Condesa. Obligatoria por tu { $other }.
countess-free = Sin efecto.
ask-target = ¿{ $card } contra quién?
    .terse = ¿A quién?
yourself = Tú
target-choice = { $name }.
target-choice-known = { $name }, que tiene { $a-card }.
    .brief = { $name }, con { $card }.
ask-guess = ¿Qué carta crees que tiene { $name }?
    .brief = ¿Qué tiene { $name }?
    .terse = ¿Qué tiene?
guess-choice = { $card }, { $count ->
    [0] ningun{ $o-card } ocult{ $o-card }
    [one] un{ $o-card } ocult{ $o-card }
   *[other] { $count } ocult{ $o-card }s
}.
    .brief = { $card }, { $count }.
card-choice-last = Canciller. Ahora sin efecto: no quedan cartas.
    .brief = Canciller. Sin efecto.
ask-keep = ¿Qué carta conservas?
    .terse = ¿Conservas?
ask-order = ¿Cuál de las otras saldrá primero?
    .terse = ¿Primero?
# With "contra" or articles, the Guard's and the order's questions would pass 40 characters.
ask-confirm = { $kind ->
    [keep] ¿Conservar { $el-card }?
    [order] ¿Conservar { $card }, { $guess } primero?
   *[alone] ¿Jugar { $el-card }?
    [self] ¿Jugar { $el-card } contra ti?
    [target] ¿Jugar { $el-card } contra { $name }?
    [guess] ¿Guardia a { $name }, diciendo { $guess }?
}
    .terse = { $kind ->
        [keep] ¿Conservar { $card }?
        [order] ¿Conservar { $card }, { $guess } primero?
       *[alone] ¿{ $card }?
        [nobody] ¿{ $card }, sin objetivo?
        [self] ¿{ $card } a ti?
        [target] ¿{ $card } a { $name }?
        [guess] ¿Guardia a { $name }, { $guess }?
    }
confirm-play = Jugar la carta elegida.
confirm-keep = Conservar la carta elegida.
back = Atrás.
princess-warning = Atención: así descartas la Princesa y quedas fuera de la ronda.

press-enter = Pulsa Enter para continuar.
continue-opponents = ¿Continuar con el siguiente turno?
    .terse = ¿Continuar?
continue-round = ¿Continuar con la ronda { $round }?
    .terse = ¿Continuar?
ask-out = Estás fuera. ¿Quieres oír el resto?
    .terse = ¿Oír el resto?
out-hear = Oír el resto de la ronda.
    .brief = Oírlo.
out-skip = Saltar al resultado.
    .brief = Saltar.
ask-again = ¿Jugar otra partida?
again = Jugar otra vez.
to-menu = Menú principal.
match-saved = Tu partida está guardada.
left-unsaved = No se pudo guardar parte de tus partidas o ajustes.
match-unsaved = No se pudieron guardar tus últimas jugadas.

no-step-back = Aquí no hay ningún paso al que volver.
chancellor-stays = Ya has visto las cartas, así que no puedes retirar el Canciller.
card-not-held = No tienes { $el-card }. Elige { $options }.
countess-forced = No puedes jugar { $el-card } mientras tengas la Condesa. Debes jugarla.
not-a-card = Ninguna carta se llama { $typed }. Elige { $options }.
card-first = Di primero qué carta juegas: { $options }.
not-a-player = Nadie se llama { $typed }. Elige { $options }.
no-such-seat = No existe el asiento { $number }. Elige { $options }.
no-such-rank = Ninguna carta tiene el número { $number }. Elige { $options }.
target-self = No puedes jugar { $el-card } contra ti. Elige { $options }.
target-out = { $name } está fuera de esta ronda. Elige { $options }.
target-protected = { $name } está a salvo por su Doncella. Elige { $options }.
target-none = El resto está a salvo, así que { $el-card } no tiene objetivo. Escribe solo { $card } para jugar esa carta sin efecto.
takes-no-target = { $El-card } no se juega contra nadie. Escribe solo { $card }.
guess-guard = Con un Guardia no puedes decir Guardia. Di otra carta, { $spy ->
   *[0] del 2 al 8
    [1] el 0 o del 2 al 9
}.
too-many-words = { $typed } no encaja con el resto de la jugada, así que no se jugó nada. Escribe la jugada sin eso.
move-in-doubt = No se jugó nada, porque escribiste { $typed }. Escribe solo la jugada que quieres.
two-readings = Eso puede ser { $one }, o { $other }. Escribe la jugada que quieres.
reading = { $card }{ $aimed ->
    [1] { " " }{ $own ->
        [1] contra ti
       *[0] contra { $name }
    }
   *[0] { "" }
}{ $guesses ->
    [1] { " " }diciendo { $guess }
   *[0] { "" }
}
not-among = { $El-card } no está entre { $kept ->
    [1] las cartas que devuelves
   *[0] tus cartas
}. Elige { $options }.
keep-how = Di solo la carta que conservas, y después la que saldrá primero. Elige { $options }.
any-card = una carta entre el { $least }, { $lowest }, y el { $most }, Princesa
# The listener's own choice is named Tú, which is "ti" after a preposition.
option = { $number } para { BEGINS($name, "tu\u0301$") ->
    [1] ti
   *[0] { $name }
}

help-card = Escribe el número o el nombre de una carta, o una jugada entera, como guardia { $name } príncipe.
help-target = Escribe el número o el nombre de alguien, o atrás para elegir otra carta.
help-guess = Escribe el número o el nombre de la carta que crees que tiene, o atrás.
help-keep = Escribe el número o el nombre de la carta que conservas. Las demás van bajo el mazo. Puedes añadir cuál de ellas saldrá primero.
help-order = Las dos van bajo el mazo. Escribe el número o el nombre de la que saldrá primero, o atrás.
help-confirm = Para jugar la carta, escribe 1 o sí. Para cambiar tu jugada, 0 o no.
help-confirm-keys = Pulsa Enter para jugar la carta, o Retroceso para cambiar tu jugada.
help-match =
    mano, o m: tus cartas. puntos, o p: las fichas de cada cual.
    mesa, o t de tapete: quién sigue en juego, y sus descartes. Añade un nombre para oír solo a esa persona.
    ocultas, o la letra o: las cartas que no has visto. notas, o l de libreta: lo que sabes de cada mano, y quién ha visto la tuya.
    probabilidades, o z de azar: las cartas más probables de cada rival. consejo: una buena jugada. por qué, o x: más sobre el consejo. y si, con una jugada: cuánto vale. trucos: cómo jugar bien.
    historial, o h: lo que va de ronda. Añade un número para una ronda anterior. También puedes preguntar: por qué pasó eso, o por qué perdí.
