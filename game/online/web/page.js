// The start screen, and the keys of the whole page.

import { afterStep, codeIn, forgetCode, isInGame, stepOut } from "./address.js";
import { face } from "./cards.js";
import { $, download, keep, make, onSubmit, showText, words } from "./dom.js";
import { ask, giveUp, goBackTo, openHistory, openReview, showPast, sit, standUp } from "./game.js";
import { ownCode, ownTitle, restoreFields } from "./languages.js";
import { copyText } from "./lib/clipboard.js";
import { findDailyDate, getDate, getLocalTime } from "./lib/daily.js";
import { buildGamesArchive } from "./lib/games-archive.js";
import { readRecordFile } from "./lib/record-file.js";
import "./presses.js";
import {
  clearOpenedGame, dailyAttempts, forgetPast, forgetSeat, getListedTime, getStorageStatus, heldSeats, loadOpenedGame, pastGames,
  recall, remember, seatAt,
} from "./seats.js";
import { reveal, revealWithFocus } from "./sight.js";
import { showStage } from "./stage.js";
import { say } from "./voice.js";

const MOST_HELD = 20; // A first message has a limit on its size.
const SLOW_MS = 1000;
const COVER = [1, 8, 5]; // In the classic game, a card's number is its rank.
const WRITE_FAILURES = { full: words.storageFull, disabled: words.noStorage };
let connecting;
let archivedGames = []; // The past games that "Save all past games" last downloaded.

function toDoor(reason = "", cause = "") {
  stopConnecting();
  stepOut(() => showDoor(reason, cause));
}

function showDoor(reason, cause) {
  const fromGame = !$("game").hidden;
  const offersNewGame = cause === "seat-alone";
  clearOpenedGame();
  showGames();
  $("door").hidden = false;
  if (fromGame || offersNewGame) {
    forgetCode(); // An invitation stays in the address until it has been used.
    $("join").code.value = "";
    (offersNewGame ? $("open").solo : $("held").querySelector("button") ?? $("player")).focus();
  }
  $("game").hidden = true;
  showStage("", []);
  reveal(fromGame ? document.activeElement : undefined);
  warn(reason);
  if (fromGame) say([words.door]);
  showStorage();
}

function followAddress() {
  const code = codeIn(location.hash);
  const linked = seatAt(code);
  const opened = !code && isInGame() && loadOpenedGame();
  stopConnecting();
  if (linked) once(() => goBackTo(linked, toDoor));
  else if (opened?.game?.activity) once(() => openHistory(opened.game.activity, toDoor));
  else if (opened?.position) once(() => openReview(opened.game, toDoor, opened.position));
  else if (opened) showPast(opened.game, toDoor);
  else toDoor();
  if (code) $("join").code.value = $("join").code.defaultValue = ownCode(code);
}

function stopConnecting() {
  clearTimeout(connecting);
  connecting = undefined;
}

function showGames() {
  const when = (time) => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" });
  const held = heldSeats().filter((seat) => !seat.finished).map((seat) => ({
    id: seat.token,
    label: ownTitle(seat.title) ?? ownCode(seat.code),
    open: () => once(() => goBackTo(seat, toDoor)),
    forget: () => giveUp(seat),
  }));
  const past = pastGames().map((game) => ({
    id: game.id,
    label: [ownTitle(game.title), when(getListedTime(game))].filter(Boolean).join(" "),
    open: () => showPast(game, toDoor),
    forget: () => forgetPast(game),
  }));
  for (const [list, games] of [[$("held"), held], [$("past"), past]]) {
    keep(list, games, () => make("div", "game", make("button"), make("button", "", words.forget)), showGame);
    list.parentElement.hidden = !games.length;
  }
  showDailyResult();
}

function showDailyResult() {
  const resultLine = ownTitle(dailyAttempts.load(getDate(getLocalTime()))?.line) ?? "";
  showText($("daily-line"), resultLine);
  showText($("daily-status"), "");
  $("copy-daily").hidden = !resultLine;
}

$("play-daily").onclick = () => {
  const time = getLocalTime();
  const date = getDate(time);
  const unfinishedSeat = heldSeats().find((seat) => seat.dailyDate === date && !seat.finished && !seat.watching);
  if (unfinishedSeat) return once(() => goBackTo(unfinishedSeat, toDoor));
  const daily = { time, replay: Boolean(dailyAttempts.load(date)) };
  openTable({ solo: true, daily });
};

$("copy-daily").onclick = async () => {
  const resultLine = $("daily-line").textContent;
  showText($("daily-status"), (await copyText(resultLine, $("daily-line"))) ? words.resultCopied : words.resultNotCopied);
  say([$("daily-status").textContent, resultLine]);
};

function showGame({ firstChild: opener, lastChild: remover }, { label, open, forget }) {
  showText(opener, label);
  opener.onclick = open;
  remover.setAttribute("aria-label", `${words.forgetThis} ${label}`);
  remover.onclick = () => {
    if (!confirm(words.askForget)) return;
    $("player").focus(); // Before the control that has the focus goes.
    forget();
    showGames();
    say([words.forgotten]);
    showStorage();
  };
}

