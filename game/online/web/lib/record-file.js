// Reads a match record that the player has chosen, and checks it against the server's limits.

const MAX_BYTES_PER_CHARACTER = 4;

/**
 * Unlike `Blob.text()`, a `FileReader` decodes UTF-16 that has a byte-order mark.
 * @param {Blob} blob
 * @returns {Promise<string | undefined>} Undefined if the file cannot be read.
 */
function readText(blob) {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve) => {
    reader.onload = () => resolve(/** @type {string} */ (reader.result));
    reader.onerror = () => resolve(undefined);
  });
}

/**
 * Only the start of an oversized file is read. The server validates the lines of the record.
 * @param {File} file
 * @param {number} maxLength
 * @returns {Promise<{record: string} | {error: "unreadable" | "notRecord" | "tooLong"}>}
 */
export async function readRecordFile(file, maxLength) {
  const record = await readText(file.slice(0, (maxLength + 2) * MAX_BYTES_PER_CHARACTER));
  if (record === undefined) return { error: "unreadable" };
  if (!record.trimStart().startsWith("{")) return { error: "notRecord" };
  return record.length > maxLength ? { error: "tooLong" } : { record };
}
