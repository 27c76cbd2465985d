continue-reading = ¿Continuar leyendo?
goodbye = Hasta pronto.
too-long = Esa línea tiene más de { $limit } caracteres, así que se ignoró.
not-a-choice = { $typed } no es una opción aquí. Elige { $options }, o escribe ayuda.
not-a-listed-choice = { $typed } no es una opción aquí. Escribe repetir para oír las opciones, o ayuda.
no-words = Esa línea no tiene letras ni números. Escribe una opción, o ayuda.
ambiguous = { $typed } puede ser { $options }. Escribe más letras.
only-continue = { $typed } no hace nada en esta pausa. Pulsa Enter para continuar, o escribe ayuda.
how-to-read = Hay más. Pulsa Enter para oírlo, o escribe 0 para saltarlo.
unknown-question = El juego no conoce esa pregunta. Escribe ayuda para oír qué puedes preguntar.
command-alone = { $word } no lleva más palabras. Escríbelo sin nada más.
only-reading = Tu respuesta se ignoró, porque queda algo por oír. Pulsa Enter para oírlo, o escribe 0 para saltarlo.
shortened = { $start } etcétera
help-choices = Escribe el número o el nombre de una opción. Para volver, 0 o atrás.
help-pause = Pulsa Enter para continuar.
help-always =
    reglas, o la letra i: cómo se juega. Añade el nombre de una carta para oír qué hace. glosario: qué significa una palabra.
    repetir, o r: lo último que se dijo, y las opciones.
    ajustes: tus preferencias. menú: el menú principal. salir, o q: guardar y salir.
    El tabulador y las flechas arriba y abajo recorren las opciones. Enter elige una. Control P repasa lo ya dicho, y Control R recupera tu última línea.

name-empty = Un nombre necesita al menos una letra, para que se pueda escribir.
name-too-long = Ese nombre tiene { $count } caracteres. El máximo es { $limit }.
name-unprintable = Un nombre no puede llevar caracteres de control. Usa letras, espacios y signos de puntuación.
name-sentence = { $name } se oiría como dos frases. Elige un nombre sin puntos en medio.
name-reserved = { $name } podría confundirse con { $kind ->
    [card] una carta
    [number] un número
    [you] la palabra tú
   *[command] un comando
    [player] otra persona de la mesa
    [ending] las palabras que anuncian el final de una partida
}. Elige otro nombre.
names-default = Participante
quoted = "{ $words }"
