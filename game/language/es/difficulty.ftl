level-name = { $level ->
    [easy] fácil
   *[standard] normal
    [expert] experto
}
level-is = Está puesto el nivel { $name }. Para cambiarlo en la próxima partida, escribe más fácil o más difícil.
level-offer = La próxima partida puede ser contra { $level ->
    [easy] bots fáciles, que olvidan pronto lo que ven.
   *[standard] bots normales, que cuentan las cartas.
    [expert] bots expertos, que cuentan las cartas y leen tu juego.
}
ask-change-level = ¿Cambiar el nivel, sí o no?
level-changed = La próxima partida será en el nivel { $name }.
level-lowest = Está puesto el nivel fácil, que es el más bajo. Si quieres ayuda en tu turno, escribe consejo.
level-highest = Está puesto el nivel experto, que es el más alto.
