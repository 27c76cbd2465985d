lesson-welcome =
    Esta partida guiada contra Alice y Judy dura dos rondas cortas, y no se guarda. Para aprender solo la Espía y el Canciller, escribe cartas nuevas. Para mejorar tu juego, escribe trucos o ejercicios.
    Hay 16 cartas, con valores desde 1, el Guardia, hasta 8, la Princesa.
    Tienes una carta. En tu turno robas otra y juegas una de las dos.
    Ganas la ronda si no queda nadie más en juego, o si tienes la carta más alta cuando se acaba el mazo.
lesson-priest =
    Lección 1 de 8. El Sacerdote te muestra la carta de otra persona. El número de una carta es siempre su valor.
    En cualquier pregunta, escribe mano para oír tus cartas, o repetir para oírlo todo otra vez.
lesson-guard =
    Lección 2. El Guardia elimina a alguien si adivinas su carta. No vale decir Guardia.
    Ya viste la carta de Alice, y el juego la recuerda por ti: escribe notas.
lesson-handmaid =
    Lección 3. La Princesa es la carta más alta, pero si la descartas quedas fuera.
    La Doncella te pone a salvo durante un turno. Escribe mesa para oír quién sigue en juego y qué ha jugado.
lesson-baron =
    Lección 4. El Barón compara tu otra carta con la de alguien, y quien tenga la más baja queda fuera.
    Escribe ocultas para oír qué cartas podría tener Judy. Ninguna vence a tu Princesa.
lesson-countess =
    Lección 5. La Condesa no hace nada, pero debes jugarla si también tienes un Príncipe o el Rey.
    Cada ronda ganada vale una ficha. Escribe puntos para oír cuántas lleva cada cual.
lesson-prince =
    Lección 6. El Príncipe hace que alguien descarte su carta y robe otra. Puedes elegirte a ti.
    Escribe historial para oír lo que va de ronda, o reglas príncipe para saber más de esta carta.
lesson-king =
    Lección 7. El Rey cambia tu otra carta por la de alguien. Así sabes qué tiene, y esa persona sabe qué tienes tú.
    Si escribes la jugada entera en una línea, se juega al instante.
lesson-alone = Última lección. Ya conoces la carta de Judy: intenta ganar la ronda por tu cuenta. Si dudas, escribe notas.
lesson-new-cards = La edición de 2019 tiene veintiuna cartas, con dos personajes nuevos. El Rey, la Condesa y la Princesa suben a 7, 8 y 9.
lesson-spy =
    La Espía vale 0, y al principio no hace nada. Si solo tú has jugado una y sigues en juego al final de la ronda, te llevas una ficha.
    Cuando la Espía está entre las opciones, 0 es la Espía. Para volver, escribe atrás.
lesson-chancellor = Con el Canciller robas dos cartas más. Conservas una de las tres, y las otras van bajo el mazo.
lesson-keep = Nadie ve lo que devuelves, y no cuenta como descarte. Tus notas recordarán dónde están esas cartas.
lesson-new-cards-done = Te llevas una ficha por la ronda y otra por la Espía. Para jugar a esta edición, elige 2 en el menú principal, luego un nivel y luego 9.
continue-lessons = ¿Continuar?
lesson-task = { $lesson ->
   *[priest] Juega el Sacerdote contra Alice: escribe 2, pulsa Enter y responde a las preguntas.
    [guard] Juega el Guardia contra Alice, y di Rey.
    [handmaid] Conserva la Princesa y juega la Doncella.
    [baron] Juega el Barón contra Judy.
    [countess] Juega la Condesa.
    [prince] Prueba suerte: juega el Príncipe contra Alice.
    [king] Escribe rey judy.
    [alone] Le diste tu Barón a Judy, así que juega el Guardia contra Judy y di Barón.
    [spy] Juega la Espía.
    [chancellor] Juega el Canciller.
    [keep] Conserva la Princesa, y devuelve las otras en el orden que quieras.
}
lesson-again = Esa jugada es válida, pero esta lección pide otra. { $task }
lesson-done = Ya conoces las ocho cartas. En cualquier partida, escribe ayuda para volver a oír los comandos. Para aprender las dos cartas que añade la edición de 2019, escribe ahora cartas nuevas.
continue-menu = ¿Continuar al menú principal?
