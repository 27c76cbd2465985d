// Packs past games into one download.

import { buildZip } from "./zip.js";

const MS_PER_MINUTE = 60_000;

/**
 * @typedef {object} PastGame
 * @property {string[]} transcript
 * @property {string} [record]
 * @property {Date} date
 */

/**
 * Formats `date` in local time, as in "2027-01-10-18-05".
 * @param {Date} date
 */
function formatTimestamp(date) {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MS_PER_MINUTE);
  return shifted.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length).replace(/[T:]/g, "-");
}

/**
 * Returns a ZIP archive with each game's transcript and record. An index keeps the file names unique.
 * @param {PastGame[]} games The latest first.
 */
export function buildGamesArchive(games) {
  const entries = games.flatMap(({ transcript, record, date }, index) => {
    const stem = `${formatTimestamp(date)}-${games.length - index}`;
    const transcriptEntry = { name: `${stem}.txt`, text: `${transcript.join("\n")}\n`, modified: date };
    return record ? [transcriptEntry, { name: `${stem}.jsonl`, text: record, modified: date }] : [transcriptEntry];
  });
  return buildZip(entries);
}
