// One seat at one table. The server words everything, and says what each line is.

import { markGame } from "./address.js";
import { $, download, onSubmit, showLines, showText, words } from "./dom.js";
import { ownTitle } from "./languages.js";
import { copyText } from "./lib/clipboard.js";
import { getLocalTime } from "./lib/daily.js";
import { listUploadedGames } from "./lib/history.js";
import { createNews, selectTexts, updateNews } from "./lib/news.js";
import { getReviewPosition, Line } from "./line.js";
import { isAnswer, Outbox, questionOf } from "./outbox.js";
import { showCompany, showPanels } from "./panels.js";
import {
  catchUp, clearOpenedGame, dailyAttempts, forgetSeat, getStorageStatus, hasPastGame, isOriginTemporary, keepPast, keepSeat,
  loadSummary, pastGames, recall, remember, saveOpenedGame, saveSummaries, sitInThisTab, wholeSeat,
} from "./seats.js";
import { style } from "./settings.js";
import { revealWithFocus } from "./sight.js";
import { hush, sound, soundRefusal } from "./sounds.js";
import { goToChoices, isPausing, keepingFocus, rest, showQuestion, showStage } from "./stage.js";
import { onPlay, showTurn } from "./turn.js";
import { piecesSaid, say } from "./voice.js";

const LANGUAGE = document.documentElement.lang;
const SAVE_MATCH_BUTTON = { id: "save-match", label: words.saveMatch, act: saveMatch };
const COPY_RESULT_BUTTON = { id: "copy-result", label: words.copyResult, act: copyDailyResult };
const HOW_TO_ANSWER = { pause: words.pressEnter, choice: words.howToChoose, "yes-or-no": words.howToChoose };
const taught = new Set();

let line, exportLine, outbox, seat, said, toDoor, leaving;
let news = createNews();
let turnCameAt; // How much had been said when a turn followed straight on from the player's own move.

// Back is called to return to the start screen, with the reason if there is one.
export function sit(hello, back) {
  standUp();
  if (seat && hello.token !== seat.token) for (const id of ["chat", "command"]) $(id).reset();
  [said, seat, toDoor, leaving] = [undefined, undefined, back, false];
  clearOpenedGame();
  if (hello.token) seat = wholeSeat(hello.token);
  const [bookmark, unreachable] = [() => catchUp(seat).heard, () => back(words.noServer)];
  line = new Line(hello, style, { seated, said: hear, closed, dropped, bookmark, unreachable });
  outbox = new Outbox(line, failed);
}

// The seat is kept.
export const standUp = () => line?.close();

export function goBackTo(held, back) {
  const { code, token, heard } = { ...held, ...wholeSeat(held.token) }; // Another tab may have played on.
  sit({ type: "return", code, token, heard }, back);
}

// The seat goes even if its table is dead. If it is not, the others are told, so that they need not wait.
export function giveUp({ code, token, heard }) {
  const listener = { said: () => last.send({ type: "leave" }), dropped: () => setTimeout(() => last.close()) };
  const last = new Line({ type: "return", code, token, heard }, style, listener);
  forgetSeat({ token });
}

function seated({ code, token, heard, qr }) {
  $("qr").hidden = !qr;
  if (qr) $("qr").src = qr;
  if (seat?.token !== token) seat = wholeSeat(token);
  keepSeat(Object.assign(seat, { code, token, heard }));
  if (!said) news = getIfSameLanguage(seat, "news") ?? createNews();
  sitInThisTab(token);
  markGame(code);
}

// What was stored in another language is not shown, as the screen reader's voice could not say it.
const getIfSameLanguage = (stored, key) => (stored.language === LANGUAGE ? stored[key] : undefined);

