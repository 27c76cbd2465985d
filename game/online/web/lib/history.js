// Builds the request for drills or progress from the past games. docs/protocol.md describes it.

const SCORED_GAME_COUNT = 50; // Progress scores this many of the latest games.
const DRILLED_GAME_COUNT = 10; // Drills use the mistakes in this many.

/**
 * @typedef {object} Summary The server's derived values for one game.
 * @property {number} version
 * @property {boolean} scored
 * @property {{mistakes: unknown[]} | null} report
 */

/**
 * Returns each game with its summary, if that has `version`. A record is included only if the server needs it.
 * @param {{id: string, record?: string}[]} games The latest first.
 * @param {(id: string) => Summary | undefined} loadSummary
 * @param {number} version
 * @param {"drills" | "progress"} activity
 */
export function listUploadedGames(games, loadSummary, version, activity) {
  const recordedGames = games.filter(({ record }) => record);
  let scoredCount = 0;
  // Twice the count leaves room for practice matches, which have no drills.
  return recordedGames.slice(0, activity === "drills" ? 2 * DRILLED_GAME_COUNT : undefined).map(({ id, record }) => {
    const summary = loadSummary(id);
    if (summary?.version !== version) return { id, record };
    if (!summary.scored) return { id, summary };
    scoredCount++;
    const needsRecord = summary.report ? scoredCount <= DRILLED_GAME_COUNT && summary.report.mistakes?.length : scoredCount <= SCORED_GAME_COUNT;
    return needsRecord ? { id, summary, record } : { id, summary };
  });
}
