resuming = Se reanuda la ronda { $round } contra { $names }.
recap-out = Fuera de la ronda: { $names }.
nothing-to-resume = No hay ninguna partida sin terminar.
resume-earlier = Mientras tanto, aquí tienes una partida anterior.
match-in-use = Esa partida está abierta en otra ventana. Sal primero de allí.
match-forked = Esta partida ha seguido en otra ventana, así que tus jugadas de aquí se guardan como una partida aparte.

saved-none = No hay partidas guardadas.
saved-part = { $count ->
    [one] Una partida guardada.
   *[other] Partidas guardadas: { $count }. De la { $first } a la { $last }, empezando por la más reciente.
}
saved-game = Con { $names }. { $kind }
date = { $day } de { $month } de { $year }
when = { $days ->
    [0] Hoy
    [1] Ayer
   *[other] El { $date }
} { $hour ->
    [1] a la una { $minute }
   *[other] a las { $hour }:{ $minute }
}
saved-won = { $who ->
    [you] Ganaste.
   *[other] Ganó { $names }.
    [several] Triunfo compartido entre { $names }.
}
saved-unfinished = Sin terminar, en la ronda { $round }.
saved-won-by = { $who ->
    [you] Ganaste por { $mine } a { $theirs }.
   *[other] Te ganó { $name } por { $theirs } a { $mine }.
}
saved-led-by = Sin terminar. { $who ->
    [you] Vas ganando por { $mine } a { $theirs }.
   *[other] { $name } te va ganando por { $theirs } a { $mine }.
    [level] Empatas a { $mine } con { $name }.
}
saved-kind = { $practice ->
    [1] Práctica.{ " " }
   *[0] { "" }
}{ $opponents ->
    [easy] Nivel fácil
   *[standard] Nivel normal
    [expert] Nivel experto
    [online] En línea
    [unknown] Importada
}{ $edition }.
saved-in-classic = , clásica
saved-in-2019 = , 2019
saved-empty = Un archivo vacío, { $file }. Bórralo.
saved-results = Tus resultados y tu progreso.
saved-newer = Partidas más recientes.
saved-older = Partidas más antiguas.
ask-saved = ¿Qué partida eliges?
saved-part-found = { $all ->
    [1] Partidas encontradas: { $count }.
   *[0] Partidas encontradas: { $count }. De la { $first } a la { $last }.
} Con 0 vuelves a todas.
how-to-find = Para buscar una, escribe un día, un nombre o partidas que gané.
saved-none-found = Ninguna partida guardada encaja con eso.
saved-not-a-choice = { $typed } no es una opción, un día ni nadie con quien hayas jugado. Escribe un número, o ayuda.
ask-find = ¿Qué partidas buscas?
cannot-find-by = { $typed } no es un día ni nadie con quien hayas jugado. Prueba con ayer, un nombre o partidas que gané.
help-find = Para buscar partidas, escribe última partida, un día como ayer o 14 de marzo, un nombre, un nivel, diarias, partidas que gané, mi mejor partida o mi peor partida. Puedes combinarlos.
results = { $opponents ->
    [easy] Nivel fácil
   *[standard] Nivel normal
    [expert] Nivel experto
    [online] En línea
    [unknown] De otros programas
}, mesa de { $players }{ $edition }. Partidas ganadas: { $matches_won } de { $matches }. Rondas ganadas: { $rounds_won } de { $rounds }.
results-in-2019 = , edición de 2019
results-skipped = Archivos que no se pueden abrir y no cuentan: { $count }.

ask-game = ¿Qué quieres hacer con esta partida?
game-review = Repasar, turno a turno.
game-transcript = Transcripción: exactamente lo que oíste.
game-resume = Reanudar.
game-text = Exportar como texto.
game-html = Exportar como página web: con comentarios.
game-plain-html = Exportar como página web simple.
game-delete = Borrar.
exported = Se exportó como { $file }.
export-name = Love Letter { $when }
ask-export = ¿Abrir el archivo, o copiarlo?
export-open = Abrirlo.
export-copy = Copiar su texto.
export-folder = Mostrar su carpeta.
export-opened = Se abrió en otra ventana.
export-copied = Copiado. Puedes pegarlo donde quieras.
    .brief = Copiado.
