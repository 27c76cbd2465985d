// The table's tally, as a table with a bar for each player's wins.

/**
 * @typedef {object} Tally
 * @property {string} caption
 * @property {{ name: string, wins: number, score: number | null }[]} rows By descending wins.
 */

/**
 * Draws `tally` in `table`. An unchanged table is not rebuilt, so that a screen reader keeps its position.
 * @param {HTMLTableElement} table
 * @param {Tally} tally
 */
export function renderTally(table, { caption, rows }) {
  const body = document.createElement("tbody");
  for (const { name, wins, score } of rows) {
    const row = body.insertRow();
    row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
    const winsCell = Object.assign(row.insertCell(), { className: "wins", textContent: wins });
    winsCell.style.setProperty("--share", String(wins / Math.max(1, rows[0].wins)));
    row.insertCell().textContent = String(score ?? table.dataset.noScore);
  }
  if (table.caption?.textContent !== caption) table.createCaption().textContent = caption;
  if (!table.tBodies[0].isEqualNode(body)) table.tBodies[0].replaceWith(body);
}