function hear(message) {
  const before = said;
  const wasLost = Boolean($("trouble").textContent);
  said = { ...message, ending: message.trial ? undefined : ownTitle(message.room?.ending) };
  if (!before) enter();
  const sent = outbox.received(message);
  const lines = message.lines.map((text, index) => {
    const { kind, warns, in_full } = message.meanings[index];
    return { text: in_full ?? text, kind: warns ? "warning" : kind };
  });
  const context = { lines, ending: said.ending ?? [], isReply: Boolean(sent), isReplyToAnswer: isAnswer(sent), isFirst: !before || wasLost };
  const update = updateNews(news, message, context);
  const isNewScene = update.news.scene !== news.scene;
  news = update.news;
  const isNew = !before || questionOf(before) !== questionOf(message) || before.question !== message.question;
  if (isNew && message.cards && sent?.kind === "move") turnCameAt = piecesSaid();
  if (message.room) save(message, lines);
  else saveOpenedGame(seat, getReviewPosition(message));
  const isIdle = message.about === "lobby" || message.takes === "nothing" || message.takes === "pause";
  const saveOffer = said.ending && isIdle ? $("save-offer").textContent || getSaveOffer() : "";
  const isNewOffer = saveOffer && !$("save-offer").textContent;
  said.extraButtons = [...(said.ending && isIdle ? listDailyButtons() : []), ...(saveOffer ? [SAVE_MATCH_BUTTON] : [])];
  keepingFocus(() => {
    showTold(lines, update.answer, sent, isNewScene);
    showWarning(lines, isNew);
    showText($("save-offer"), saveOffer);
    showQuestion(message, act, said.extraButtons);
    showPanels(message.panels);
    if (message.room) showCompany(message, seat.code, (text) => outbox.add("command", text));
    showText($("trouble"), "");
    offerRecord();
  });
  if (wasLost && leaving) tell([words.answerLost]);
  leaving &&= !wasLost;
  // In a review Continue steps on, so the question is not put again after each step.
  const asking = isNew || wasLost || message.listed || (isAnswer(sent) && message.about !== "review");
  say([...message.lines, isNewOffer && saveOffer, ...(asking && !message.closing ? nextStep(isNew) : [])]);
  sound(message.meanings?.flatMap(cuesOf) ?? []);
  // A button elsewhere on the page may have raised a question, which must be easy to reach.
  if (isNew && sent?.kind === "command" && document.activeElement.tagName === "BUTTON") rest();
  // A read-back can be answered in the command box, from where its heading may be out of view.
  else if (sent?.kind === "command" && message.takes === "yes-or-no") showAnswer([...message.lines, message.question]);
}

const cuesOf = ({ kind, sounds = [] }) => (kind === "chat" || kind === "refusal" ? [{ sound: kind }] : sounds);

function enter() {
  for (const id of ["answer", "latest-chat", "chat-refusal", "done", "trouble", "warning", "save-offer"]) $(id).replaceChildren();
  $("game").hidden = false;
  $("game").classList.remove("over");
  $("game").classList.toggle("reviewing", Boolean(said.perspective));
  $("leave").hidden = !said.room;
  if (!said.room) $("company").hidden = $("tally-panel").hidden = true;
  rest(); // Before the control that has the focus goes.
  $("door").hidden = true;
  scrollTo(0, 0);
  rest();
}

function save({ heard, skipped = [], record, original, room, panels, trial, meanings = [] }, lines) {
  if (seat.heard.match && seat.heard.match !== heard.match) {
    if (original) keepPast({ ...seat, pastTitle: original.title, record: original.record, recordOf: seat.heard.match });
    else if (!seat.ending && (seat.pastTitle || (seat.record && !seat.recordOf))) keepPast(seat);
    // A practice match continues the match whose move was taken back, and so does its transcript.
    if (!room.practice) seat.began = seat.transcript.length;
  }
  seat.transcript.push(...skipped, ...lines.map(({ text }) => text));
  seat.panels = trial ? getIfSameLanguage(seat, "panels") : panels;
  Object.assign(seat, { heard, title: room.title, pastTitle: room.past_title, watching: room.watching });
  Object.assign(seat, { news, language: LANGUAGE, ending: room.ending, finished: room.solo && Boolean(room.ending) });
  Object.assign(seat, { dailyDate: room.daily?.date, dailyLine: room.daily && dailyAttempts.recordProgress(seat.token, room.daily) });
  if (record) Object.assign(seat, { record, recordOf: heard.match });
  keepSeat(seat);
  // A past game that the player has removed is not stored again.
  if (meanings.some((meaning) => meaning.ends_match) || (room.ending && hasPastGame(seat))) keepPast(seat);
}

