ask-speech-setting = ¿Qué ajuste de voz quieres cambiar?
# Not "Voz", which names another choice in the same menu.
setting-speech = Lectura: { $value ->
   *[auto] automática
    [reader] lector de pantalla
    [voice] voz propia
    [off] desactivada
}.
setting-rate = Velocidad: { $value } palabras por minuto.
setting-volume = Volumen: { $value } por ciento.
setting-voice = Voz: { $unset ->
    [1] la habitual
   *[0] la que elegiste
}.
setting-speak-keys = Eco del teclado: { $value ->
   *[1] activado
    [0] desactivado
}.
setting-bell = Pitido en tu turno: { $value ->
    [1] activado
   *[0] desactivado
}.
setting-braille = Braille: { $value ->
    [0] no
   *[other] { $value } celdas
}.
ask-braille = ¿Línea braille o letra grande?
braille-cells = { $cells ->
    [0] Ninguna.
   *[other] { $cells } celdas.
}
ask-speech-mode = ¿Qué tipo de lectura?
speech-mode = { $mode ->
   *[auto] Automática. Tu lector de pantalla, si está en marcha; si no, solo texto.
    [reader] Lector de pantalla. { $system ->
       *[linux] Siempre, aunque no se detecte ninguno.
        [win32] Se le envía todo, aunque también lea la ventana. Con Narrador, desactiva la lectura.
        [darwin] Se envía todo a VoiceOver, que puede no aceptarlo.
    }
    [voice] Voz propia. El juego habla por su cuenta.
    [off] Desactivada. Solo texto.
}
ask-keep-voice = ¿Mantener la voz propia del juego?
voice-always = Mantenerla. El juego hablará cada vez que lo abras.
voice-this-time = Solo esta vez.
voice-suspended = { $name } está activo, así que la voz propia del juego está desactivada. Para recuperarla, { $reader ->
    [nvda] pon NVDA en modo durmiente en esta ventana, con NVDA Mayús S.
    [orca] desactiva Orca, normalmente con Súper Alt S.
    [voiceover] desactiva VoiceOver, con Comando F5.
   *[jaws] cierra { $name }.
}
voice-handover = Ahora habla { $name }. Si no oyes nada, { $listens ->
    [1] escribe leer todo y pulsa Enter, o di "{ $word }" dos veces y, tras el tono, "speak all".
   *[0] escribe leer todo y pulsa Enter.
}
voice-with-reader = { $on ->
   *[1] Ahora el juego habla incluso junto a un lector de pantalla.
    [0] Ahora el juego deja hablar al lector de pantalla.
}
voice-restored = La voz propia del juego está activada.
ask-voice-with-reader = ¿Hablar junto con { $name }, sí o no?
own-voice-only = Esto cambia la voz propia del juego, que está desactivada. Para oírla, elige antes Voz propia en Lectura.
reader-sets-speech = La voz propia del juego está desactivada. La velocidad y el volumen los ajusta tu lector de pantalla.
ask-rate = ¿Más rápido o más lento?
rate-typed = También puedes escribir una velocidad, de { $least } a { $most }.
rate-up = Más rápido.
rate-down = Más lento.
rate-now = Así suena a { $value } palabras por minuto.
ask-volume = ¿Más alto o más bajo?
volume-up = Más alto.
volume-down = Más bajo.
volume-now = Así suena al { $value } por ciento.
ask-voice = ¿Voz siguiente o anterior?
voice-up = Voz siguiente.
voice-down = Voz anterior.
voice-now = Así suena { $value }.
usual-voice = la voz habitual
keep-it = Dejarlo así.
no-further = Ya está al límite.
names-key = { $id ->
    [space] espacio
    [comma] coma
    [full-stop] punto
    [question-mark] cerrar interrogación
    [inverted-question-mark] abrir interrogación
    [exclamation-mark] cerrar exclamación
    [inverted-exclamation-mark] abrir exclamación
    [apostrophe] apóstrofo
    [solidus] barra diagonal
    [reverse-solidus] barra invertida
    [vertical-line] barra vertical
    [hyphen-minus] guion
    [low-line] guion bajo
    [semicolon] punto y coma
    [colon] dos puntos
    [quotation-mark] comillas
    [left-parenthesis] abrir paréntesis
    [right-parenthesis] cerrar paréntesis
    [left-square-bracket] abrir corchete
    [right-square-bracket] cerrar corchete
    [left-curly-bracket] abrir llave
    [right-curly-bracket] cerrar llave
    [less-than-sign] menor que
    [greater-than-sign] mayor que
    [commercial-at] arroba
    [number-sign] signo de número
    [plus-sign] más
    [equals-sign] igual
    [ampersand] ampersand
    [asterisk] asterisco
    [percent-sign] por ciento
    [dollar-sign] dólar
    [euro-sign] euro
    [degree-sign] grado
    [middle-dot] punto medio
    [acute-accent] acento agudo
    [grave-accent] acento grave
    [circumflex-accent] circunflejo
    [diaeresis] diéresis
    [tilde] virgulilla
   *[other] { $unicode }
}
names-letter = { $id ->
    [y] i griega
   *[other] { $letter }
}
key-deleted = borrado: { $key }
key-end = fin de línea

