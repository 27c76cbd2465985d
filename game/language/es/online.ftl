### The host is "quien organiza" and the watchers are "el público", as neither gives anyone a gender.

ask-online = Jugar con amigos. ¿Qué número?
online-host = Organizar una mesa.
online-join = Unirte a una mesa.
online-watch = Entrar como público.
online-server = Servidor: { $unset ->
    [1] ninguno, así que tus mesas se alojan en este equipo
   *[0] { $address }
}.
online-share = Amigos a distancia: organizar con un enlace que funciona desde cualquier lugar.
ask-server = ¿Qué servidor, o Enter para ninguno?
ask-online-name = ¿Cómo quieres que te llamen?
ask-code = ¿Cuál es el código de la mesa?
help-code = Escribe las tres palabras que oyó quien organiza, o pega su enlace.
ask-address = { $again ->
    [1] ¿Dirección, o Enter para la última?
   *[0] ¿Cuál es la dirección de la mesa?
}
help-address = Escribe una dirección como 192.168.1.5, o pega un enlace.
bad-address = { $typed } no es la dirección de un servidor. Indica una como 192.168.1.5:8765, o un enlace.
own-server = La mesa se aloja en este equipo. Quien esté en tu red puede unirse en la dirección { $address }.
link = El enlace para el navegador es { $link }
share-about = La empresa Cloudflare transmitirá la partida entre tú y tus amigos, y podrá leerla. No pide cuenta ni garantiza el servicio.
ask-share = ¿Compartir con Cloudflare, sí o no?
share-missing = Para compartir hace falta cloudflared, un programa gratuito de Cloudflare. { $system ->
    [win32] Para instalarlo, abre el Símbolo del sistema y ejecuta: winget install Cloudflare.cloudflared. Luego vuelve a abrir el juego.
    [darwin] Para instalarlo, ejecuta: brew install cloudflared
   *[linux] Para instalarlo, descárgalo del sitio de Cloudflare y ejecuta: sudo apt install ./cloudflared-linux-amd64.deb, o en Fedora, sudo dnf install y el archivo rpm.
}
share-or-server = --share y --server no se pueden combinar. Quita uno de los dos.
share-waiting = Obteniendo un enlace:
share-failed = Cloudflare no dio ningún enlace. Revisa la conexión a internet y vuelve a intentarlo, u organiza la mesa para tu propia red.
share-lost = El enlace dejó de funcionar, y el juego está pidiendo otro.
share-moved = Envía a tus amigos el nuevo enlace, que es { $link }
share-moved-how = Escribe copiar para copiarlo. Tus amigos entran con el mismo nombre, y tú escribes aceptar para devolver a cada cual su asiento.
share-copy = Escribe copiar para llevar el enlace al portapapeles.
share-may-have-moved = Si la conexión no vuelve, pide el nuevo enlace a quien organiza.
plaintext-about = { $requested ->
    [1] Otro dispositivo, como el navegador de alguien a quien invitaste, pide conectarse
   *[0] Un navegador de otro dispositivo solo puede conectarse
} sin cifrado, así que cualquiera en tu red podría ver sus cartas o quitarle el asiento; para dar a tus amigos un enlace cifrado, escribe compartir.
ask-plaintext = ¿Permitir jugar sin cifrado, sí o no?
plaintext-decided = { $granted ->
    [1] Los navegadores de tu red pueden unirse sin cifrado mientras este juego lleve la mesa.
   *[0] Se rechazan las conexiones nuevas sin cifrado. Escribe compartir para obtener un enlace cifrado, o navegadores para volver a decidir.
}
plaintext-waiting-page = { $denied ->
    [1] Quien organiza no permite jugar sin cifrado, y esta página lo necesita. Pídele un enlace compartido, o únete desde el programa Love Letter.
   *[0] Esperando a que quien organiza admita este navegador, porque su conexión no está cifrada. El juego se abrirá aquí en cuanto diga que sí.
}
host-key-damaged = La clave que cifra tus mesas está dañada, así que restaura o elimina el archivo { $file } y vuelve a intentarlo.
host-key-unusable = No se puede guardar ni leer la clave que cifra tus mesas en { $file }: { $cause }.
copied = Enlace copiado.
copy-failed = No se pudo usar el portapapeles{ $linux ->
    [1] , porque hace falta xclip o wl-clipboard
   *[0] { "" }
}. El enlace es { $link }
setting-hold = Retener los mensajes en línea hasta pulsar Enter: { $value ->
    [1] activado
   *[0] desactivado
}.

