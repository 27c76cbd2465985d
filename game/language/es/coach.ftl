odds =
    { $name }{ $count ->
        [one] { "" }
       *[other] , cada cual
    }: { $cards }.
odds-first = { $card } { $percent } por ciento
odds-item = { $card } { $percent }
odds-none =
    { $names } no { $count ->
        [one] tiene
       *[other] tienen
    } { $a-card }.
odds-round-over = La ronda ha terminado, así que no hay probabilidades.
odds-of-nobody = { $own ->
    [1] Eres tú. Escribe mano para oír tu carta.
   *[0] { $name } está fuera de esta ronda y no tiene carta.
}
hint-off-turn = Solo hay consejos en tu turno, cuando tienes dos cartas.{ $over ->
    [1] { "" }
   *[0] { " " }Para las cartas de tus rivales, escribe probabilidades.
}
move = { $kind ->
   *[alone] { $card }
    [self] { $card } contra ti
    [target] { $card } contra { $name }
    [guess] Guardia contra { $name }, diciendo { $guess }
}
move-keep = Conservar { $el-card }{ $ordered ->
    [1] , y que salga primero { $el-first }
   *[0] { "" }
}
move-other-guess = diciendo { $guess }
move-other-order = el otro orden
advice = { $move }. { $why }
why-forced = Debes jugarla, porque tienes { $a-kept }.
why-princess = Tu otra carta es la Princesa, que te dejaría fuera.
why-seen = { $name } ha visto tu { $card }, así que te conviene soltar esa carta.
why-redraw = Así cambias tu { $kept } por una carta nueva.
why-showdown = Así conservas { $a-kept } para el final de la ronda.
why-shield = Quedas a salvo hasta tu próximo turno, y conservas tu { $kept }.
why-bluff = Conservas tu { $kept }, y nadie sabrá si la jugaste por obligación.
why-keep = Así conservas tu { $kept }.
why-known = Sabes que { $name } tiene { $a-card }.
why-guess-count = { $count ->
    [one] Hay una copia oculta
   *[other] Hay { $count } copias ocultas
} y, por lo que se ha jugado, aciertas el { $percent } por ciento de las veces.
why-guess-baron = { $name } venció { $al-card }, así que aciertas el { $percent } por ciento de las veces.
why-guess-countess = { $name } jugó la Condesa, así que aciertas el { $percent } por ciento de las veces.
why-guess-threat = De las cartas a las que tu { $kept } no vencería al final de la ronda, es la más probable: { $percent } por ciento.
why-baron-risk =
    { $lose ->
        [100] Pierdes seguro
       *[other] Pierdes el { $lose } por ciento de las veces
    }, pero no tienes nada mejor.
why-king-risk = Entregas tu { $kept }, pero así conoces la carta de { $name }.
why-king-princess = Tienes que entregar la Princesa, porque jugarla te dejaría fuera.
why-no-guess = { $name } tiene un Guardia, que no se puede adivinar, pero conservas tu { $kept }.
why-baron = Tu { $kept } { $kind ->
    [sure] gana seguro.
    [safe] no puede perder, y gana el { $win } por ciento de las veces.
   *[chancy] gana el { $win } por ciento de las veces, y pierde el { $lose } por ciento.
}
why-king = { $percent ->
    [100] { $name } tiene
   *[other] Hay un { $percent } por ciento de probabilidad de que { $name } tenga
} una carta más alta que { $el-kept } que entregas.
why-prince-princess = { $percent ->
    [100] { $name } tiene la Princesa, y quedará fuera.
   *[other] Hay un { $percent } por ciento de probabilidad de que { $name } tenga la Princesa y quede fuera.
}
why-prince = Conservas tu { $kept }, y { $name } pierde una carta que { $percent ->
    [100] vale más.
   *[other] vale más el { $percent } por ciento de las veces.
}
why-spy = { $blocks ->
    [1] Mientras sigas en juego, impide que la Espía de { $name } le dé una ficha.
   *[0] Te da una ficha si llegas al final de la ronda y no llega nadie más que haya soltado una Espía.
}
why-spy-prince = Así descartas tu Espía. { why-spy }
why-chancellor = Ves más cartas, y aún puedes conservar tu { $kept }.
why-highest = Es tu carta más alta.
why-useful =
    { $id ->
        [guard] Te deja adivinar una carta en tu próximo turno.
        [handmaid] Puede protegerte en tu próximo turno.
        [spy] Si la juegas en tu próximo turno, puede darte una ficha.
       *[other] Tu carta más alta va al fondo del mazo.
    }
whom-unknown = De { $name } es de quien menos sabes.
whom-special = { $name } { $why ->
   *[match-point] está a una ficha de ganar.
    [ahead] es tu rival con más fichas.
    [ahead-here] tiene más fichas que los otros rivales que siguen en juego.
    [spy] puede llevarse la ficha de la Espía.
    [witness] ha visto tu carta, y podría usarlo contra ti.
}
whom-rather = { whom-special } Eso pesa más que { $guesses ->
    [1] el { $percent } por ciento de que { $other } tenga { $a-card }.
   *[0] la pequeña ventaja de elegir a { $other }.
}
not-obvious =
    Tu { $card } eliminaría a { $name } { $percent ->
        [100] con seguridad
       *[other] el { $percent } por ciento de las veces
    }{ $why ->
        [risk] , pero te dejaría fuera a ti el { $lose } por ciento
        [seen] , pero te quedarías con { $el-kept } que { $watcher } ya ha visto
        [lower] , pero solo te quedaría { $a-kept }
        [later] , pero puede esperar un turno
        [survive] , pero tu { $kept } corre menos peligro si quedan más rivales a quienes atacar
        [score] , pero el marcador lo desaconseja
        [spy] , pero tendrías menos opciones a la ficha de la Espía
       *[round] , pero gana menos rondas
    }.
hint-against = { $El-own } gana el { $percent } por ciento de las rondas así, y { $el-card } el { $against }.
why-priest = Ves la carta de { $name }, y conservas un Guardia para adivinarla.

review-coach = Mejores jugadas: ir al siguiente turno mejorable.
coach-none = En ningún turno había una jugada claramente mejor.
needs-seat = Eso depende de lo que sabía cada cual. Escribe 7 para elegir antes un asiento.
coach-turn = Turno mejorable { $number } de { $count }.

bad-request = No se puede responder a la petición de la línea { $line }: { $cause }.
fault-long = ocupa más de { $limit } bytes
fault-history = su historial no es una ronda posible que termine con el robo de este asiento
fault-hand = su mano no es la que resulta de su historial
fault-legal = incluye una jugada que las reglas no permiten
arena-too-many = { $count } bots no caben en una mesa de { $players }. Indica menos, o cambia --players.
arena-rounds-or-matches = Indica --rounds o --matches, pero no ambos.
arena-starts = Jugando { $rounds ->
    [one] una
   *[other] { $rounds }
} { $matches ->
    [1] partida
   *[0] ronda
}{ $rounds ->
    [one] { "" }
   *[other] s
}, con la semilla { $seed }.
arena-progress = { $percent } por ciento completado.
arena-result = El bot { $number }, { $name }, ganó el { $rate } por ciento. El intervalo del 95 por ciento va de { $low } a { $high }.
arena-stopped = La prueba se detuvo porque { $why }.
arena-forfeit = { $program } { $why ->
   *[start] no es easy, standard, expert, coach, random ni un programa que arranque
    [hung] no respondió a tiempo, con --timeout { $seconds }
    [ended] terminó antes de responder
    [illegal] respondió { $answer }, que no es una jugada permitida
}
