// Copies text to the system's clipboard.

/**
 * The Clipboard API exists only in a secure context, so the fallback copies a selection.
 * @param {string} text
 * @param {Node} sourceNode A visible node whose content is `text`.
 * @returns {Promise<boolean>} Whether `text` was copied.
 */
export async function copyText(text, sourceNode) {
  const copySelection = () => {
    getSelection()?.selectAllChildren(sourceNode);
    return document.execCommand("copy");
  };
  return navigator.clipboard?.writeText(text).then(() => true, copySelection) ?? copySelection();
}