const listDailyButtons = () => (seat.dailyLine ? [COPY_RESULT_BUTTON] : []);

async function copyDailyResult() {
  const resultLine = ownTitle(seat.dailyLine);
  showAnswer([resultLine]);
  tell([(await copyText(resultLine, $("answer"))) ? words.resultCopied : words.resultNotCopied, resultLine]);
}

// Returns why the match should be saved as a file, or "" if this browser can keep it.
function getSaveOffer() {
  if (isOriginTemporary) return words.offerTemporary;
  return getStorageStatus() === "available" ? "" : words.offerStorage;
}

// A watcher has no record, and neither has an unfinished match.
function saveMatch() {
  (catchUp(seat).record && (seat.recordOf ?? seat.heard.match) === seat.heard.match ? saveRecord : saveTranscript)();
}

function saveTranscript() {
  download("love-letter.txt", `${catchUp(seat).transcript.join("\n")}\n`);
}

function saveRecord() {
  download("love-letter.jsonl", catchUp(seat).record);
}

// A warning stays for as long as its question does.
function showWarning(lines, isNew) {
  const warning = lines.find(({ kind }) => kind === "warning");
  if (warning || isNew) showText($("warning"), warning?.text ?? "");
}

// Each kind has a place of its own, so that none pushes another out of view.
function showTold(lines, answer, sent, isNewScene) {
  const chat = selectTexts(lines, "chat");
  showLines("news", news.lines);
  if (isAnswer(sent) || chat.length) showText($("latest-chat"), chat.at(-1) ?? "");
  if (sent?.kind === "chat") settleChat(sent, selectTexts(lines, "refusal").join(" "));
  else if (sent || isNewScene || selectTexts(lines, "event").length) showAnswer(answer);
}

function showAnswer(lines) {
  showLines("answer", lines);
  // What a button among the friends did is shown there too, as the answer may be far above.
  showText($("done"), $("company").contains(document.activeElement) ? lines.join(" ") : "");
  if (lines.length && !$("company").contains(document.activeElement)) revealWithFocus($("answer"));
}

function nextStep(withChoices) {
  const way = HOW_TO_ANSWER[said.about === "review" ? "pause" : said.takes];
  const how = taught.has(way) ? "" : way;
  taught.add(how);
  // A turn's cards have just been named.
  const labels = [...(said.choices ?? []).map(({ text }) => text), ...said.extraButtons.map(({ label }) => label)];
  return [said.question, ...(withChoices && !said.cards ? labels : []), how];
}

function act(text, kind = "answer") {
  rest();
  outbox.add(kind, text);
}

// With no pause between two turns, presses that were meant for the first could play the second.
function play(move) {
  if (turnCameAt !== piecesSaid()) return act(move, "move");
  rest();
  failed({ kind: "move" }, words.tooSoon);
}

function tell(lines) {
  showAnswer(lines);
  say(lines);
}

// A message that was not taken goes back to its box, with the reason beside it.
function settleChat({ text }, reason) {
  showText($("chat-refusal"), reason);
  if (reason) $("chat").words.value = `${text} ${$("chat").words.value}`.trim();
}

function failed(item, reason) {
  if (item.kind === "chat") settleChat(item, reason);
  else showAnswer([reason]);
  say([reason]);
  soundRefusal();
}

function dropped() {
  outbox.dropped();
  if (!said) {
    line.close();
    return toDoor(words.noServer);
  }
  const lost = isOriginTemporary ? `${words.lost} ${words.moved}` : words.lost;
  showText($("trouble"), lost);
  say([lost]);
}

