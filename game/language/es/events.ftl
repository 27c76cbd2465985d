match-starts = Juegas contra { $names }{ $level ->
    [easy] , en el nivel fácil.
   *[standard] .
    [expert] , en el nivel experto.
}
goal = Gana quien llegue a { $count ->
    [one] una ficha
   *[other] { $count } fichas
}.
round-starts = Ronda { $round }. { $who ->
    [you] Empiezas tú.
   *[other] Empieza { $name }.
}
dealt = Tu carta es { $a-card }.
face-up = Boca arriba y fuera de juego: { $cards }.
your-turn = Tu turno. { $hand ->
    [dealt] Robas { $a-drawn }.
    [pair] Tienes { $a-held } y robas otr{ $o-held }.
   *[held] Tienes { $a-held } y robas { $a-drawn }.
}
    .brief = Tu turno. Robas { $drawn }.
cards-left = { $count ->
    [0] No quedan cartas: es el último turno.
    [one] Queda una carta.
   *[other] Quedan { $count } cartas.
}
    .brief = { $count ->
        [one] Queda una.
       *[other] Quedan { $count }.
    }
drew = Robas { $a-card }.

played-guard = { $role ->
    [actor] Tu Guardia falla: { $target } no tiene { $el-guess }.
    [target] { $actor } juega un Guardia contra ti, dice { $guess } y falla.
   *[onlooker] { $actor } juega un Guardia contra { $target }, dice { $guess } y falla.
}
    .brief = { $role ->
        [actor] Fallas: { $target } no tiene { $guess }.
        [target] Guardia de { $actor } contra ti: dice { $guess } y falla.
       *[onlooker] Guardia de { $actor } contra { $target }: dice { $guess } y falla.
    }
played-guard-out = { $role ->
    [actor] Tu Guardia elimina a { $target }, que tenía { $a-guess }.
    [target] { $actor } juega un Guardia, dice { $guess } y te elimina.
   *[onlooker] { $actor } juega un Guardia, dice { $guess } y elimina a { $target }.
}
    .brief = { $role ->
        [actor] Aciertas: { $target } cae con su { $guess }.
        [target] Guardia de { $actor }: dice { $guess } y te elimina.
       *[onlooker] Guardia de { $actor }: dice { $guess } y elimina a { $target }.
    }
played-priest = { $role ->
    [actor] Con tu Sacerdote ves que { $target } tiene { $a-secret }.
    [target] { $actor } juega un Sacerdote y ve tu { $own }.
   *[onlooker] { $actor } juega un Sacerdote y ve la carta de { $target }.
}
    .brief = { $role ->
        [actor] { $target } tiene { $a-secret }.
        [target] Sacerdote de { $actor }: ve tu { $own }.
       *[onlooker] Sacerdote de { $actor } contra { $target }.
    }
played-baron = { $role ->
    [actor] Tu Barón empata: { $target } tiene { $a-secret }, igual que tú.
    [target] { $actor } juega un Barón y empata contigo: también tiene { $a-secret }.
   *[onlooker] { $actor } juega un Barón y empata con { $target }. Nadie queda fuera.
}
    .brief = { $role ->
        [actor] Empate: { $target } también tiene { $secret }.
        [target] Barón de { $actor }: empata con tu { $secret }.
       *[onlooker] Barón de { $actor }: empata con { $target }.
    }
played-baron-out = { $role ->
    [actor] Tu Barón elimina a { $target }, que tenía { $a-lost }.
    [target] { $actor } juega un Barón y te elimina: tu { $lost } pierde contra { $a-secret }.
   *[onlooker] { $actor } juega un Barón y elimina a { $target }, que tenía { $a-lost }.
}
    .brief = { $role ->
        [actor] { $target } cae con su { $lost }.
        [target] Barón de { $actor }: te elimina, su { $secret } vence a tu { $lost }.
       *[onlooker] Barón de { $actor }: { $target } cae con su { $lost }.
    }
played-baron-lost = { $role ->
    [actor] Tu Barón te deja fuera: tu { $lost } pierde contra { $el-secret } de { $target }.
    [target] { $actor } juega un Barón contra ti y queda fuera: tu { $own } vence a su { $lost }.
   *[onlooker] { $actor } juega un Barón contra { $target } y queda fuera: tenía { $a-lost }.
}
    .brief = { $role ->
        [actor] Quedas fuera: tu { $lost } pierde ante { $el-secret } de { $target }.
        [target] Barón de { $actor } contra ti: { $actor } cae con su { $lost }.
       *[onlooker] Barón de { $actor } contra { $target }: { $actor } cae con su { $lost }.
    }
played-handmaid = { $role ->
    [actor] Tu Doncella te protege hasta tu próximo turno.
   *[onlooker] { $actor } juega una Doncella y queda a salvo.
}
    .brief = { $role ->
        [actor] Estás a salvo.
       *[onlooker] { $actor } juega Doncella.
    }
played-prince = { $role ->
    [actor] Tu Príncipe hace que { $target } descarte { $a-lost } y robe otra carta.
    [target] { $actor } juega un Príncipe contra ti. Descartas { $a-lost } y robas { $a-secret }.
   *[onlooker] { $actor } juega un Príncipe contra { $target }, que descarta { $a-lost } y roba otra carta.
}
    .brief = { $role ->
        [actor] { $target } descarta { $lost }.
        [target] Príncipe de { $actor }: descartas { $lost } y robas { $secret }.
       *[onlooker] Príncipe de { $actor }: { $target } descarta { $lost }.
    }
