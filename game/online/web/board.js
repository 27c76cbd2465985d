// The table at a glance, for the eye alone. Each of its facts is in a sentence under the heading Table.

import { drawing, face } from "./cards.js";
import { $, fill, make, showText, words } from "./dom.js";

export function showBoard(panels) {
  $("board").hidden = $("held-cards").hidden = !panels;
  if (!panels) return;
  const { round, pile, held, face_up, ranks, tokens_to_win } = panels.board;
  const faces = (cards) => cards.map((card) => face(card, ranks[card]));
  const spread = (cards) => faces(cards).map((card) => make("span", "", card));
  showText($("round"), round);
  showText($("pile-count"), String(pile));
  $("pile").classList.toggle("empty", !pile);
  $("face-up").parentElement.hidden = !face_up.length;
  fill($("face-up"), spread(face_up));
  fill($("held-cards"), faces(held));
  fill($("seats"), panels.players.map((player) => seat(player, tokens_to_win, spread(player.discards))));
}

function seat({ name, you, tokens, state, away, won }, goal, discards) {
  const marks = [won && "winner", state !== "in" && state, away && "away"].filter(Boolean);
  return make(
    "div",
    ["seat", ...marks].join(" "),
    make("div", "marks", ...marks.map((mark) => make("span", `mark ${mark}`, drawing(mark, "icon"), words[`${mark}Mark`]))),
    make("bdi", "who", you ? words.you : name),
    make("span", "tokens", drawing("token", "icon"), make("b", "", tokens), `/${goal}`),
    make("div", "spread", ...discards),
  );
}

// Where the board stays in view, whatever is scrolled to must clear it.
const measure = () => document.documentElement.style.setProperty("--board-height", `${$("board").offsetHeight}px`);
new ResizeObserver(measure).observe($("board"));
