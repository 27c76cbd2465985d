welcome = Love Letter.{ $new ->
    [1] { " " }Si es tu primera vez, elige 6 para aprender.
   *[0] { "" }
}
ask-menu = Menú principal. ¿Qué número?
menu-play = Jugar una partida.
menu-custom = Elegir nivel y mesa, y jugar.
menu-resume = Reanudar tu última partida.
menu-online = Jugar con amigos.
menu-saved = Partidas guardadas y resultados.
menu-learn = Aprender a jugar.
menu-settings = Ajustes.
menu-speech = Probar la voz, o jugar con la voz.
menu-fast = { setting-fast-play }{ $mention ->
    [1] { " " }Ahora que conoces el juego, así irás mucho más rápido.
   *[0] { "" }
}
menu-quit = Salir.

ask-level = ¿Rivales de qué nivel?
level-choice = { $level ->
    [easy] Fácil. Olvidan pronto lo que ven.
   *[standard] Normal. Cuentan las cartas.
    [expert] Experto. Además, leen tu juego.
}
ask-players = ¿Cuántos jugadores, contándote a ti?
players-choice = Mesa de { $count }.
change-to-2019 = Edición de 2019. Tiene veintiuna cartas y hasta 6 asientos.
change-to-classic = Juego clásico. Tiene 16 cartas y hasta 4 asientos.
changed-to-2019 = Las partidas nuevas del menú usarán la edición de 2019.
changed-to-classic = Las partidas nuevas del menú usarán el juego clásico.
ask-tokens = ¿Fichas para ganar, o Enter para { $count }?
help-number = Escribe un número de { $least } a { $most }, o atrás.
bad-number = { $typed } no es un número entero de { $least } a { $most }.

ask-setting = ¿Qué ajuste quieres cambiar?
setting-verbosity = Mensajes: { $value ->
   *[normal] normales
    [brief] breves
    [terse] mínimos
}.
setting-fast-play = Modo rápido: { $value ->
    [1] activado
   *[0] desactivado
}.
setting-keys = Teclado: { $value ->
   *[lines] líneas enteras
    [single] teclas sueltas
}.
setting-pauses = Pausa tras tu jugada: { $value ->
   *[1] activada
    [0] desactivada
}.
setting-confirm = Confirmar cada jugada: { $value ->
   *[1] activado
    [0] desactivado
}.
setting-name = Nombre: { $unset ->
    [1] sin elegir
   *[0] { $value }
}.
setting-sound = Voz, sonido y pantalla.
ask-name = ¿Tu nombre, o Enter para no cambiarlo?
help-name = Escribe un nombre de hasta { $limit } caracteres, o atrás.
settings-damaged = No se pueden leer los ajustes de { $file }, así que se usan los habituales y los cambios no se guardan: { $cause }.
settings-not-allowed = { $count ->
    [one] El ajuste { $keys } tiene un valor no permitido, así que se usa el habitual.
   *[other] Los ajustes { $keys } tienen valores no permitidos, así que se usan los habituales.
} Los demás ajustes de { $file } se conservan.
fault-value = { $key } falta o tiene un valor no permitido
fault-json = no es un objeto JSON
fault-encoding = no es texto Unicode, así que guárdalo como UTF-8
fault-system = { $code ->
    [ENOSPC] no queda espacio en el disco
    [EACCES] permiso denegado
    [EPERM] operación no permitida
    [ENOENT] no existe el archivo o la carpeta
    [EROFS] el disco es de solo lectura
    [ENOTDIR] una parte de la ruta no es una carpeta
    [EEXIST] ya existe un archivo con ese nombre
    [EIO] error de lectura o escritura
    [ENAMETOOLONG] el nombre del archivo es demasiado largo
    [EBUSY] el archivo o el dispositivo está en uso
    [ENOMEM] no hay memoria suficiente
   *[other] { $words }
}
cannot-save = No se pudo guardar en { $file }: { $cause }. El juego sigue, y se volverá a intentar.
