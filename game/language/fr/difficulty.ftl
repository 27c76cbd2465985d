level-name = { $level ->
    [easy] facile
   *[standard] standard
    [expert] expert
}
level-is = Le niveau choisi est { $name }. Pour en changer à la prochaine partie, tapez plus facile ou plus difficile.
level-offer = La prochaine partie peut se jouer contre { $level ->
    [easy] des robots faciles, qui oublient vite.
   *[standard] des robots standard, qui comptent les cartes.
    [expert] des robots experts, qui comptent les cartes et analysent vos coups.
}
ask-change-level = Changer de niveau, oui ou non ?
level-changed = La prochaine partie sera au niveau { $name }.
level-lowest = Le niveau choisi est facile, et c'est le plus bas. Pour une aide à votre tour, tapez conseil.
level-highest = Le niveau choisi est expert, et c'est le plus haut.
