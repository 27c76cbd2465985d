// Pictures of cards. The drawings are in art.svg, under each card's own number.

import { make, words } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const NAMES = words.cards.split(",");

export const cardNamed = (name) => NAMES.indexOf(name) + 1;

export function drawing(name, className) {
  const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  use.setAttribute("href", `#art-${name}`);
  picture.setAttribute("class", className);
  picture.setAttribute("aria-hidden", "true");
  picture.append(use);
  return picture;
}

// Where it lies decides its size.
export function face(card, rank) {
  const name = NAMES[card - 1];
  const parts = [make("span", "rank", rank), drawing(card, "portrait"), make("span", "name", name)];
  return Object.assign(make("span", `card card-${card}`, ...parts), { title: name });
}
