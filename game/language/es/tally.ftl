tally-wins = Victorias tras { $count ->
        [one] una partida
       *[other] { $count } partidas
    }: { $wins }.
tally-shared = Un empate cuenta como victoria para cada parte.
tally-scores = Puntuación de juego: { $scores }.
    .terse = Juego: { $scores }.
tally-bots = los bots
tally-earlier = { $name } de antes
tally-none = Aún no hay ningún resultado en esta mesa.
    .brief = Aún no hay resultados.
waiting-for-tally = Esperando las puntuaciones:
describe-results = Resultados te dice las victorias y la puntuación de cada persona en esta mesa.

rematch-requests = Peticiones de revancha: { $names }.
rematch-nobody = Nadie ha pedido aún la revancha.
rematch-too-early = La revancha se puede pedir cuando termina una partida.
describe-who-wants-rematch = Quién quiere la revancha te dice quién ha pedido jugar otra vez.

page-tally = Resultados de esta mesa
page-tally-caption = Tras { $count ->
        [one] una partida
       *[other] { $count } partidas
    }.
page-tally-player = Nombre
page-tally-wins = Victorias
page-tally-score = Puntuación
page-tally-no-score = ninguna
