setting-language = { $words }: { $name }.
language-by-slash = Para cambiar de idioma, pulsa la barra diagonal y escribe idioma.
braille-by-slash = Para una línea braille, pulsa la barra diagonal y escribe braille. Para la letra grande, escribe letra grande.
ask-language = ¿Qué idioma?
language-now = El juego está en español.
no-such-language = No existe el idioma { $typed }. Elige { $options }.

usage-languages =
    love-letter languages comprueba cada traducción y enumera lo que falta o está mal.
    Añade el código de un idioma, o una carpeta, para comprobar solo esa traducción.
translation-report = { $language }: { $count ->
    [0] traducción completa.
   *[other] { $count } por corregir.
}
translation-fault = { $file }, { $message }: { $fault ->
   *[missing] falta, así que se usa el inglés
    [unreadable] no es Fluent válido en UTF-8
    [damaged] no es un archivo INI válido en UTF-8
    [unknown] ese mensaje no existe en inglés
    [twice] aparece dos veces
    [no-form] le falta la forma { $what }
    [unknown-argument] no existe el argumento { $what }
    [lost-argument] omite el argumento { $what }
    [unknown-variant] no existe la variante { $what }
    [lost-variant] omite la variante { $what }
    [unusable] el juego no puede usarlo, así que compáralo con el inglés
    [lines] tiene más líneas que en inglés
    [clash] { $what } podría confundirse con otra palabra
    [lost-word] necesita una sola palabra para { $what }
}.
