setting-sounds = Sonidos: { $value ->
    [1] activados
   *[0] desactivados
}.
setting-sound-volume = Volumen de los sonidos: { $value } por ciento.
setting-learn-sounds = Aprender los sonidos.
sounds-failed = { $no_device ->
    [1] No se pudo abrir ningún dispositivo de audio, así que el juego sigue sin sonidos.
   *[0] El reproductor de audio falló, así que el juego sigue sin sonidos.
}

sounds-are-placed = Al jugar, tus sonidos se oyen en el centro, y los de tus rivales, de izquierda a derecha por orden de turno.
ask-sound = ¿Qué sonido quieres oír?
sound-of-card = { $card }.
other-sounds = Otros sonidos.
sound-of = { $id ->
   *[turn] Tu turno.
    [hit] Acierto. Otra persona queda fuera.
    [miss] Fallo. Un Guardia que no acierta, o un Barón que empata.
    [out] Quedas fuera.
    [win] Ganas. Una vez por la ronda, dos por la partida.
    [lose] Pierdes. Una vez por la ronda, dos por la partida.
    [chat] Mensaje de chat.
    [arrival] Llega alguien.
    [refusal] Rechazo. El juego no acepta tu respuesta.
}
sound-is = { $id ->
   *[guard] Guardia: dos golpes en la puerta.
    [priest] Sacerdote: una campana.
    [baron] Barón: un redoble.
    [handmaid] Doncella: un soplo.
    [prince] Príncipe: un silbido que sube.
    [king] Rey: una trompa, nota corta y nota larga.
    [countess] Condesa: un trino.
    [princess] Princesa: una caja de música.
    [spy] Espía: un susurro.
    [chancellor] Canciller: tres toques de madera, que bajan y suben.
    [turn] Tu turno: dos notas que suben.
    [hit] Acierto: tambor y platillo.
    [miss] Fallo: una caída corta.
    [out] Fuera: una caída larga.
    [win] Victoria: una fanfarria que sube.
    [lose] Derrota: tres notas graves que bajan.
    [chat] Chat: tres burbujas.
    [arrival] Llegada: un timbre.
    [refusal] Rechazo: un zumbido corto.
}