export-not-opened = Aquí no hay nada que pueda abrirlo. El archivo es { $file }.
export-not-copied = Aquí no hay portapapeles. El archivo es { $file }.
cannot-export = No se pudo guardar la exportación: { $cause }.
ask-delete = ¿Borrar esta partida para siempre?
delete-it = Borrarla.
keep-game = Conservarla.
deleted = Partida borrada.
cannot-delete = No se pudo borrar la partida: { $cause }.

account-title = Love Letter con { $names }, tal como lo oyó { $name }.
account-unfinished = El juego se detuvo aquí, y la partida está sin terminar.
account-withheld = Se omite la ronda { $round }, porque aún se está jugando.
transcript-title = Transcripción de Love Letter.
round-heading = Ronda { $round }
shown-aside = Carta apartada: { $a-card }.
shown-draw = { $name } tiene { $a-held } y roba { $a-drawn }.
shown-drew-more = { $name } tiene { $a-held } y roba { $cards }.
shown-kept = { $name } conserva { $a-card }. Bajo el mazo: { $cards }.
seat-name = Asiento { $seat }

ask-review = Repaso. ¿Adónde vamos?
review-next = { $unit ->
   *[turn] Turno
    [line] Línea
} siguiente. También con Enter.
review-previous = { $unit ->
   *[turn] Turno
    [line] Línea
} anterior.
review-next-round = Ronda siguiente.
review-previous-round = Ronda anterior.
review-round = Ir a una ronda.
review-search = Buscar.
review-seat = Cambiar de asiento, o mostrar todas las cartas.
review-empty = Esa partida aún no tiene nada que repasar.
review-start = Este es el principio de la partida.
review-end = Este es el final de la partida.
review-no-round = Esta es la { $way ->
   *[next] última
    [previous] primera
} ronda.
review-in-round = En la ronda { $round }.
review-round-won = Ronda { $round }: { $result }
transcript-has-no-result = Una transcripción solo tiene palabras. Para oír cómo acabó, escribe el final.
review-round-open = La ronda { $round } aún se está jugando, así que solo se puede oír desde tu asiento. Ve antes a una ronda anterior.
review-as = { $all ->
    [1] Ahora se muestran todas las cartas.
   *[0] Ahora oyes la partida como { $name }.
}
ask-round = ¿Qué ronda, de la { $least } a la { $most }?
ask-seat = ¿Desde qué asiento quieres oírla?
all-cards = Todas las cartas a la vista.
ask-search = { $again ->
    [1] ¿Qué buscas, o Enter para lo mismo?
   *[0] ¿Qué buscas?
}
search-wrapped = Buscando desde el principio.
search-failed = { $typed } no aparece en esta partida.
help-search = Escribe una palabra, como una carta o un nombre, o atrás.
help-review = Pulsa Enter para avanzar, o escribe el número de una opción. Con 0 sales del repaso.
help-review-commands = ronda y un número: ir a esa ronda. buscar y una palabra: encontrarla. primera ronda, última ronda y el final: ir allí. quién ganó: el resultado.
help-review-queries = mano, mesa, ocultas, notas, historial, puntos, probabilidades, consejo, por qué e y si dicen cómo estaban las cosas en este momento.

bad-file = No se puede abrir { $file }: { $cause }.
bad-line = No se puede abrir { $file }, por la línea { $line }: { $cause }.
store-unreadable = No se puede leer { $file }, así que se deja como está y sus cambios no se guardan: { $cause }.
voice-unreadable = No se puede leer tu voz en { $file }: { $cause }. Para borrarla y empezar de nuevo, escribe "olvidar mi voz".
fault-size = ocupa más de { $limit } megabytes
fault-lines = tiene más de { $limit } líneas
fault-not-text = no es un archivo de texto
fault-folder = es una carpeta, no un archivo
fault-name = ningún archivo puede llamarse así
fault-empty = está vacío
fault-newer = usa el formato { $format }, que necesita un Love Letter más reciente
fault-no-match = un registro debe empezar con una línea de tipo match
fault-second-match = un registro solo contiene una partida
fault-deal-time = una ronda no puede empezar durante otra ni después de la partida
fault-first = ese asiento no empieza esta ronda
fault-deck = el mazo no tiene las cartas debidas, que son { $count }
fault-turn = no es el turno de ese asiento
fault-not-held = { $name } no tiene { $el-card }
fault-move = las reglas no permiten que { $name } juegue así { $el-card }
fault-keep = las reglas no permiten que { $name } conserve y devuelva esas cartas
fault-result = el resultado no es el que dan las reglas
fault-no-result = la ronda anterior no tiene resultado
