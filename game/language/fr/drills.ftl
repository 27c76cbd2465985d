saved-drills = Exercices : trouvez le meilleur coup.
drill =
    Exercice { $number } sur { $count }{ $source ->
        [again] , que vous aviez manqué
        [own] , tiré d'une de vos parties
       *[bots] { "" }
    }.
continue-drill = Continuer avec l'exercice { $number } ?
    .terse = Continuer ?
drills-done =
    Vous en avez réussi { $found } sur { $count }.{ $missed ->
        [0] { "" }
       *[other] { " " }Ce que vous avez manqué reviendra.
    }
more-drills = Cinq de plus.
ask-drills = On continue ?
habit-drills = Exercices sur cette habitude.
ask-habit = On s'y exerce ?
describe-habit-drills = Cela vous donne cinq tours où votre habitude la plus coûteuse serait une erreur.
