// The player's turn: a card, a player and a guess. Only the button plays.

import { cardNamed, drawing, face } from "./cards.js";
import { $, make, onSubmit, ornament, showText } from "./dom.js";
import { revealWithFocus } from "./sight.js";
import { soundRefusal } from "./sounds.js";
import { say } from "./voice.js";

const groups = () => [...$("turn").querySelectorAll("fieldset:not([hidden])")];
const chosen = (group) => group.querySelector("input:checked")?.value;
let shown; // Which turn the form is for. A half-chosen move lasts as long as its turn.

export function showTurn(cards, turn, keeping) {
  $("turn").hidden = !cards.length;
  if (!cards.length || turn === shown) return;
  shown = turn;
  // A Chancellor's choice has the same form, with other words.
  for (const each of $("turn").querySelectorAll("[data-keep]")) {
    each.dataset.play ??= each.textContent;
    showText(each, each.dataset[keeping ? "keep" : "play"]);
  }
  showChoices($("cards"), cards.map((each) => each.card), wholeCard);
  const showAims = () => {
    const form = cards.find((each) => each.card.number === Number(chosen($("cards"))));
    showChoices($("targets"), form?.targets ?? []);
    showChoices($("guesses"), form?.guesses ?? [], rankAndPortrait);
  };
  $("cards").onchange = showAims;
  showAims();
}

export function enterGroup(group) {
  (group.querySelector("input:checked") ?? group.querySelector("input")).focus();
}

const wholeCard = (card, rank) => ornament("picture", face(card, rank));
const rankAndPortrait = (card, rank) => ornament(`picture card-${card}`, make("span", "rank", rank), drawing(card, "portrait"));

// Each is a row of its own, as a screen reader's down arrow moves by rows.
function showChoices(group, choices, picture) {
  const labels = choices.map(({ number, name, text }) => {
    const input = Object.assign(make("input"), { type: "radio", name: group.id, value: number });
    input.checked = choices.length === 1;
    input.setAttribute("aria-label", text);
    const detail = make("span", "detail", text.slice(name.length).replace(/^[.,]\s*/, ""));
    const label = ornament("words", make("b", "", name), " ", detail);
    return make("label", "pick", input, picture?.(cardNamed(name), number) ?? "", label);
  });
  group.hidden = !choices.length;
  group.querySelector(".warning").hidden = true;
  group.querySelector("div").replaceChildren(...labels);
}

// Play is given the move in numbers.
export function onPlay(play) {
  onSubmit("turn", () => {
    const missing = groups().find((group) => !chosen(group));
    if (!missing) return play(groups().map(chosen).join(" "));
    const warning = missing.querySelector(".warning");
    warning.hidden = false;
    enterGroup(missing);
    revealWithFocus(missing, warning);
    say([warning.textContent]);
    soundRefusal();
  });
}

$("turn").addEventListener("change", ({ target }) => {
  target.closest("fieldset").querySelector(".warning").hidden = true;
});

// Enter on a choice takes it and moves on, so one slipped key plays nothing.
$("turn").onkeydown = (event) => {
  if (event.key !== "Enter" || event.target.type !== "radio") return;
  event.preventDefault();
  event.target.click();
  const next = groups()[groups().indexOf(event.target.closest("fieldset")) + 1];
  if (next) enterGroup(next);
  else $("play").focus();
};
