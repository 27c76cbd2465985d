// Reloads the waiting page when the host's answer changes. A reload keeps the table code in the address.

const POLL_INTERVAL_MS = 1000;

/** @returns {Promise<void>} */
async function pollStatus() {
  // A failed request means that the host's game is closed, and it may be resumed.
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  if (response && String(response.status) !== document.body.dataset.status) location.reload();
  else setTimeout(pollStatus, POLL_INTERVAL_MS);
}

setTimeout(pollStatus, POLL_INTERVAL_MS);
