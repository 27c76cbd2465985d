### Comparing moves, the ideas behind them, and the score.

no-turn-yet = Aún no has tenido turno en esta ronda, así que no hay jugada que comentar.
explanation =
    { $move }{ $played ->
        [1] , como jugaste
       *[0] { "" }
    }. { $why }
versus-level =
    Igual de buena{ $played ->
        [1] { " " }fue tu jugada
       *[0] { "" }
    }: { $move }.
versus-round =
    { $fewer ->
        [1] Eso sí, gana menos rondas, el { $percent } por ciento
       *[0] Gana el { $percent } por ciento de las rondas
    }; { $played ->
        [1] tu jugada,{ " " }
       *[0] { "" }
    }{ $move }, el { $against }.
versus-spy = La ficha de la Espía: { $percent } por ciento, frente al { $against }.
should-i =
    { $good ->
        [1] Sí.
       *[0] No.
    } { $why }
move-chance =
    { $move }: { $percent } por ciento de ganar la ronda{ $spy ->
        [1] , y { $token } de llevarte la ficha de la Espía
       *[0] { "" }
    }.
coachs-own = Es la jugada aconsejada.
coachs-chance =
    La jugada aconsejada, { $move }: { $percent } por ciento{ $spy ->
        [1] , y { $token } de llevarte la ficha de la Espía
       *[0] { "" }
    }.
gap-level = Son igual de buenas.
gap-score = Decide el marcador de la partida.
gap-score-target = Decide el marcador: { whom-special }
gap-spy-token = Decide la ficha de la Espía.
gap-knockout = Elimina el { $percent } por ciento de las veces, frente al { $against }.
gap-survive = Tu { $card } corre menos peligro si quedan más rivales a quienes atacar.
gap-threat = { $El-card } sería la mayor amenaza.
gap-princess = Descartar la Princesa te deja fuera.
gap-sure-thing = Elimina a { $name } con seguridad.
gap-low-baron =
    Con el Barón contra { $name }, perderías { $percent ->
        [100] seguro
       *[other] el { $percent } por ciento de las veces
    }.
gap-likeliest =
    Así aciertas el { $percent } por ciento, { $against ->
        [0] y con la otra nunca
       *[other] frente al { $against }
    }.
gap-spy = Tu Espía solo da una ficha si la has soltado.
gap-seen = { $name } ha visto tu { $card }.
gap-high-baron = Tu { $card } vence a { $name } el { $percent } por ciento de las veces.
gap-prince = Hay un { $percent } por ciento de probabilidad de que { $name } tenga la Princesa.
gap-king = Con el Rey, { $name } sabría tu carta.
gap-showdown = Conservas tu { $card } para el final de la ronda.
gap-handmaid = Te protege durante un turno.
gap-look-first = Adivinando ahora solo aciertas el { $percent } por ciento.
gap-higher-card = Conservas tu { $card }, que vale más.
idea-princess = No descartes nunca la Princesa.
idea-sure-thing = Si puedes eliminar a alguien con seguridad, hazlo.
idea-low-baron = Con una carta baja, el Barón pierde.
idea-likeliest = Di la carta más probable: cuenta los descartes.
idea-spy = Juega la Espía antes que nadie.
idea-seen = Suelta la carta que alguien ya ha visto.
idea-high-baron = Con una carta alta, juega tu Barón.
idea-prince = Usa tu Príncipe contra quien pueda tener la Princesa.
idea-king = El Rey descubre tu carta, así que guárdalo.
idea-showdown = En tu último turno, conserva la carta más alta.
idea-handmaid = La Doncella es mejor que un intento improbable.
idea-look-first = Mira con tu Sacerdote antes de adivinar.
idea-higher-card = En la duda, juega la carta más baja.
the-idea = Recuerda: { $idea }
find-better = Jugaste { $move }. Busca una jugada mejor.
find-best = Busca la mejor jugada.
how-to-give-up = No se juega nada. Para oír la respuesta, escribe consejo. Para parar, escribe atrás.
move-found = Bien visto.
move-missed = Había algo mejor.
continue-mistakes =
    ¿Continuar{ $last ->
        [1] { "" }
       *[0] { " " }al siguiente turno
    }?
play-score = Tu juego saca { $score } sobre 100, aunque una sola partida dice poco.
    .brief = Tu juego: cerca de { $score } sobre 100.
    .terse = Juego: cerca de { $score }.
play-score-levels =
    { $lower ->
        [easy] Los bots fáciles sacan { $easy }, y los normales { $standard }.
       *[standard] Los bots normales sacan { $standard }, y los expertos { $expert }.
    }
    .brief = { $lower ->
        [easy] Fácil { $easy }, normal { $standard }.
       *[standard] Normal { $standard }, experto { $expert }.
    }
    .terse = { "" }
luck =
    { $luck ->
        [kind] Las cartas te ayudaron.
       *[fair] La suerte estuvo repartida.
        [unkind] Las cartas no te ayudaron.
    }
