setting-listen = Comandos de voz: { $value ->
    [1] activados
   *[0] desactivados
}.
listening = Comandos de voz activados. { $hands_free ->
    [1] Habla después del tono.
   *[0] Pulsa Espacio y habla después del tono.
} { $taught ->
    [1] Responde con números. En las pausas, di "continuar".
   *[0] Hasta que el juego aprenda tu voz, solo entiende inglés. El comando para eso es "enseñar mi voz".
}
listening-for-wake-word = Comandos de voz activados. Pulsa Espacio, o di dos veces la palabra inglesa "{ $word }". Luego habla después del tono.
not-understood = No se entendió.
still-not-understood = No se entendió. Prueba con el número de una opción. El juego sigue escuchando.
ask-if-said = ¿Has dicho { $words }?
ask-speech-next = ¿Jugar con la voz, o crear un informe?
speech-hands-free = Jugar con la voz. El juego habla por sí mismo y escucha.
hands-free-on = La voz del juego y los comandos de voz siguen activados hasta que los cambies en los ajustes.
ask-starting = Preparando el micrófono:
ask-hello = Para probar el micrófono, di hola:
microphone-works = El micrófono funciona.
microphone-unheard = No se oyó nada. Comprueba que el micrófono esté conectado, sin silenciar y permitido en los ajustes de privacidad del sistema.
ask-my-voice = Tu voz. ¿Qué número?
voice-teach = Enseñar tu voz al juego. Lleva un minuto, y después te entiende en español.
voice-forget = Olvidar tu voz.
ask-forget-voice = ¿Olvidar tu voz, sí o no?
voice-forgotten = Tu voz está olvidada.
voice-not-forgotten = No se pudo borrar tu voz: { $cause }.
teaching = Para que el juego aprenda tu voz, di cada una de las { $count } palabras después de su tono. No se guarda ningún sonido. Para parar, quédate en silencio.
ask-word = Di { $word }:
only-the-word = Di solo la palabra, una vez.
help-teaching = Espera el tono y habla, o escribe atrás para parar.
ask-keep-teaching = ¿Recordar tu voz, sí o no?
voice-kept = El juego conoce tu voz, y seguirá aprendiendo de las respuestas que confirmes. Puede olvidarla en la opción 8 del menú principal.
teaching-stopped = No se aprendió nada. Para volver a intentarlo, elige 8 en el menú principal.
words-learned = Palabras aprendidas: { $words }.
nothing-to-learn = { $folder } no tiene ninguna subcarpeta de archivos WAV llamada { $words }.
say-yes-or-no = Di "sí" o "no". Si el juego no conoce tu voz, di "yes".
ask-quit = ¿Salir del juego, sí o no?
ask-to-menu = ¿Ir al menú principal, sí o no?
microphone-test = Di un número o una orden, en inglés si el juego no conoce tu voz. Para terminar, pulsa Enter.
ask-microphone = Di algo:
microphone-heard = Se oyó { $words }.
model-downloading = Descargando el modelo de voz de Hugging Face, solo esta vez. Ocupa { $megabytes } megabytes. { $playing ->
    [1] Mientras tanto puedes jugar con el teclado.
   *[0] Espera, por favor.
}
model-not-yet = El modelo de voz aún se está descargando. Usa el teclado por ahora.
model-downloaded = Modelo de voz descargado. Los comandos de voz ya no necesitan internet.
listening-failed = Los comandos de voz se desactivaron, y el juego sigue con el teclado: { $cause }.
microphone-lost = El juego no escucha, porque ningún micrófono responde. Conecta uno y permítelo en los ajustes de sonido y privacidad del sistema. El juego lo sigue intentando.
microphone-returned = El micrófono ha vuelto. Ya puedes responder con la voz.
silent-microphone = El micrófono solo capta silencio. Actívalo, o da permiso a tu terminal en Ajustes del Sistema, Privacidad y seguridad, Micrófono.
listening-refused = No se pueden activar los comandos de voz: { $cause }.
listening-problem = { $problem ->
    [no-extra] faltan sus paquetes, así que instala el extra listen con pip, como explica el README
    [no-runtime] no se cargó una biblioteca de Windows, así que instala el último Microsoft Visual C++ Redistributable y vuelve a abrir el juego
    [no-model] en la carpeta del modelo faltan los tres archivos de Moonshine tiny, así que revisa la carpeta indicada en --model o en el archivo de ajustes
    [no-internet] falló la conexión con Hugging Face, así que revisa tu conexión a internet y vuelve a abrir el juego
    [model-refused] Hugging Face no envió el modelo de voz, así que vuelve a abrir el juego más tarde
    [model-unsaved] no se pudo guardar el modelo de voz, así que comprueba que el disco tenga espacio y permita escribir
    [model-damaged] el modelo de voz llegó dañado, así que vuelve a abrir el juego para reintentarlo
    [download-failed] no se pudo descargar el modelo de voz y se desconoce la causa, así que vuelve a abrir el juego para reintentarlo
    [no-portaudio] falta PortAudio, así que instálalo; en Debian o Ubuntu es el paquete libportaudio2
    [no-microphone] ningún micrófono responde, así que conecta uno y permite su uso en los ajustes de sonido y privacidad del sistema
   *[crashed] el reconocimiento de voz se detuvo, así que vuelve a abrir el juego para reintentarlo
}
bad-sound = { $file } { $fault ->
    [missing] no es un archivo. Revisa el nombre
    [empty] no contiene sonido, porque la grabación está vacía o no se terminó. Grábalo de nuevo
    [long] dura más de un minuto. Recórtalo a un solo comando
    [no-word] no contiene una sola palabra, y se dejó fuera
   *[unreadable] no se puede leer como sonido. Guárdalo como archivo WAV
}.
