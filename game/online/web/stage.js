// The question of the moment, its controls, and where the focus rests.
//
// A screen reader is unreliable about a control that vanishes or is renamed under its focus. So
// between actions the focus rests on one button, Continue, which does neither. At a pause it
// continues, and otherwise it leads to the choices. All the rest is said through the voice.

import { $, showButtons, showText, words } from "./dom.js";
import { questionOf } from "./outbox.js";
import { isFocusInSight, reveal, revealWithFocus } from "./sight.js";
import { enterGroup, showTurn } from "./turn.js";

const LINGER_MS = 600;
const TITLE = document.title;

const withoutStop = (text) => text.replace(/ ?[.:]$/, "");
const isGone = (element) => !element.isConnected || Boolean(element.closest("[hidden]"));
let pausing, careful, lingering;

export function rest() {
  $("go").hidden = false;
  $("go").focus({ preventScroll: true });
  revealStage();
}

// As much as fits of the latest news and of what can be done about it.
function revealStage() {
  reveal($("heading"), $("turn").hidden ? getReviewNews() ?? $("choices") : $("cards"), $("news").lastChild, $("go"));
}

// A review has more buttons than fit a phone, and its news matters more.
const getReviewNews = () => document.querySelector(".reviewing #news");

// Runs a change to the page, and rescues the focus if its control has gone.
// The page does not scroll for someone who has scrolled away from the focus, to read something else.
export function keepingFocus(change) {
  const [focused, wasInSight] = [document.activeElement, isFocusInSight()];
  change();
  if (isGone(focused)) rest();
  else if (wasInSight) focused === $("go") ? revealStage() : revealWithFocus(getReviewNews());
}

export function showQuestion(said, answer, extraButtons) {
  const { question, takes, about, cards = [], choices = [], trial, room, panels } = said;
  const button = (label, text) => ({ id: `${questionOf(said)} ${text}`, label, act: () => answer(text) });
  // In a review, Continue is the first choice.
  const numbered = choices.slice(about === "review").map(({ text, number }) => button(withoutStop(text), String(number)));
  const yesOrNo = takes === "yes-or-no" ? [words.yes, words.no].map((word) => button(word, word)) : [];
  const result = room ? panels?.result : said.reportHeading;
  const turn = trial ? said.trialHeading ?? words.trial : words.turn;
  const heading = result || (cards.length ? turn : about === "review" ? words.reviewing : withoutStop(question));
  showStage(heading, cards.length ? [] : [...numbered, ...yesOrNo, ...extraButtons], takes === "pause" || about === "review");
  if (said.awaited) document.title = `${words.turn} - ${TITLE}`; // Even while earlier moves are unheard.
  showText($("question"), result ? withoutStop(question) : "");
  $("typed").hidden = takes !== "number" && takes !== "text";
  showText($("typed").querySelector("span"), question);
  $("hint").hidden = room?.coach === false;
  $("stop-trial").hidden = !trial;
  // What cannot be undone is never where Enter, Enter leads.
  careful = takes === "yes-or-no" || about === "confirm";
  showTurn(cards, JSON.stringify([location.hash, questionOf(said), trial && cards]), about === "keep");
}

export function showStage(heading, buttons, pause = false) {
  [pausing, careful] = [pause, false];
  showText($("heading"), heading);
  showText($("question"), "");
  $("typed").hidden = true;
  document.title = heading ? `${heading} - ${TITLE}` : TITLE;
  showButtons($("choices"), buttons);
  for (const button of [$("go"), ...$("choices").children]) button.toggleAttribute("data-steps", pause); // For presses.js.
  $("go").classList.toggle("resting", !pause);
  $("go").hidden = !pause && document.activeElement !== $("go");
}

export const isPausing = () => pausing;

// Tells whether there were any.
export function goToChoices() {
  if (!$("turn").hidden) enterGroup($("cards"));
  else if (!$("typed").hidden) $("typed").words.focus();
  else ($("choices")[careful ? "lastChild" : "firstChild"] ?? $("awaited").querySelector("[data-id=take-back]"))?.focus();
  return document.activeElement !== $("go");
}

// Not when the whole window loses the focus, as the player will come back to it. And not at once:
// Orca says nothing of the new focus if the old one is gone by the time that it looks.
$("go").onblur = () => {
  clearTimeout(lingering);
  lingering = setTimeout(() => ($("go").hidden = !pausing && document.activeElement !== $("go")), LINGER_MS);
};
$("go").onkeydown = (event) => {
  if (event.key === "ArrowDown" && goToChoices()) event.preventDefault();
};

$("choices").onkeydown = (event) => {
  const buttons = [...$("choices").children];
  const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!way) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(event.target) + way) % buttons.length).focus();
};
