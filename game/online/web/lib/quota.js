// The free space in the site's local storage, and its protection from eviction.

const PROBE_KEY = "trial";
const RESERVE_LENGTH = 500_000; // Characters. It is a tenth of Chromium's quota.

/** @typedef {"available" | "nearly-full" | "full" | "disabled"} StorageStatus */

/** @param {number} length */
function canStore(length) {
  try {
    localStorage.setItem(PROBE_KEY, "0".repeat(length));
    localStorage.removeItem(PROBE_KEY);
    return true;
  } catch {
    return false;
  }
}

function hasStoredItems() {
  try {
    return localStorage.length > 0;
  } catch {
    return false;
  }
}

/**
 * Measures by a trial write, because `navigator.storage.estimate()` does not count local storage.
 * @param {boolean} hasUnsavedItems Whether an earlier write has failed and is still pending.
 * @returns {StorageStatus}
 */
export function probeStorage(hasUnsavedItems) {
  if (hasUnsavedItems || !canStore(1)) return hasStoredItems() ? "full" : "disabled";
  return canStore(RESERVE_LENGTH) ? "available" : "nearly-full";
}

/**
 * Calls `write` while the reserve is allocated, so that it cannot use that space. It is skipped if there is no reserve.
 * @param {() => void} write A failed write ends it, and is not reported.
 */
export function writeOutsideReserve(write) {
  try {
    localStorage.setItem(PROBE_KEY, "0".repeat(RESERVE_LENGTH));
    try {
      write();
    } finally {
      localStorage.removeItem(PROBE_KEY);
    }
  } catch {
    // The storage is nearly full, or is disabled.
  }
}

/** @type {Promise<boolean> | undefined} */
let persistenceRequest;

/** Asks once for each page load. The API exists only in a secure context. */
export function requestPersistence() {
  persistenceRequest ??= navigator.storage?.persist();
}