code = El código de tu mesa es { $code }.
spelled = { $word }: { $letters }.
code-length = { $typed } no es un código de mesa. Un código tiene tres palabras.
code-word = { $typed } no es una palabra de los códigos. Pide a quien organiza que la deletree.
lobby-welcome = La mesa tiene { $count } asientos, y los que estén libres al empezar serán para bots. Si alguien habla otro idioma, escribe código y ese idioma.
ask-lobby = Sala de espera. ¿Ya está todo el mundo?
lobby-start = Empezar la partida.
lobby-who = Quién está aquí.
lobby-spell = Deletrear el código.
lobby-leave = Abandonar la mesa.
help-lobby = Escribe 1 para empezar. Hasta entonces pueden unirse tus amigos. Para cambiar la mesa, escribe 4, o algo como sin bots o jugar a 2 fichas.
joined = { $watching ->
    [1] Estás en la mesa como público.
   *[0] Te has unido a la mesa.
}
how-to-chat = Para hablar, escribe chat y un mensaje. También puedes escribir ayuda.
your-name = Aquí te llamas { $name }. Para cambiarlo, escribe nombre y el que quieras.
name-in-match = El nombre solo se puede cambiar entre partidas.
members = Mesa de { $count } asientos: { $names }.
bots = Bots: { $names }.
watchers = Público: { $names }.
member = { $name }{ $host ->
    [1] { " " }(que organiza{ BEGINS($name, "tu\u0301$") ->
        [1] s
       *[0] { "" }
    })
   *[0] { "" }
}{ $state ->
   *[here] { "" }
    [away] { " " }ausente
    [bot] { " " }ausente con un bot en su lugar
    [idle] { " " }presente con un bot en su lugar
    [expected] { " " }reconectando
}
names-you = tú
match-watched = Sigues la partida de { $names }.
continue-match = ¿Continuar con otra partida?

waiting-for = Esperando a { $name }:
waiting-for-host = Esperando a que { $name } empiece:
waiting-for-score = Esperando tu puntuación:
only-waiting = { $typed } no hace nada mientras esperas. Para hablar, escribe chat y un mensaje. También puedes escribir ayuda.
help-waiting = Aún no hay nada que responder. Cuando lo haya, lo oirás. Si alguien está ausente, usa sustituir.
help-online =
    chat y un mensaje: hablar. silenciar y reactivar: dejar de oír el chat y volver a oírlo.
    quién: quién está aquí. resultados: victorias y puntuaciones en esta mesa. código, deletrear y copiar: cómo unirse. código y un idioma: el código en ese idioma. nombre y uno nuevo: cambiar el tuyo. abandonar: dejar tu asiento.
    avisar: llamar a quien debe responder. sustituir y un nombre: un bot juega por quien está ausente. sentarme: pedir asiento desde el público.
    Para quien organiza: aceptar o rechazar a quien pide asiento, expulsar y un nombre, y bloquear o desbloquear la entrada a la mesa. fijar: cambiar la mesa, como en fijar 3 jugadores, fijar 2 fichas o fijar sin consejos.
turn-waits = Ya es tu turno. Continúa para oír las jugadas anteriores.
on-its-way = Tu última respuesta aún está en camino, así que esa línea no se envió.
answer-stale = Esa respuesta era para una pregunta anterior, así que se ignoró.
too-fast = El juego responde más despacio, porque en 10 segundos hubo más de { $limit } líneas que no contestaban a nada.

