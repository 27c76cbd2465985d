usage =
    Love Letter, de oído. Ejecuta love-letter sin más para abrir el menú, o añade un comando:
    play: empezar una partida contra bots. daily: jugar la partida del día.
    resume: reanudar tu última partida sin terminar.
    review: repasar una partida guardada, o exportarla.
    host: abrir una mesa para tus amigos. join: unirte a la mesa de alguien.
    serve: iniciar un servidor para muchas mesas.
    speech: decir una frase de prueba e indicar por dónde sale la voz. diagnose: crear un informe para enviarlo.
    listen: probar el micrófono, o reconocer archivos de sonido. hands-free: jugar con la voz.
    bot: responder como bot a las peticiones de otro programa.
    arena: enfrentar a bots entre sí. languages: comprobar las traducciones.
    Para oír las opciones de un comando, añade --help detrás. English: --language en. Français: --language fr.
usage-talking =
    --speech: auto, reader (lector de pantalla), voice (voz propia) u off (sin voz).
    --verbosity: normal, brief (breve) o terse (mínimo).
    --braille: 20 o 40, las celdas de tu línea braille, u off. --large-print: letra grande, on u off.
    --keys: lines (líneas) o single (teclas sueltas). --sounds y --pauses: on u off.
    --name: tu nombre, de hasta 16 caracteres. --language: un código como es, en o fr.
    --listen: aceptar también comandos de voz, solo en inglés, como "help". --model: una carpeta con el modelo de voz.
usage-play =
    love-letter play empieza una partida contra bots. Sus opciones:
    --edition: classic o 2019. --players: de 2 a 4 contándote a ti, o hasta 6 en la edición de 2019.
    --tokens: las fichas necesarias para ganar, de 1 a 99.
    --level: easy (fácil), standard (normal) o expert (experto).
    --seed: un número entero que permite repetir los mismos repartos.
usage-resume = love-letter resume reanuda tu última partida sin terminar. Sus opciones:
usage-review =
    love-letter review enumera tus partidas guardadas. Añade un archivo de registro o de transcripción para abrirlo. Sus opciones:
    --export: text, html con comentarios, o plain-html, para exportar la partida del archivo, o report, para puntuarla en JSON. --output: el archivo donde escribirla, en vez de la salida estándar. --force: reemplazar ese archivo si ya existe.
    --seat: el asiento cuyo relato quieres oír o exportar, contando desde 1.
export-needs-file = --export y --seat necesitan un archivo. Escribe su nombre después de review.
output-is-the-game = { $file } es una partida guardada, así que no se escribió nada. Indica otro nombre en --output.
output-exists = { $file } ya existe, así que no se escribió nada. Indica otro nombre en --output, o añade --force para reemplazarlo.
force-needs-output = --force va con --export y --output. Añádelos, o quítalo.
output-needs-export = --output va con --export. Añade --export text o --export html.
seat-of-transcript = { $file } es una transcripción, y solo tiene el relato de un asiento. Quita --seat.
report-of-transcript = { $file } es una transcripción. Para un informe hace falta el registro de la partida.
seat-not-in-match = Esa partida no tiene asiento { $seat }. Indica uno del 1 al { $count }.
usage-host =
    love-letter host abre una mesa para tus amigos y dice su código. Sus opciones:
    --server: la dirección de un servidor. Sin ella, la mesa se aloja en este equipo.
    --share: obtener, mediante Cloudflare, un enlace que funciona desde cualquier lugar.
    --edition, --players, --tokens y --level: igual que en play.
    --bind y --port: dónde escucha este equipo, si aloja la mesa.
usage-join =
    love-letter join, seguido del código o el enlace de una mesa, te sienta a esa mesa. Sus opciones:
    --server: la dirección que oyó quien organiza.
    --watch: solo escuchar, sin ocupar un asiento.
usage-serve =
    love-letter serve inicia un servidor, con la página web en el mismo puerto. Sus opciones:
    --bind: la dirección en la que escucha. La habitual, 127.0.0.1, solo sirve para este equipo.
    --port: el habitual es el 8765.
    --database: el archivo donde guarda sus mesas.
usage-listen =
    love-letter listen prueba el micrófono. Seguido de archivos WAV, escribe el comando que oye en cada uno. Sus opciones:
    --edition: classic o 2019, para las cartas de esos archivos.
    --choices: números como 1,2,3. Los archivos se oyen como ante una pregunta que los ofrece.
    --teach: una carpeta de la que aprender tu voz, con una subcarpeta de archivos WAV por palabra, nombrada en inglés.
usage-hands-free = love-letter hands-free empieza con la voz del juego y los comandos de voz, para jugar sin teclado. Sus opciones:
usage-bot =
    love-letter bot lee una petición JSON por línea y responde a cada una con una jugada. Sus opciones:
    --level: easy, standard, expert, o coach para seguir los consejos.
    --seed: un número entero que permite repetir sus decisiones.
usage-arena =
    love-letter arena enfrenta a bots entre sí. Indica hasta seis a continuación.
    Cada uno es easy, standard, expert, coach, random o el comando de un programa entre comillas.
    Si indicas solo uno, juega contra tres bots standard. Sus opciones:
    --edition: classic o 2019.
    --players: de 2 a 4, o hasta 6 en la edición de 2019. El último bot indicado ocupa los asientos libres.
    --rounds: cuántas rondas jugar. Lo habitual es 4000.
    --matches: cuántas partidas enteras jugar, en vez de rondas.
    --seed: un número entero que permite repetir la prueba.
    --timeout: los segundos que tiene un programa para cada jugada. Lo habitual es 10.
usage-speech = love-letter speech dice una frase de prueba e indica por dónde sale la voz. Sus opciones:
version = Love Letter, de oído, versión { $version }.
unknown-command = No existe el comando { $typed }. Ejecuta love-letter --help para oír los comandos.
unknown-option = { $typed } no se usa con { $command }. Añade --help para oír sus opciones.
needs-2019 = El juego clásico admite hasta 4 jugadores. Para { $count }, añade --edition 2019.
option-needs-value = { $option } necesita un valor detrás. Añade --help para oír cuáles admite.
option-not-a-choice = { $option } no puede ser { $typed }. Indica { $options }.
option-not-a-number = { $option } no puede ser { $typed }. Indica un número entero de { $least } a { $most }.
system-error = Love Letter tuvo que detenerse por un error del sistema: { $cause }.
key-to-close = { $crashed ->
    [1] Love Letter tuvo que detenerse por un error propio. Las líneas anteriores dicen dónde.{ " " }
   *[0] { "" }
}Pulsa cualquier tecla para cerrar esta ventana.
stream-closed = Love Letter no puede funcionar con la { $stream ->
   *[input] entrada
    [output] salida
} estándar cerrada.
