// A change of language loads the page anew, and keeps the table and all that has been typed or chosen.

import { handedOver, reloadWith } from "./address.js";
import { $, words } from "./dom.js";

const CODE_WORDS = new URLSearchParams(words.codeWords);

// A link and a seat have the code in English.
export const ownCode = (code) => code.replace(/\S+/g, (word) => CODE_WORDS.get(word) ?? word);

// A game's title is stored in each language, or by an earlier release in just one.
export const ownTitle = (title) => title?.[document.documentElement.lang] ?? title?.en ?? title;

const fields = () => [...document.querySelectorAll(":is(#door, #command, #chat) :is(input, select)")];
const nameOf = (field) => `${field.form?.id} ${field.name}`;

$("languages").onclick = (event) => {
  if (!event.target.href) return;
  event.preventDefault();
  const changed = fields().filter((field) => field.value !== field.defaultValue);
  reloadWith(event.target.search, Object.fromEntries(changed.map((field) => [nameOf(field), field.value])));
};

export function restoreFields() {
  for (const field of handedOver ? fields() : []) {
    field.value = handedOver[nameOf(field)] ?? field.value;
    field.onchange?.(); // One choice may decide what the next offers.
  }
}
