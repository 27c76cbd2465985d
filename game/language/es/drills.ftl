saved-drills = Ejercicios: busca la mejor jugada.
drill =
    Ejercicio { $number } de { $count }{ $source ->
        [again] , que fallaste antes
        [own] , de una partida tuya
       *[bots] { "" }
    }.
continue-drill = ¿Continuar al ejercicio { $number }?
    .terse = ¿Continuar?
drills-done =
    Has acertado { $found } de { $count }.{ $missed ->
        [0] { "" }
       *[other] { " " }Lo que has fallado volverá a salir.
    }
more-drills = Cinco más.
ask-drills = ¿Más ejercicios?
habit-drills = Ejercicios sobre esa costumbre.
ask-habit = ¿Lo practicas?
describe-habit-drills = Eso te da cinco turnos en los que tu costumbre más cara sería un error.