notice-joined = { $name } se ha unido.
notice-watches = { $name } entra como público.
notice-away = { $name } está ausente. No se pierde nada, y conserva su lugar.
notice-away-in-match = { $name } está ausente y conserva su asiento. Para que un bot juegue en su lugar, escribe sustituir { $name }.
notice-away-with-the-table = { $name } está ausente, y la mesa se aloja en su equipo. No se pierde nada, y el juego seguirá cuando reanude.
notice-locked = { $name } ha bloqueado la mesa.
notice-unlocked = { $name } ha desbloqueado la mesa.
notice-back = { $name } ha vuelto.
notice-left = { $name } ha abandonado la mesa.
notice-removed = { $mine ->
    [1] Has
   *[0] Quien organiza ha
} expulsado a { $name }.
notice-renamed = { $name } ahora se llama { $other }.
notice-you-renamed = Ahora te llamas { $name }.
notice-replaced = Desde ahora, un bot juega las cartas de { $name }.
notice-stood-in = { $mine ->
    [1] Ahora un bot sustituye a { $name }.
   *[0] { $other } ha pedido que un bot sustituya a { $name }.
}
stand-in-plays = Un bot hace esta jugada por ti.
notice-you-stood-in = Un bot te sustituyó en tu ausencia. El asiento vuelve a ser tuyo.
notice-you-still-stood-in = Un bot está jugando por ti. Da cualquier respuesta para recuperar tu asiento.
seat-taken-back = El asiento vuelve a ser tuyo.
notice-nudged = { $mine ->
    [1] Has avisado a { $name }. Si no responde en un minuto, escribe sustituir.
   *[0] { $other } ha avisado a { $name }.
}
notice-you-nudged = { $name } te avisa: la mesa te está esperando.
notice-sat = { $name } ha ocupado un asiento libre.
notice-asks = { $name } pide el asiento de { $other }.{ $decides ->
    [1] { " " }Si sabes que es la misma persona, escribe aceptar. Si no, escribe rechazar.
   *[0] { "" }
}
notice-you-asks = Has pedido el asiento de { $name }. Sigues como público hasta que lo acepten.
notice-agreed = Petición aceptada: { $name } ocupará el asiento de { $other } en el próximo reparto. Hasta entonces juega un bot.
notice-you-agreed = Petición aceptada: el asiento de { $name } será tuyo desde el próximo reparto.
notice-refused = { $name } se queda sin el asiento y sigue como público.
notice-you-refused = No te dan ese asiento, y sigues como público.
notice-took-over = { $name } tiene ahora el asiento y el nombre de { $other }.
notice-you-took-over = Desde el próximo reparto que oigas, juegas como { $name }.
notice-hosts = Ahora { $name } organiza la mesa.
notice-you-hosts = Ahora organizas tú la mesa.
notice-you-hosts-locked = La mesa está bloqueada hasta que escribas desbloquear.
chat = Chat de { $name }: { $words }
chat-more = { $name } añade: { $words }
chat-own = Dijiste: { $words }
chat-sent = Enviado.
chat-waits = Se enviará en cuanto el servidor responda.
chat-unsent = { $count ->
    [one] Tu último mensaje no se envió.
   *[other] Tus últimos { $count } mensajes no se enviaron.
}
chat-again = Para enviar esa palabra a la mesa, escribe chat again.
chat-muted = { $muted ->
    [1] Chat silenciado. Escribe reactivar para volver a oírlo.
   *[0] Chat activado.
}
chat-empty = Escribe chat y después tu mensaje.
chat-too-long = Ese mensaje tiene más de { $limit } caracteres, así que no se envió.
chat-too-fast = No se envió: el límite es de { $limit } mensajes en 10 segundos.
nudge-needless = La mesa { $mine ->
    [1] te espera a ti
   *[0] espera a { $name }
}, así que no hay que avisar a nadie más.
nudge-away = { $name } está ausente y no lo oiría. Escribe sustituir { $name }.
calls-too-fast = No se envió: el límite es de 3 avisos o peticiones por minuto.
stand-in-nudge-first = { $name } está aquí. Escribe avisar y, si no responde en un minuto, un bot podrá jugar en su lugar.
stand-in-soon = { $name } ya recibió un aviso, y le { $count ->
    [one] queda un segundo
   *[other] quedan { $count } segundos
} para responder.
seat-free = Hay un asiento libre. Para jugar la próxima partida, escribe sentarme.
seat-absent = Si el asiento de { $names } es el tuyo, escribe sentarme y ese nombre para pedirlo.
sat = Tienes asiento{ $in_match ->
    [1] { " " }desde la próxima partida
   *[0] { "" }
}.
sit-needless = Ya tienes asiento.
sit-no-seat = Todos los asientos están ocupados, y nadie está ausente.
nobody-asks = Nadie está pidiendo asiento.
stand-in-needless = { $already ->
    [1] Un bot ya sustituye a { $name }.
   *[0] { $name } está aquí, y puede tomarse el tiempo que necesite.
}
only-host = Solo puede hacerlo quien organiza.
remove-host = No puedes expulsar a { $name }, porque solo organizas hasta que vuelva.
only-players = Solo puede hacerlo quien ya estaba jugando.
lock-offer = Para que no vuelva a entrar, escribe bloquear.
lock = { $locked ->
    [1] La mesa está bloqueada: nadie más puede entrar, ni como público, hasta que quien organiza escriba desbloquear.
   *[0] La mesa está abierta a cualquiera que tenga el código.
}
ask-remove = ¿Expulsar a { $name }, sí o no?
ask-close = ¿Cerrar la mesa para todos, sí o no?
ask-leave = ¿Dejar tu asiento para siempre, sí o no?
yes-or-no = Escribe sí o no.
nobody-else = No hay nadie más en la mesa.
name-someone = Añade un nombre detrás: { $names }.

