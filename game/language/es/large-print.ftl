setting-large-print = Letra grande: { $value ->
    [1] activada
   *[0] desactivada
}.
large-print-tip = Cada turno cabe ahora en 36 columnas y 12 filas. Para agrandar las letras, amplía tu terminal. Para deshacerlo, escribe letra normal.
describe-large-print = Letra grande ajusta cada turno a 36 columnas y 12 filas, para un magnificador o una fuente grande.
describe-large-print-off = Letra normal recupera los textos completos.
