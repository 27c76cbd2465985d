// What a screen reader says. There is one live region, there from the start, and it is given one
// piece of text at a time: several added together are spoken in any order.

import { $, make } from "./dom.js";

const AFTER_FOCUS_MS = 350; // A screen reader drops what it is saying when the focus moves.
const AFTER_LOAD_MS = 1500; // And it hears no region until it has taken in the page.
const AFTER_ENTER_MS = 1000; // A held key cuts it off at each repeat. The release may go unseen.
const AFTER_REPEAT_MS = 400; // It may still be working through the repeats when the key is let go.
const BETWEEN_MS = 150;
const KEPT_MS = 10000; // Then it goes, or reading down the page would meet it a second time.

let waiting = [];
let linesSinceEnter = []; // The latest announcement, if it came after the latest Enter or repeat.
let notBefore = performance.now() + AFTER_LOAD_MS;
let heldUntil = 0;
let timer;
let pieces = 0;
let isAway = document.hidden; // NVDA passes over a live region in a window without the focus.

export const piecesSaid = () => pieces;

const holdFor = (ms) => (notBefore = Math.max(notBefore, performance.now() + ms));

export function say(lines) {
  // Without a stop, one line would run into the next.
  waiting.push(...lines.filter(Boolean).map((line) => (/\p{P}$/u.test(line) ? line : `${line}.`)));
  timer ??= setTimeout(speak);
}

function setAway(away) {
  isAway = away;
  holdFor(AFTER_FOCUS_MS);
  say([]);
}

function speak() {
  const early = Math.max(notBefore, heldUntil) - performance.now();
  timer = early > 0 ? setTimeout(speak, early) : undefined;
  if (timer || isAway || !waiting.length) return;
  const piece = make("p", "", waiting.join(" "));
  linesSinceEnter = waiting;
  waiting = [];
  pieces++;
  $("voice").append(piece);
  setTimeout(() => piece.remove(), KEPT_MS);
  holdFor(BETWEEN_MS);
}

addEventListener("blur", () => setAway(true));
addEventListener("focus", () => setAway(false));
document.addEventListener("visibilitychange", () => setAway(document.hidden));
addEventListener("focusin", () => holdFor(AFTER_FOCUS_MS));
addEventListener("keydown", ({ key, repeat }) => {
  if (key !== "Enter") return;
  heldUntil = performance.now() + AFTER_ENTER_MS;
  if (repeat) {
    holdFor(AFTER_REPEAT_MS);
    // A busy screen reader can delay a repeat past AFTER_ENTER_MS. It then interrupts these lines.
    waiting.unshift(...linesSinceEnter);
    say([]);
  }
  linesSinceEnter = [];
}, true);
addEventListener("click", () => isAway && setAway(false), true); // A phone may not say that it is back.
addEventListener("keyup", () => {
  isAway = false;
  heldUntil = 0;
  clearTimeout(timer);
  speak();
});