welcome-back = Has vuelto a la mesa.
where-you-were = Estabas en la ronda { $round }. { $hand } Para saber más, escribe historial o puntos.
where-you-ended = Estabas al final de { $match ->
    [1] la partida
   *[0] la ronda { $round }
}.
missed = Te has perdido { $count } jugadas.
missed-hear = Oírlas todas.
missed-skip = Saltar al presente, con un resumen.
ask-missed = ¿Oírlas o saltar?
skipped-to = Es la ronda { $round }. { $score }
skipped-moves = Escribe historial para oír las jugadas de esta ronda.
skipped-to-the-end = Esa partida terminó así, en la ronda { $round }.
match-not-kept = La partida en la que estabas terminó, y el servidor ya no la conserva.
match-abandoned = Todos los que jugaban esa partida se han ido, así que termina aquí.
notices-not-kept = Parte del chat y de los avisos más antiguos ya no se conserva.
more-first = Antes queda algo por oír. Pulsa Enter para oírlo.
port-needed = Esta mesa usa el puerto { $port }, que ahora no está disponible. Cierra el programa que lo ocupa y vuelve a reanudar.
connection-lost = Se perdió la conexión. Conservas tu asiento, y el juego sigue intentando conectar.
reconnecting = Reconectando:
not-connected = No se envió, porque aún no hay conexión. Espera, o escribe salir para reanudar más tarde, o abandonar para dejar el asiento.
table-waits = { $own ->
    [1] La mesa se aloja en este equipo, así que todo el mundo espera hasta que reanudes.
   *[0] Tu asiento te espera. Elige Reanudar para volver.
}
seat-unsaved = No se pudo guardar tu asiento en este equipo, así que quizá no aparezca al reanudar.
seat-waits = Tu asiento te espera.
you-left = Has abandonado la mesa.
you-left-untold = Has abandonado la mesa. No se pudo avisar al servidor, así que para el resto estás ausente.
rest-kept = La mesa ha terminado. Lo que te faltaba por oír está en tu transcripción.
you-were-removed = Quien organiza te ha expulsado de la mesa.
table-closed = La mesa se ha cerrado.
seat-gone = Ya no tienes ese asiento: te expulsaron, pasó a otro dispositivo o la mesa se cerró.
seat-given = Tu asiento pasó a alguien que lo pidió. Si no fuiste tú, vuelve a entrar con el mismo nombre.
seat-alone = Solo puede seguir el navegador o el equipo que tiene ese asiento, porque no hay otro jugador que te lo pueda dar. En cambio, puedes empezar una partida nueva.
seat-elsewhere = Tu asiento se está usando desde otro lugar.