// The game stays in view, as its last lines may be unread and its transcript unsaved.
function closed({ reason, seat_kept, cause }) {
  if (cause === "server-full") reason = words.serverFull; // It was sent before the language was read.
  line.close();
  outbox.dropped();
  if (seat && !seat_kept) {
    if (!catchUp(seat).ending) keepPast(seat);
    forgetSeat(seat);
  }
  if (!said && !seat?.transcript.length) return toDoor(reason, cause);
  if (!said) enterWithNoTable();
  if (seat?.heard.match) showText($("save-offer"), getSaveOffer());
  if (!seat_kept) markGame();
  const goBack = { id: "back", label: words.goBack, act: () => (rest(), goBackTo(seat, toDoor)) };
  showEnd(words.ended, reason, seat_kept ? [goBack] : []);
}

export function showPast(game, back) {
  [seat, toDoor] = [game, back];
  markGame();
  saveOpenedGame(game);
  enterWithNoTable();
  if (!said.panels) said.ending ??= [ownTitle(game.title)]; // An earlier release stored the result only there.
  const reviewButton = { id: "review", label: words.review, act: () => (rest(), openReview(game, back)) };
  showEnd(words.pastGame, ownTitle(game.title), [...(game.record ? [reviewButton] : []), ...listDailyButtons()]);
}

// The server tells the record, as it does a match. `game` is a past game, or a file's `fileName` and `record`.
// Leaving the review leads back to the past game, or from a file to the start screen.
export function openReview(game, back, position = {}) {
  if (game.record.length > Number(words.longestRecord)) return tell([words.tooLong]);
  const leave = (reason) => {
    line.close();
    if (game.fileName) return back(reason);
    showPast(game, back);
    if (reason) tell([reason]);
  };
  standUp();
  [said, seat, toDoor, news] = [undefined, game, back, createNews()];
  line = new Line({ type: "review", record: game.record, file_name: game.fileName, ...position }, style, {
    said: (message) => {
      if (!said) markGame();
      hear(message);
    },
    closed: ({ reason, cause }) => leave(cause === "review-over" ? "" : reason),
    dropped: () => (said ? dropped() : setTimeout(() => leave(words.noServer))),
  });
  outbox = new Outbox(line, failed);
}

// `activity` is "drills" or "progress". Every connection sends what the browser holds at that time.
export function openHistory(activity, back) {
  standUp();
  [said, seat, toDoor, news] = [undefined, { activity }, back, createNews()];
  line = new Line({ type: "history", activity }, style, {
    buildRequest: () => ({
      games: listUploadedGames(pastGames(), loadSummary, Number(words.summaryVersion), activity),
      drills: recall("drills"),
      edition: $("open").edition.value,
      now: getLocalTime(),
    }),
    said: (message) => {
      if (message.drills) remember("drills", message.drills);
      if (message.summaries) saveSummaries(message.summaries);
      if (!said) markGame();
      hear({ ...message, trialHeading: words.findBest, reportHeading: message.panels ? "" : words[activity] });
    },
    closed: ({ reason, cause }) => back(cause === "review-over" ? "" : reason),
    dropped: () => {
      news = createNews();
      setTimeout(dropped); // After the line has scheduled its retry, which this may cancel.
    },
  });
  outbox = new Outbox(line, failed);
}

// It has a connection of its own, so the match or the review on the screen goes on.
function saveAnnotatedGame() {
  const { record } = catchUp(seat);
  if (record.length > Number(words.longestRecord)) return tell([words.tooLong]);
  const finish = (notice) => {
    exportLine.close();
    tell([notice]);
  };
  exportLine?.close();
  exportLine = new Line({ type: "export", record }, style, {
    said: ({ lines, html }) => {
      if (!html) return tell(lines);
      download("love-letter.html", new Blob([html], { type: "text/html;charset=utf-8" }));
      finish(words.annotatedSaved);
    },
    closed: ({ reason }) => finish(reason),
    dropped: () => setTimeout(() => finish(words.noServer)),
  });
}

