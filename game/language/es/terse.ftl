terse-you = tú
terse-round = Ronda { $round }.
terse-face-up = Boca arriba: { $cards }.
terse-dealt = Tienes { $card }.
terse-turn = { $pair ->
    [1] Dos { $held-s }
   *[0] { $held }, { $drawn }
}{ $idle ->
    [1] , sin objetivo
   *[0] { "" }
}. Mazo { $count }.
terse-move = { $mine ->
    [1] Tú
   *[0] { $actor }
}: { $aim ->
   *[alone] { $card }.
    [nobody] { $card }, sin objetivo.
    [self] { $card } { $mine ->
        [1] a ti
       *[0] para sí
    }.
    [target] { $card } a { $at_me ->
        [1] ti
       *[0] { $target }
    }.
    [guess] { $card } a { $at_me ->
        [1] ti
       *[0] { $target }
    }, { $guess }.
}
terse-drew-more = { $cards }.
terse-chose = Hecho.
terse-kept = Conservas { $card }. Debajo: { $cards }.
terse-put-back = { $actor }: Canciller{ $count ->
    [one] , una carta
   *[other] { "" }
}.
terse-no-cards = Sin cartas.
terse-guard = { $hit ->
    [1] Acierto.
   *[0] Fallo.
}
terse-tie = Empate.
terse-secret = { $id ->
    [priest] Ves { $card }.
    [prince] Robas { $card }.
   *[king] Recibes { $card }.
}
terse-drops = Descarta { $card }.
terse-out = { $name } fuera, { $card }.
terse-you-out = Quedas fuera{ $baron ->
    [1] , contra { $card }
   *[0] { "" }
}.
terse-done = { $protected ->
    [1] A salvo.
   *[0] Hecho.
}
terse-showdown = Manos: { $cards }.
terse-shows = { $name } { $card }
terse-totals = Totales: { $totals }.
terse-count = { $name } { $count }
terse-token = Ficha { $count } para { $mine ->
    [1] ti
   *[0] { $name }
}.
terse-spy = Espía: ficha { $count } para { $mine ->
    [1] ti
   *[0] { $name }
}.
