// What this browser keeps: its preferences, a seat for each table, and past games.
// docs/files.md has the format.

import { DailyAttempts } from "./lib/daily.js";
import { probeStorage, requestPersistence, writeOutsideReserve } from "./lib/quota.js";

// What storage would not take, being full or switched off. It is written as soon as there is room.
const spare = new Map();

function safely(use, otherwise = () => undefined) {
  try {
    return use();
  } catch {
    return otherwise();
  }
}

const read = (store, name) => safely(() => JSON.parse(spare.get(name)?.text ?? window[store].getItem(name)) ?? undefined);

function write(store, name, value) {
  spare.set(name, { store, text: JSON.stringify(value) });
  flushSpare();
  if (spare.has(name)) dispatchEvent(new Event("unstored"));
}

function flushSpare() {
  for (const [name, { store, text }] of spare) {
    safely(() => {
      window[store].setItem(name, text);
      spare.delete(name);
    });
  }
}

export const getStorageStatus = () => probeStorage(spare.size > 0);

// Each shared link has a new origin, and so a storage of its own.
export const isOriginTemporary = location.hostname.endsWith(".trycloudflare.com");

function remove(store, name) {
  spare.delete(name);
  safely(() => window[store].removeItem(name));
  flushSpare();
}

export const recall = (name) => read("localStorage", name);
export const remember = (name, value) => write("localStorage", name, value);
export const dailyAttempts = new DailyAttempts(recall, remember);

// Each seat has keys of its own, so that no tab writes over another's.
export function keepSeat(seat) {
  seat.used = Date.now();
  remember(`seat:${seat.token}`, { ...seat, transcript: undefined });
  remember(`transcript:${seat.token}`, seat.transcript);
}

export function forgetSeat({ token }) {
  for (const part of ["seat", "transcript"]) remove("localStorage", `${part}:${token}`);
}

// A past game keeps its date, though its transcript may still grow.
export const getListedTime = ({ ended, used }) => ended ?? used;

// The latest first.
function allOf(kind) {
  const all = new Set([...spare.keys(), ...(safely(() => Object.keys(localStorage)) ?? [])]);
  return [...all].filter((name) => name.startsWith(`${kind}:`)).map(recall).filter(Boolean).sort((a, b) => getListedTime(b) - getListedTime(a));
}

export const heldSeats = () => allOf("seat").filter((seat) => seat.token && seat.code);
export const pastGames = () => allOf("game").filter((game) => game.id && game.transcript);
export const countPastGames = () => (safely(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith("game:")).length;

export function forgetPast({ id }) {
  for (const kind of ["game", "summary"]) remove("localStorage", `${kind}:${id}`);
}

export const loadSummary = (id) => recall(`summary:${id}`);

// A summary is only a cache, so it never takes the last of the room from the games.
export function saveSummaries(summaries) {
  writeOutsideReserve(() => {
    for (const [id, summary] of Object.entries(summaries)) {
      if (summary) localStorage.setItem(`summary:${id}`, JSON.stringify(summary));
      else localStorage.removeItem(`summary:${id}`);
    }
  });
}

export const hasPastGame = ({ token, heard }) => Boolean(recall(`game:${token}:${heard.match}`));

// A copy of the seat's latest match, which outlives the seat and the table.
export function keepPast({ token, heard, title, pastTitle, record, recordOf, transcript, began = 0, used, ending, panels, language, dailyLine }) {
  if (!heard?.match) return;
  const id = `${token}:${heard.match}`;
  const ended = getListedTime(recall(`game:${id}`) ?? { used });
  const game = { id, title: pastTitle || title, transcript: transcript.slice(began), began, used, ended, ending, panels, language, dailyLine };
  remember(`game:${id}`, (recordOf ?? heard.match) === heard.match ? { ...game, record } : game);
  requestPersistence();
}

export function wholeSeat(token) {
  return { transcript: recall(`transcript:${token}`) ?? [], ...recall(`seat:${token}`) };
}

// Brings a seat up to date with what another tab has stored since, even if that tab gave the seat up.
export function catchUp(seat) {
  const isNewer = (stored) => stored?.used > seat.used;
  if (isNewer(recall(`seat:${seat.token}`))) return Object.assign(seat, wholeSeat(seat.token));
  for (const past of allOf(`game:${seat.token}`).filter(isNewer).reverse()) {
    const match = Number(past.id.split(":").at(-1));
    const began = Math.min(past.began ?? (match === seat.heard.match ? seat.began ?? 0 : Infinity), seat.transcript.length);
    const { ending, panels, language } = past;
    const transcript = [...seat.transcript.slice(0, began), ...past.transcript];
    Object.assign(seat, { transcript, began, heard: { match }, pastTitle: past.title, used: past.used, ending, panels, language });
    if (past.record) Object.assign(seat, { record: past.record, recordOf: match });
  }
  return seat;
}

// A reload goes back to this tab's own seat, even if the browser has two at that table.
export const sitInThisTab = (token) => write("sessionStorage", "token", token);

// A reload also goes back to the past game or the file that this tab has open, and to its position in a review.
export const saveOpenedGame = ({ id, fileName, record, activity }, position) =>
  write("sessionStorage", "opened", id ? { id, position } : { fileName, record, activity, position });

export const clearOpenedGame = () => remove("sessionStorage", "opened");

export function loadOpenedGame() {
  const { position, ...reference } = read("sessionStorage", "opened") ?? {};
  const game = reference.fileName || reference.activity ? reference : recall(`game:${reference.id}`);
  return game && { game, position };
}

export function seatAt(code) {
  const there = heldSeats().filter((seat) => seat.code === code);
  const own = there.find((seat) => seat.token === read("sessionStorage", "token"));
  return own ?? there.find((seat) => !seat.watching) ?? there[0];
}

// Format 1 stores one seat for the browser, and one for each tab.
for (const store of ["localStorage", "sessionStorage"]) {
  const { code, token, heard } = read(store, "seat") || {};
  if (!token) continue;
  if (!recall(`seat:${token}`)) keepSeat({ code, token, heard, transcript: read(store, "transcript") ?? [] });
  if (store === "sessionStorage") sitInThisTab(token);
  if (!spare.size) ["seat", "transcript"].forEach((name) => remove(store, name));
}

// A finished seat with no past title was stored without a copy among the past games.
for (const { token } of heldSeats().filter((seat) => seat.finished && !seat.pastTitle)) {
  const seat = wholeSeat(token);
  keepPast(seat);
  keepSeat({ ...seat, pastTitle: seat.title });
}