// Shows the stored copy of `seat`, which may be a past game.
function enterWithNoTable() {
  said = { panels: getIfSameLanguage(seat, "panels"), ending: ownTitle(seat.ending) };
  news = createNews(said.ending ?? []);
  enter();
  showPanels(said.panels);
  offerRecord();
}

// A match has no record until it is over, as the record shows every card.
function offerRecord() {
  $("save").hidden = Boolean(seat.fileName || seat.activity);
  $("save-record").hidden = !seat.record || Boolean(seat.fileName);
  $("save-annotated").hidden = !seat.record || Boolean(seat.recordOf && seat.recordOf !== seat.heard.match);
  showText($("save-record"), seat.recordOf && seat.recordOf !== seat.heard.match ? words.saveEarlierRecord : words.saveRecord);
}

function showEnd(heading, reason, ways) {
  const saveOffer = $("save-offer").textContent;
  const buttons = [...ways, ...(saveOffer ? [SAVE_MATCH_BUTTON] : []), { id: "door", label: words.door, act: () => toDoor() }];
  rest();
  $("game").classList.add("over");
  showLines("news", [...news.lines, reason]);
  for (const id of ["trouble", "warning"]) showText($(id), "");
  showTurn([]);
  showStage(heading, buttons);
  news = { ...news, announcement: [...news.announcement, reason] };
  said = { panels: said.panels, ending: said.ending, question: "", takes: "choice", extraButtons: buttons };
  say([reason, saveOffer, ...nextStep(true)]);
}

// These are answered from what the page already has: at once, and even with no connection.
export function ask(query) {
  if (!said) return; // A new connection has yet to reply.
  hush();
  if (query === "repeat") return say([...news.announcement, $("warning").textContent, $("save-offer").textContent, ...nextStep(true)]);
  if (query === "score" && said.ending) return tell(said.ending);
  tell(said.panels?.[query === "table" ? "whole_table" : query] ?? [seat.id || seat.heard?.match ? words.notStored : words.noMatch]);
}

function take(form) {
  const typed = form.words.value.trim();
  form.reset();
  return typed;
}

onPlay(play);
addEventListener("focus", () => line?.check());
document.addEventListener("visibilitychange", () => document.hidden || line?.check());
$("go").onclick = () => (isPausing() ? act("") : goToChoices() || say([said.question]));
$("hint").onclick = () => outbox.add("command", words.hint);
$("stop-trial").onclick = () => act(words.back);
onSubmit("typed", (form, button) => act([take(form), words.back][Number(button === "back")]));
$("queries").onclick = ({ target }) => target.closest("button") && ask(target.closest("button").dataset.query);
onSubmit("chat", (form) => {
  const typed = take(form);
  if (typed) outbox.add("chat", typed);
});
// A line belongs to the question at which it was begun, though another may come before it is sent.
let commandBegunAt;
$("command").words.oninput = ({ target }) => (commandBegunAt = target.value ? (commandBegunAt ?? said?.number) : undefined);
$("command").onreset = () => (commandBegunAt = undefined);
onSubmit("command", (form) => {
  const begunAt = commandBegunAt;
  const typed = take(form);
  const isCopy = typed.toLowerCase() === words.copy;
  if (isCopy && seat.dailyLine) copyDailyResult();
  else if (isCopy && !seat.dailyDate) $("copy").click();
  else if (typed) outbox.add("command", typed, begunAt);
  else if (isPausing()) outbox.add("answer", "");
  else goToChoices();
});

$("save").onclick = saveTranscript;
$("save-record").onclick = saveRecord;
$("save-annotated").onclick = saveAnnotatedGame;
$("to-door").onclick = () => {
  standUp();
  toDoor();
};
$("leave").onclick = () => {
  if (!(said.over && said.watching) && !confirm(words.leave)) return;
  // The seat is forgotten only when the server says that it is gone.
  leaving = line.send({ type: "leave" });
  if (!leaving) tell([words.unsent]);
};
