// Decides which lines are shown as the latest news, which as an answer, and what Repeat says.

const MAX_LINE_COUNT = 30;

/**
 * @typedef {object} News
 * @property {string[]} lines What has happened since the player last acted.
 * @property {string[]} announcement What Repeat says.
 * @property {string} scene Identifies what the lines describe. See `getScene`.
 */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} kind
 */

/**
 * The keys of a `said` message that this module reads. docs/protocol.md describes them.
 * @typedef {object} SaidMessage
 * @property {{match: number, mistake: number, mistake_answered: boolean}} heard
 * @property {object} [room] Absent in a review.
 * @property {boolean} [trial]
 * @property {number} [stop]
 * @property {number} [perspective]
 */

/**
 * @param {string[]} [lines]
 * @returns {News}
 */
export const createNews = (lines = []) => ({ lines, announcement: lines, scene: "" });

/**
 * Returns a key for the position that the board shows: a match, one of its mistakes, or a stop in a review.
 * @param {SaidMessage} message
 */
const getScene = ({ heard, trial, stop, perspective }) =>
  JSON.stringify([heard.match, heard.mistake, heard.mistake_answered, trial, stop, perspective]);

/**
 * @param {Line[]} lines
 * @param {string[]} kinds
 */
export const selectTexts = (lines, ...kinds) => lines.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);

/**
 * Returns the news after `message`, and those of its lines that are shown as an answer instead.
 *
 * News never outlives its scene, whichever button or command changed the scene.
 * @param {News} news
 * @param {SaidMessage} message
 * @param {object} context
 * @param {Line[]} context.lines The lines of `message`.
 * @param {string[]} context.ending The result and the score, if the match has ended.
 * @param {boolean} context.isReply Whether `message` replies to something that the player sent.
 * @param {boolean} context.isReplyToAnswer Whether that was a move or another answer to the question.
 * @param {boolean} context.isFirst Whether `message` is the first on its connection.
 * @returns {{news: News, answer: string[]}}
 */
export function updateNews(news, message, { lines, ending, isReply, isReplyToAnswer, isFirst }) {
  const scene = getScene(message);
  const isNewScene = scene !== news.scene;
  const isRetrospective = message.trial || !message.room;
  const events = selectTexts(lines, "event");

  let newsKinds = ["event", "notice"];
  if (isRetrospective && (isNewScene || !isReply)) newsKinds = ["event", "notice", "answer"];
  else if (isRetrospective && isReplyToAnswer) newsKinds = [];
  const added = selectTexts(lines, ...newsKinds);

  let previous = news;
  if (isNewScene) previous = createNews(isRetrospective || events.length ? [] : ending);
  else if (isReplyToAnswer && events.length) previous = createNews();
  else if (isReplyToAnswer && added.length) previous = { ...news, announcement: [] };

  // On each new connection the server repeats its greeting, which replaces the earlier copy.
  const repeated = isFirst ? selectTexts(lines, "notice", "answer") : [];
  /** @type {(earlier: string[], later: string[]) => string[]} */
  const append = (earlier, later) => [...earlier.filter((text) => !repeated.includes(text)), ...later].slice(-MAX_LINE_COUNT);
  const announcement = append(previous.announcement, selectTexts(lines, "chat", ...newsKinds));
  const answerKinds = ["answer", "notice", "refusal"].filter((kind) => !newsKinds.includes(kind));
  return { news: { lines: append(previous.lines, added), announcement, scene }, answer: selectTexts(lines, ...answerKinds) };
}