// A warning is said when it appears, and stays for as long as it is true.
function showStorage() {
  const status = getStorageStatus();
  const isLow = (status === "nearly-full" || status === "full") && !$("door").hidden;
  const warnings = { "no-storage": WRITE_FAILURES[status] ?? "", "low-storage": isLow ? words.storageLow : "" };
  for (const [id, warning] of Object.entries(warnings)) {
    if (warning !== $(id).textContent) say([warning]);
    showText($(id), warning);
  }
  $("make-room").hidden = !isLow;
  $("save-all").hidden = $("past-games").hidden;
  $("remove-saved").hidden = !archivedGames.length;
}

$("save-all").onclick = () => {
  archivedGames = pastGames();
  download("love-letter-games.zip", buildGamesArchive(archivedGames.map((game) => ({ ...game, date: new Date(getListedTime(game)) }))));
  showStorage();
  say([words.archived]);
};

$("remove-saved").onclick = () => {
  if (!confirm(words.askRemoveSaved)) return;
  $("player").focus(); // Before the control that has the focus goes.
  archivedGames.splice(0).forEach(forgetPast);
  showGames();
  say([words.removedSaved]);
  showStorage();
};

for (const activity of ["drills", "progress"]) $(`open-${activity}`).onclick = () => once(() => openHistory(activity, toDoor));

$("open-record").onclick = () => $("record-file").click();
$("record-file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  const { record, error } = await readRecordFile(file, Number(words.longestRecord));
  target.value = ""; // Or choosing the same file again would fire no event.
  if (error) return warn(words[error]);
  const date = findDailyDate(record);
  const attempt = date && dailyAttempts.load(date);
  if (attempt ? !attempt.line : date >= getDate(getLocalTime())) {
    if (!confirm(words.askSpoil)) return;
    dailyAttempts.recordProgress("", { date });
  }
  once(() => openReview({ fileName: file.name, record }, toDoor));
});

function warn(reason) {
  showText($("refusal"), reason);
  if (reason) revealWithFocus($("refusal"));
  say([reason]);
}

// A second press, before the first has been answered, would take a second seat.
function once(connect) {
  if (connecting) return;
  connecting = setTimeout(() => $("game").hidden && warn(words.connecting), SLOW_MS);
  connect();
}

onSubmit("join", (form, button) => {
  if (!form.code.value.trim()) {
    form.code.focus();
    return warn(words.needCode);
  }
  const watch = button === "watch";
  const seats = heldSeats().filter((seat) => Boolean(seat.watching) === watch && !seat.finished);
  const held = seats.slice(0, MOST_HELD).map(({ code, token, heard }) => ({ code, token, heard }));
  const code = codeIn(form.code.value) || form.code.value;
  once(() => sit({ type: "join", code, name: $("player").value, watch, held }, toDoor));
});

function openTable(table) {
  heldSeats().filter((seat) => seat.finished).forEach(forgetSeat); // Each is among the past games.
  once(() => sit({ type: "open", name: $("player").value, ...table }, toDoor));
}

onSubmit("open", ({ edition, players, level }, button) => {
  openTable({ edition: edition.value, players: Number(players.value), level: level.value, solo: button === "solo" });
});

// Only sizes that the edition has are offered.
function offerSizes() {
  const { edition, players } = $("open");
  const sizes = edition.selectedOptions[0].dataset.sizes.split(" ").map(Number);
  const chosen = Math.min(Number(players.value), sizes.at(-1));
  players.replaceChildren(...sizes.map((size) => new Option(size, size, false, size === chosen)));
}
$("open").edition.onchange = offerSizes;

// Only what the player changes is stored, so an older tab never writes back what it was opened with.
$("player").oninput = () => remember("name", $("player").value);
$("open").onchange = ({ target: { form } }) => remember("table", Object.fromEntries(new FormData(form)));

$("player").onkeydown = (event) => {
  if (event.key !== "Enter" || $("join").code.value.trim()) return;
  event.preventDefault();
  $("open").solo.focus();
};

// The address is kept for the table's code.
$("to-rules").onclick = (event) => {
  event.preventDefault();
  $("rules-heading").focus();
};

addEventListener("keydown", (event) => {
  if (!event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || $("game").hidden) return;
  // On a Mac the key types a letter of its own, which a text box still gets.
  // In another script the key goes by its place on the keyboard.
  const isMac = /Mac|iP/.test(navigator.platform);
  const typesALetter = isMac && event.target.matches("input:not([type])");
  const letter = /^[a-z]$/i.test(event.key) || typesALetter ? event.key.toUpperCase() : event.code.replace("Key", "");
  const button = [...$("queries").children].find((each) => each.getAttribute("aria-keyshortcuts") === `Alt+${letter}`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) ask(button.dataset.query);
}, true);

// Back, Forward, or another link in the address bar.
addEventListener("popstate", () => {
  if (!$("door").hidden && !location.hash) return stepOut();
  standUp();
  afterStep(followAddress);
});

// Another tab may have played on or changed a setting, while this one was in view or was frozen.
addEventListener("storage", () => $("door").hidden || showGames());
addEventListener("focus", showDailyResult); // The date may have changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

addEventListener("unstored", showStorage);
showStorage();

$("cover").append(...COVER.map((card) => face(card, card)));
$("player").value = recall("name") ?? "";
if (recall("table")?.edition) $("open").edition.value = recall("table").edition;
offerSizes();
for (const [name, value] of Object.entries(recall("table") ?? {})) $("open")[name].value = value;
followAddress();
restoreFields();
