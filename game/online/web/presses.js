// One press does one thing, though the screen may change under a held key or a double click.

const DOUBLE_TAP_MS = 500;
const NEAR_PIXELS = 20;
const MIN_STEP_INTERVAL_MS = 350; // Longer than a double click usually takes, and shorter than steady clicking.
let first; // The latest click, if it pressed a button or a choice.
let lastTarget; // Of the latest click, even if that was ignored.

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A browser counts steady clicks as one long multiple click. On a button that only steps, each of them is meant.
function isSteadyStep({ target, timeStamp }) {
  return target === lastTarget && target.matches("[data-steps]") && timeStamp - first.timeStamp >= MIN_STEP_INTERVAL_MS;
}

function isSecond(event) {
  if (!first || isSteadyStep(event)) return false;
  const near = Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) < NEAR_PIXELS;
  const soon = event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  return event.detail > 1 || (first.pointerType === "touch" && first.target.closest("button") && near && soon);
}

addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);

// The focus moves when the button goes down, before there is a click.
addEventListener("mousedown", (event) => isSecond(event) && ignore(event), true);
addEventListener("click", (event) => {
  if (isSecond(event)) ignore(event);
  else first = event.target.closest("button, .pick") && event;
  lastTarget = event.target;
}, true);
