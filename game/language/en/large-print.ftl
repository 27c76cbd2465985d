### Large print.

setting-large-print = Large print: { $value ->
    [1] on
   *[0] off
}.
large-print-tip = Each turn now fits 36 columns by 12 rows. To enlarge the letters, zoom your terminal. To undo this, type large print off.
describe-large-print = Large print fits each turn to 36 columns by 12 rows, for a magnifier or a large font.
describe-large-print-off = Large print off brings back the full wording.
