// The address and the browser's history. A game is one step on from the start screen, so Back returns there.

// Chromium tells a screen reader nothing of a focus that moves during a step through the history.
const STEP_MS = 300;
let stepping;

export const isInGame = () => Boolean(history.state?.inGame);

// A link may come with a full stop after it, or with spaces for hyphens.
export const codeIn = (text) => unescaped(text.replace(/.*#/, "")).toLowerCase().match(/[\p{L}\p{M}]+/gu)?.join(" ") ?? "";
const unescaped = (text) => new URLSearchParams(`code=${text}`).get("code");

// With no code, it is a game that has no table.
export function markGame(code = "") {
  const address = location.pathname + (code && `#${code.replaceAll(" ", "-")}`);
  if (isInGame()) return history.replaceState(history.state, "", address);
  forgetCode(); // Even for someone who came by a link.
  history.pushState({ inGame: true }, "", address);
}

export const forgetCode = () => history.replaceState(null, "", location.pathname);

// Back to the start screen's step, if this is a game's.
export function stepOut(then = () => {}) {
  if (!isInGame()) return then();
  history.back();
  afterStep(then);
}

// The page hears of its own step as of any other, so whoever asked first is served.
export function afterStep(then) {
  stepping ??= setTimeout(() => {
    stepping = undefined;
    then();
  }, STEP_MS);
}

// It adds no step to the history. What is handed over is there for the page that follows, once.
export function reloadWith(query, handedOver) {
  history.replaceState({ ...history.state, handedOver }, "", query + location.hash);
  location.reload();
}

const { handedOver, ...state } = history.state ?? {};
export { handedOver };

// The language is kept out of a link for friends.
history.replaceState(state, "", location.pathname + location.hash);
history.scrollRestoration = "manual"; // The page scrolls to wherever it puts the focus.
