// Keeps in sight whatever has the focus. The stylesheet's scroll padding leaves room for its ring and for the board.

const focused = () => document.activeElement.closest(".pick") ?? document.activeElement;

export function isFocusInSight() {
  const { top, bottom } = focused().getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

// Scrolls no further than it must. If they do not all fit, the later ones win.
export function reveal(...elements) {
  for (const element of elements) element?.scrollIntoView({ block: "nearest" });
}

// A button that was clicked or tapped has no ring, and may give way to what it asked for.
export function revealWithFocus(...elements) {
  reveal(...elements, document.activeElement.matches(":focus-visible") ? focused() : undefined);
}

// A browser is content with a sliver of the control.
addEventListener("focusin", () => revealWithFocus());