server-said = { $words }
no-server = Ningún servidor de Love Letter responde en { $address }. Revisa la dirección, y comprueba que quien organiza tenga el juego abierto.
bad-certificate = Este equipo no confía en el certificado de { $address }. Revisa la dirección y la fecha del equipo, o pide a quien administra el servidor que lo renueve.
certificate-changed = El certificado de { $address } cambió, así que quizá no sea el equipo de quien organiza: { $asks ->
    [1] confía en él solo si esa persona te dice que perdió o cambió su clave.
   *[0] consúltalo con esa persona, y luego reanuda en una terminal para decidir si confías en él.
}
ask-trust-certificate = ¿Confiar en el certificado, sí o no?
server-unencrypted = Este servidor no cifra, así que quien pueda ver el tráfico de la red podría leer la partida o quitarte el asiento.
server-garbled = La respuesta de ese servidor no tiene sentido. Quizá no sea un servidor de Love Letter.
version-mismatch = { $older ->
    [1] El servidor usa un Love Letter más reciente. Actualiza el tuyo para jugar allí.
   *[0] El servidor usa un Love Letter más antiguo, y hay que actualizarlo.
}
no-such-table = Aquí no hay ninguna mesa con el código { $code }. Confírmalo con quien organiza.
ask-watch = ¿Entrar como público, sí o no?
ask-new-game = ¿Jugar otra contra bots, sí o no?
ask-other-name = ¿Qué otro nombre quieres usar aquí?
flag-needed = { $reason } Añade { $flag ->
    [watch] --watch para hacerlo.
   *[name] --name y ese nombre.
}
table-full = Esa mesa está llena. Puedes entrar como público.
table-locked = Esa mesa está bloqueada. Pide a quien organiza que la desbloquee.
table-begun = La partida de esa mesa ya empezó. Puedes entrar como público.
watchers-full = Esa mesa ha llegado a su límite de público, que es { $limit }.
too-many-codes = Tu dirección ha llegado al límite de códigos erróneos, { $limit } por minuto. Espera y vuelve a intentarlo.
too-many-tables = Tu dirección ha llegado al límite de mesas nuevas, { $limit } por hora.
too-many-connections = Tu dirección ha llegado al límite de conexiones, que es { $limit }.
server-full = El servidor está lleno. Inténtalo más tarde.
server-cannot-save = El servidor no puede usar su almacenamiento, y el juego se ha detenido. Todas las jugadas que oíste están guardadas, así que reanuda más tarde.
score-unavailable = El servidor no ha podido calcular tu puntuación.
review-failed = El servidor no ha podido seguir con el repaso. Prueba a abrirlo de nuevo.
message-too-large = El servidor no acepta mensajes de más de { $limit } bytes.
message-malformed = El servidor no entendió el mensaje de este programa.
serving = Servidor activo en ws://{ $address } y, para navegadores, en http://{ $address }. Pulsa Control C para detenerlo.
cannot-listen = No se puede escuchar en { $address }: { $cause }. Cambia --bind o --port.
fault-port-taken = la dirección ya está en uso
fault-port-barred = el sistema no permite ese puerto
fault-address = esa dirección no es de este equipo
fault-database-busy = otro servidor lo está usando
server-slow = El servidor tarda en responder. Cuando responda, lo oirás.
