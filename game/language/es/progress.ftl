progress-none = Tu juego aún no tiene nota. Hacen falta unas cuantas jugadas tuyas, sin consejos.
    .brief = Aún sin nota.
progress-early = Tu juego saca { $score } sobre 100, en { $count ->
        [one] una partida
       *[other] { $count } partidas
    }. Es poco para ver una tendencia.
    .brief = Tu juego: { $score } sobre 100, en { $count ->
        [one] una partida
       *[other] { $count } partidas
    }.
progress-trend = Tu juego saca { $score } sobre 100 en tus últimas { $count } partidas, y { $before } en las { $earlier } anteriores. { $trend ->
        [above] Has mejorado.
       *[chance] No hay un cambio claro.
        [below] Has empeorado.
    }
    .brief = Últimas { $count } partidas: { $score } sobre 100. Las { $earlier } anteriores: { $before }. { $trend ->
        [above] Mejor.
       *[chance] Sin cambio claro.
        [below] Peor.
    }
progress-levels = Los bots fáciles sacan { $easy }, los normales { $standard } y los expertos { $expert }.
    .brief = Fácil { $easy }, normal { $standard }, experto { $expert }.
progress-habit = Tu costumbre más cara, { $count } veces últimamente, es olvidar esto: { $idea }
    .brief = Lo más caro, olvidado { $count } veces: { $idea }
progress-wins = Partidas ganadas: { $wins } de { $count }, el { $percent } por ciento. A partes iguales te tocaría el { $fair }, { $share ->
        [above] y ganas más de lo que explica la suerte.
       *[chance] y la suerte podría explicar cualquier diferencia.
        [below] y ganas menos de lo que explica la suerte.
    }
    .brief = Ganadas: { $wins } de { $count }, el { $percent } por ciento. A partes iguales: { $fair }.
progress-friend = Contra { $name }: ganaste { $mine } de { $count }, y { $name } ganó { $theirs }.
    .brief = De { $count }: tú { $mine }, { $name } { $theirs }.
results-none = Aún no hay resultados. La práctica no cuenta.

scoring-matches = Puntuando tus partidas: { $done } de { $count }.
reading-games = Leyendo tus partidas: { $done } de { $count }.
ask-working = Espera, o pulsa Enter para parar:
working-stop = Parar.
working-stopped = Detenido. La próxima vez seguirá desde aquí.
    .brief = Detenido.