played-prince-out = { $role ->
    [actor] Tu Príncipe elimina a { $target }, que descarta la Princesa.
    [target] { $actor } juega un Príncipe y te elimina: descartas la Princesa.
   *[onlooker] { $actor } juega un Príncipe y elimina a { $target }, que descarta la Princesa.
}
    .brief = { $role ->
        [actor] { $target } cae con la Princesa.
        [target] Príncipe de { $actor }: caes con la Princesa.
       *[onlooker] Príncipe de { $actor }: { $target } cae con la Princesa.
    }
played-prince-self = { $role ->
    [actor] Tu Príncipe te hace descartar { $a-lost }. Robas { $a-secret }.
   *[onlooker] { $actor } usa un Príncipe para descartar su propia carta, { $a-lost }, y roba otra.
}
    .brief = { $role ->
        [actor] Descartas { $lost } y robas { $secret }.
       *[onlooker] Príncipe de { $actor }: descarta su propi{ $o-lost } { $lost }.
    }
played-prince-self-out = { $role ->
    [actor] Tu Príncipe te deja fuera: descartas la Princesa.
   *[onlooker] { $actor } usa un Príncipe para descartar su propia carta, la Princesa, y queda fuera.
}
    .brief = { $role ->
        [actor] Caes con la Princesa.
       *[onlooker] Príncipe de { $actor }: descarta su propia Princesa y cae.
    }
played-king = { $role ->
    [actor] Con tu Rey cambias tu carta por la de { $target }. Ahora tienes { $a-secret }.
    [target] { $actor } juega el Rey y cambia su carta por la tuya. Ahora tienes { $a-secret }.
   *[onlooker] { $actor } juega el Rey y cambia su carta por la de { $target }.
}
    .brief = { $role ->
        [actor] { $target } te da { $a-secret }.
        [target] Rey de { $actor } contra ti: recibes { $secret }.
       *[onlooker] Rey de { $actor }: cambia con { $target }.
    }
played-countess = { $role ->
    [actor] Juegas la Condesa.
   *[onlooker] { $actor } juega la Condesa.
}
played-princess = { $role ->
    [actor] Juegas la Princesa, quedas fuera y muestras { $a-lost }.
   *[onlooker] { $actor } juega la Princesa, queda fuera y muestra { $a-lost }.
}
played-spy = { $role ->
    [actor] Juegas una Espía.
   *[onlooker] { $actor } juega una Espía.
}
played-chancellor = { $role ->
    [actor] Tu Canciller no hace nada, porque no quedan cartas.
   *[onlooker] { $actor } juega un Canciller sin efecto, porque no quedan cartas.
}
drew-more = Con tu Canciller robas { $cards }. También tienes { $a-held }.
    .brief = Robas { $cards }.
kept = Conservas { $a-card }. Bajo el mazo: { $ordered ->
    [0] { $cards }
   *[1] { $a-first } y después { $a-last }
}.
    .brief = Conservas { $card }. Debajo: { $ordered ->
        [0] { $cards }
       *[1] { $first }, luego { $last }
    }.
put-back = { $actor } juega un Canciller, { $count ->
    [one] roba la última carta y devuelve una.
   *[other] roba dos cartas y pone dos bajo el mazo.
}
    .brief = Canciller de { $actor }: devuelve { $count ->
        [one] una
       *[other] { $count }
    }.
played-on-nobody = { $role ->
    [actor] Tu { $card } no hace nada, porque el resto está a salvo.
   *[onlooker] { $actor } juega { $a-card } sin efecto, porque el resto está a salvo.
}

showdown = Cartas sobre la mesa.
shows = { $who ->
    [you] Muestras { $a-card }.
   *[other] { $name } muestra { $a-card }.
}
round-won-by-survival = { $who ->
    [you] Ganas la ronda: no queda nadie más.
   *[other] { $names } gana la ronda: no queda nadie más.
}
# "Entre tú y Alice" needs no plural verb, which would be vosotros in Spain and ustedes elsewhere.
round-won-by-card = { $who ->
    [you] Ganas la ronda con la carta más alta.
   *[other] { $names } gana la ronda con la carta más alta.
    [several] Empate de cartas entre { $names }: la ronda cuenta para cada cual.
}
round-won-by-discards = { $who ->
    [you] Ganas la ronda. Las cartas empatan, y decide la suma de descartes: { $totals }.
   *[other] { $names } gana la ronda. Las cartas empatan, y decide la suma de descartes: { $totals }.
    [several] Empate de cartas y de descartes entre { $names }: la ronda cuenta para cada cual. Sumas: { $totals }.
}
spy-token = { $who ->
    [you] Tu Espía te da una ficha.
   *[other] { $name } se lleva una ficha por su Espía.
}
tokens = Fichas: { $tally }.
tally = { $who ->
    [you] tú { $count }
   *[other] { $name } { $count }
}
# It always follows "entre", so it has no capital.
you-first = tú

match-won = { $who ->
    [you] ¡Tú ganas la partida!
   *[other] { $names } gana la partida.
    [several] Hay victoria compartida entre { $names }.
}
