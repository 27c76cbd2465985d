// The first attempt at each daily match in this browser, and the browser's own date.

const MS_PER_MINUTE = 60_000;
const DATE_LENGTH = "2027-01-10".length;

/** @typedef {Record<string, string>} LocalizedText By language code. */
/** @typedef {{date: string, line?: LocalizedText, revealed_line?: LocalizedText}} DailyPanel */
/** @typedef {{token: string, revealed?: boolean, line?: LocalizedText}} DailyAttempt */

/** Returns the current time in RFC 3339 format, with the browser's UTC offset. */
export function getLocalTime() {
  const now = new Date();
  const offsetMs = -now.getTimezoneOffset() * MS_PER_MINUTE;
  const clockText = new Date(now.getTime() + offsetMs).toISOString().slice(0, -1);
  const offsetText = new Date(Math.abs(offsetMs)).toISOString().slice(DATE_LENGTH + 1, DATE_LENGTH + 6);
  return `${clockText}${offsetMs < 0 ? "-" : "+"}${offsetText}`;
}

/** @param {string} localTime A result of `getLocalTime`. */
export const getDate = (localTime) => localTime.slice(0, DATE_LENGTH);

/**
 * @param {string} record
 * @returns {string | undefined} The date in the header of `record`, if it is a daily match.
 */
export const findDailyDate = (record) => record.trimStart().match(/^.*"daily":\s*"([\d-]+)"/)?.[1];

/** One item for each date. It outlives the seat and the past game. */
export class DailyAttempts {
  /**
   * @param {(key: string) => DailyAttempt | undefined} loadItem
   * @param {(key: string, value: DailyAttempt) => void} saveItem
   */
  constructor(loadItem, saveItem) {
    /** @param {string} date */
    this.load = (date) => loadItem(`daily:${date}`);
    /** @type {(date: string, attempt: DailyAttempt) => void} */
    this.save = (date, attempt) => saveItem(`daily:${date}`, attempt);
  }

  /**
   * Records that the seat of `token` has shown the match of `panel.date`. It becomes the first attempt
   * if there is none. If another is unfinished, that one is marked as revealed.
   * @param {string} token Empty for a record that was opened from a file.
   * @param {DailyPanel} panel
   * @returns {LocalizedText | undefined} The result line of that seat, once its match has ended.
   */
  recordProgress(token, panel) {
    const attempt = this.load(panel.date) ?? { token };
    const isRevealed = attempt.revealed || attempt.token !== token;
    const line = (isRevealed ? panel.revealed_line : panel.line) ?? undefined;
    if (!attempt.line) this.save(panel.date, { token: attempt.token, revealed: isRevealed, line });
    return line;
  }
}
