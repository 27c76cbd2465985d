// How this player likes the game told. The controls hold the settings, and the browser remembers them.

import { $ } from "./dom.js";
import { recall, remember } from "./seats.js";
import { setVolume, sound } from "./sounds.js";

const FAST = { verbosity: "terse", pauses: false, sounds: true };
const USUAL = { verbosity: "normal", pauses: true, sounds: false };
const NAMES = [...Object.keys(USUAL), "volume"];

const field = (name) => ($(name).type === "checkbox" ? "checked" : "value");
const get = (name) => $(name)[field(name)];

const isTerse = () => get("verbosity") === "terse";

export const style = () => ({
  brief: get("verbosity") === "brief",
  terse: isTerse(),
  pauses: get("pauses"),
  confirm: false, // "Play selected card" is this page's confirmation.
  sounds: true, // A style reaches the server only with an answer, and sounds may be turned on while waiting.
  language: document.documentElement.lang,
});

function show(settings) {
  for (const [name, value] of Object.entries(settings)) if (value !== undefined) $(name)[field(name)] = value;
  $("verbosity").value ||= USUAL.verbosity;
  $("fast").checked = isTerse() && !get("pauses"); // Sounds are never required.
  $("with-sounds").hidden = !get("sounds");
  setVolume(get("sounds") ? get("volume") / 100 : 0);
}

function showStored() {
  const stored = Object.fromEntries(NAMES.map((name) => [name, recall(name)]));
  if (recall("brief")) stored.verbosity ??= "brief"; // As format 1 stores it.
  show(stored);
}

// Turning fast play off brings back what the player had before it.
function switchFast(on) {
  if (on) remember("before-fast", Object.fromEntries(Object.keys(FAST).map((name) => [name, get(name)])));
  return on ? FAST : recall("before-fast") ?? USUAL;
}

// Only what has changed is stored, and every other tab follows.
$("settings").onchange = ({ target }) => {
  const changed = target === $("fast") ? switchFast(target.checked) : { [target.id]: get(target.id) };
  for (const [name, value] of Object.entries(changed)) remember(name, value);
  show(changed);
  if (target === $("volume")) sound([{ sound: "guard" }]);
};
addEventListener("storage", ({ key }) => NAMES.includes(key) && showStored());
showStored();
