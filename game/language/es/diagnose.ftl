usage-diagnose = love-letter diagnose comprueba lo que oyes, y guarda un informe que puedes enviar. Sus opciones:
speech-diagnose = Crear un informe. Comprueba lo que oyes, para ayudar a resolver un problema.
diagnose-intro =
    Esto comprueba lo que oyes, y guarda tus respuestas en un informe. Dura unos diez minutos, y puedes terminar antes.
    El informe incluye también las versiones de tus programas, tus ajustes de voz y el tipo de tus dispositivos de sonido.
    No contiene nombres, chat ni rutas de archivos, y el juego no lo envía a ningún sitio.
continue-diagnose = ¿Continuar?
waiting-for-check = Esperando:
check-number = Prueba { $number } de { $count }.
ask-start-check = ¿Empezar u omitir?
answer-start = Empezar.
ask-check = ¿Sí, no u omitir?
answer-yes = Sí.
answer-no = No.
answer-skip = Omitir. No lo has probado, o no lo sabes.
answer-redo = Rehacer esta prueba.
answer-finish = Terminar ya, con las respuestas que hay.

check-download = ¿Se abrió el juego sin problemas con SmartScreen ni con el antivirus?
check-start = Al abrir el juego, ¿oíste sus primeras palabras en menos de diez segundos?
check-once = ¿Oyes cada frase una sola vez?
check-count-intro = El juego va a contar del uno al diez. No pulses ninguna tecla hasta que te pregunte.
check-count = ¿Oíste los diez números?
sample-count-start =
    Uno.
    Dos.
    Tres.
    Cuatro.
    Cinco.
    Seis.
    Siete.
    Ocho.
sample-count-end =
    Nueve.
    Diez.
check-long-line-intro = Ahora viene una frase larga, cuya última palabra es Princesa.
check-long-line = ¿Oíste entera la frase larga, sin ninguna palabra partida?
sample-long-line = Esta frase es más ancha que casi cualquier ventana, y lleva su carta por los pasillos del palacio, por sus escaleras, sus patios y sus jardines, hasta ponerla en manos de la Princesa.
check-interrupt-intro = Ahora se repite la frase larga. Pulsa Escape mientras suena, y luego responde sí si la voz se calló.
check-interrupt = ¿Se calló la voz al pulsar una tecla?
check-arrows = Antes de responder, pulsa el tabulador y las flechas arriba y abajo. ¿Se lee entera cada opción?
check-editing = Antes de responder, escribe letras hasta pasar a la línea siguiente, y bórralas con Retroceso. ¿Sigue entera la pregunta?
check-braille = Si tienes una línea braille: ¿aparece en ella la pregunta, y muestra Control P la frase anterior?
check-background-intro = Después de empezar, cambia a otra ventana, y vuelve cuando oigas el juego, o a los veinte segundos.
check-background = Mientras estabas en la otra ventana, ¿oíste la frase de prueba o un aviso sonoro?
check-lock-intro = Después de empezar, bloquea el equipo con Windows L. Espera veinte segundos, y desbloquéalo.
check-lock = ¿Estuvo callado el juego con el equipo bloqueado, y habló al desbloquearlo?
check-voice-intro = La voz propia del juego va a decir la frase de prueba. Puede que tu lector de pantalla la diga también.
check-voice = ¿Oíste la voz propia del juego?
check-rate-intro = La voz propia del juego va a repetir la frase de prueba, más rápido.
check-rate = ¿Habló más rápido la voz propia la segunda vez?
check-sounds-intro = Un aviso va a sonar dos veces. Es mejor usar auriculares.
check-sounds = ¿Sonó el aviso a la izquierda, y luego a la derecha?
check-round = Si has jugado una ronda: ¿oíste cada carta robada, cada jugada y cada pregunta?
check-fast-play = Si has probado el modo rápido: ¿funcionó con una sola tecla, y entendías la voz junto con los sonidos?
check-resume = Si has cerrado la ventana en plena partida: ¿volviste al mismo punto al reanudarla?
check-hosting = Si has abierto una mesa: ¿pudiste responder al cortafuegos, y pudo unirse alguien?
check-listening = Si le has hablado al juego: ¿te entendió?
check-failure = Si el juego ha fallado alguna vez: ¿oíste el fallo, y siguió ahí hasta que pulsaste una tecla?

report-saved = El informe se guardó como { $file }. Para enviarlo, copia su texto en un mensaje, o adjunta el archivo.
report-unsaved = No se pudo guardar el informe: { $cause }.
ask-copy-report = ¿Quieres copiarlo?
report-not-copied = Aquí no hay portapapeles.

report-name = Informe de Love Letter { $when }
report-game = Love Letter { $version }, con Python { $python }. Instalado { $installation ->
    [download] desde la descarga para Windows
    [store] con Python de Microsoft Store
   *[python] con Python
}.
report-system = Sistema: { $system ->
    [win32] Windows
    [darwin] macOS
   *[linux] Linux
} { $version }{ $arm ->
    [1] , con procesador ARM.
   *[0] .
}
report-console = Consola: { $kind ->
    [pipes] ninguna, porque la entrada o la salida está redirigida
    [conhost] host de consola de Windows, { $columns } columnas por { $rows } filas
    [windows-terminal] Terminal Windows { $version }, { $columns } columnas por { $rows } filas
   *[other] una terminal de { $columns } columnas por { $rows } filas
}.
report-reader = Lector de pantalla: { $found ->
    [0] no se encontró ninguno
   *[1] { $name } { $version }
}{ $heard ->
    [once] . Dijo la frase de prueba una vez.
    [twice] . Dijo la frase de prueba dos veces.
   *[unasked] .
}
report-version-unknown = (versión desconocida)
report-devices = { $input ->
   *[0] Salidas de sonido
    [1] Entradas de sonido
}: { $count }.
report-device = Dispositivo { $number }: { $kinds }.
report-device-kind = { $kind ->
    [speakers] altavoces
    [headphones] auriculares
    [headset] manos libres
    [microphone] micrófono
    [bluetooth] Bluetooth
    [usb] USB
    [display] pantalla
    [internal] integrado
    [virtual] virtual
   *[other] tipo desconocido
}
report-devices-unknown = No se pudo obtener la lista de dispositivos de sonido.
report-errors = Errores de voz y sonido en esta ejecución: { $count ->
    [0] ninguno
   *[other] { $codes }
}.
report-language = Idioma: { $code }.
report-answer = { $question } { $answer ->
    [yes] Sí.
    [no] NO.
    [skipped] Omitida.
   *[unasked] Sin preguntar.
}
