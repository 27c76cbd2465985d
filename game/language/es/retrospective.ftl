cause = { $rule ->
   *[guard] Un Guardia solo elimina a alguien si acierta su carta.
    [guard-out] Con un Guardia se dice una carta, y si la persona elegida la tiene, queda fuera hasta la próxima ronda.
    [priest] Un Sacerdote muestra la carta de alguien, solo a quien lo jugó.
    [baron] Un Barón compara las cartas de dos personas, y si son iguales nadie queda fuera.
    [handmaid] Nadie puede elegir a quien jugó una Doncella hasta su próximo turno.
    [prince] Un Príncipe hace que alguien descarte su carta, sin efecto, y robe otra.
    [king] El Rey hace que dos personas intercambien sus cartas.
    [countess] La Condesa no hace nada. Es obligatoria junto al Rey o a un Príncipe, y se puede jugar junto a cualquier otra carta.
    [princess] Quien juega o descarta la Princesa queda fuera hasta la próxima ronda.
    [spy] Una Espía da una ficha al final de la ronda, si solo una persona aún en juego ha jugado o descartado alguna.
    [chancellor] Un Canciller roba hasta dos cartas del mazo, y otras tantas vuelven debajo.
    [no-target] No se puede elegir a quien está a salvo por una Doncella, así que la carta no tenía objetivo.
    [survival] La ronda termina en cuanto queda una sola persona en juego.
    [discards] Con cartas iguales, gana quien sume más en descartes.
}
cause-baron = Un Barón compara las cartas de dos personas, y la más baja queda fuera: { $el-card } vale { $rank }, y { $el-other } vale { $above }.
cause-baron-hidden = Un Barón compara en privado las cartas de dos personas, y la más baja queda fuera: { $el-card } vale { $rank }, y la otra carta era más alta.
cause-showdown = Cuando se acaba el mazo, gana la carta más alta: aquí { $el-card }, que vale { $rank }.
cause-match = La partida termina cuando alguien llega a { $count ->
    [one] una ficha
   *[other] { $count } fichas
}.
about-round = En la ronda { $round }: { $text }
nothing-to-explain = Aún no se ha jugado ninguna carta, así que no hay nada que explicar.
nobody-out = Nadie ha quedado fuera en esta ronda.
not-out = { $who ->
    [you] Sigues en juego en esta ronda.
   *[other] { $name } sigue en juego en esta ronda.
}
not-knocked-out = { $who ->
    [you] Nadie te eliminó en esta ronda.
   *[other] Nadie eliminó a { $name } en esta ronda.
}
no-round-ended = Aún no ha terminado ninguna ronda.
round-not-ended = La ronda { $round } no se ha jugado hasta el final.
no-own-seat = Esa pregunta es sobre tu propio juego, y no sigues esta partida desde un asiento.

held-out = { $who ->
    [you] Quedaste fuera con { $a-card }.
   *[other] { $name } quedó fuera con { $a-card }.
}
held-at-end = { $who ->
    [you] Terminaste con { $a-card }.
   *[other] { $name } terminó con { $a-card }.
}
held-deduced = { $name } ganó sin mostrar su carta, pero tenía que ser { $a-card }.
held-unknown = { $name } ganó sin mostrar su carta, porque no quedaba nadie más.
held-see-notes = Para oír lo que sabes de esa mano, escribe notas.

summary-unfinished = La partida aún no ha terminado.
summary-own-lead = El momento clave fue la ronda { $round }, cuando te pusiste en cabeza hasta el final.
summary-lead = El momento clave fue la ronda { $round }, cuando { $cause ->
    [other-card] { $el-card } de { $actor } te dejó fuera, y { $name }
    [own-card] tu propi{ $o-card } { $card } te dejó fuera, y { $name }
    [showdown] tu { $card } perdió al mostrar las cartas, y { $name }
   *[none] { $name }
} se puso en cabeza hasta el final.
summary-practice = Esta partida es de práctica, así que no tiene nota.
summary-shared = No se decidió hasta la ronda { $round }, la última.
summary-play = { $scored ->
   *[1] Tu juego sacó cerca de { $score } sobre 100, { $mistakes ->
        [0] sin errores graves
        [one] con un error
       *[other] con { $mistakes } errores
    }
    [0] Elegiste muy pocas jugadas sin ayuda para tener una nota
}, y { $luck ->
    [kind] las cartas te ayudaron
   *[fair] la suerte estuvo repartida
    [unkind] las cartas no te ayudaron
}.
worst-move = Según las probabilidades de entonces, tu peor jugada fue en la ronda { $round }: { $move }. La recomendada era: { $better }.
no-worst-move = Ninguna jugada que elegiste sin ayuda tenía otra claramente mejor.
only-this-round = Esto solo abarca la ronda { $round }, la última en la que jugaste.
no-move-yet = Aún no has hecho ninguna jugada, así que no hay nada que valorar.
offer-go-over = Para repasar la partida, escribe { $number }.
offer-go-over-on-page = Para saber más, elige { $name }.

describe-why-event = Esa pregunta explica con las reglas lo último que pasó.
describe-why-out = Esa pregunta explica por qué alguien quedó fuera.
describe-why-own-out = Esa pregunta explica por qué quedaste fuera.
describe-why-round = Esa pregunta explica cómo se decidió una ronda.
describe-held = Esa pregunta te dice qué tenía cada cual al terminar una ronda.
describe-why-result = Esa pregunta explica el último resultado, de una ronda o de la partida.
describe-match-summary = Resumen repasa una partida terminada: su resultado, su momento clave y tu juego.
describe-worst-move = Esa pregunta te dice tu peor jugada, y otra mejor.