speech-test = Esta es la frase de prueba de Love Letter.
speak-all-hint = Si { $name } no lee el juego, escribe leer todo y pulsa Enter.
speaking-all = { $on ->
   *[1] Ahora todo se envía a tu lector de pantalla. Si oyes las frases dos veces, escribe otra vez leer todo.
    [0] La lectura vuelve a ser automática.
}
ask-heard = ¿Oíste la frase una vez o dos?
heard-once = Una vez.
heard-twice = Dos veces.
speech-found = { $name } está en marcha.
speech-found-none = No se encontró ningún lector de pantalla.
speech-route = { $route ->
   *[print] El texto solo sale en pantalla. Para oír la voz propia del juego, ábrelo con --speech voice, o cambia Lectura en los ajustes.
    [failed] Hasta que se arregle, el texto solo sale en pantalla.
    [off] La lectura está desactivada, así que el texto solo sale en pantalla.
    [voice] El texto sale en pantalla, y el juego lo lee con su propia voz.
    [dispatcher] El texto sale en pantalla, y se envía a speech-dispatcher cuando Orca no lo lee.
    [reader] El texto sale en pantalla y se envía a { $name }, para voz y braille.
    [terminal] El texto solo sale en pantalla, y { $name } lo lee desde la terminal.
    [focus] { $name } lee la ventana. El texto se le envía para braille, y para voz mientras otra ventana tiene el foco.
}
speech-failed = La voz ha fallado, así que el juego sigue solo con texto. { $cause }
no-voice = No hay ninguna voz en español instalada, así que habla otra. { $system ->
   *[linux] Instala el paquete del sistema espeak-ng.
    [win32] Añade una en la Configuración de Windows, en Hora e idioma, Voz, y vuelve a abrir el juego.
    [darwin] Añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído, Voz del sistema.
}
speech-problem = { $problem ->
    [no-reader] { $system ->
       *[darwin] No hay ningún lector de pantalla en marcha. Inicia el tuyo, o usa --speech voice.
        [win32] No se encontró ningún lector de pantalla. Inicia el tuyo, o usa --speech voice. Con Narrador, desactiva Lectura, y Narrador leerá la ventana.
    }
    [no-speechd] Falta el módulo speechd. Instala el paquete del sistema python3-speechd.
    [no-dispatcher] speech-dispatcher no responde. Instala el paquete del sistema speech-dispatcher, o reinícialo.
    [voiceover-failed] VoiceOver no aceptó el texto, y macOS no dio ningún motivo. Pon Lectura en automática, y VoiceOver leerá la ventana por sí mismo.
    [arm-python] Este Python es para procesadores ARM, y no puede comunicarse con NVDA. Usa la descarga del juego para Windows, o instala Python para x64.
    [no-automation] macOS no ha dejado que el juego use VoiceOver. En Ajustes del Sistema, en Privacidad y seguridad, Automatización, permite que tu terminal controle VoiceOver.
    [no-engine] No se encontró ningún sintetizador de voz. { $system ->
       *[linux] Instala el paquete del sistema espeak-ng.
        [win32] Añade una voz en la Configuración de Windows, en Hora e idioma, Voz.
        [darwin] El comando say debe estar en el PATH.
    }
    [no-aplay] Falta el programa aplay. Instala el paquete del sistema alsa-utils.
    [no-device] No se pudo abrir ningún dispositivo de audio. Revisa tus altavoces o auriculares en los ajustes de sonido.
    [hung] El sintetizador de voz dejó de responder. Se volverá a intentar.
   *[crashed] El sintetizador de voz se cerró por un error. Se volverá a intentar.
}
