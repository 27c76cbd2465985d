// What stays in view beside the conversation: the table, the notes, the history and the friends.

import { showBoard } from "./board.js";
import { $, fill, keep, make, showButtons, showLines, showText, words } from "./dom.js";
import { copyText } from "./lib/clipboard.js";
import { renderTally } from "./lib/tally.js";
import { say } from "./voice.js";

export function showPanels(panels) {
  showBoard(panels);
  $("panels").hidden = !panels;
  showText($("hand"), panels && !panels.result ? panels.hand.join(" ") : "");
  if (!panels) return;
  for (const name of ["table", "notes", "history"]) showLines(name, panels[name]);
  fill($("players"), panels.players.map(({ line }) => make("li", "", line)));
}

export function showCompany({ room, chat = [] }, code, command) {
  const buttons = (controls) => controls.map((each) => ({ ...each, act: () => command(each.command) }));
  const showFriends = (id, friends) =>
    keep($(id), friends, () => make("div", "friend", make("p"), make("div")), (row, { line, controls }) => {
      showText(row.firstChild, line);
      showButtons(row.lastChild, buttons(controls));
    });
  $("company").hidden = room.solo;
  $("tally-panel").hidden = !room.tally;
  if (room.tally) renderTally($("tally"), room.tally);
  showText($("setup"), room.setup);
  showText($("code"), room.code || code);
  showText($("link"), location.href);
  showFriends("friends", room.friends);
  showFriends("awaited", room.awaited);
  showButtons($("controls"), buttons(room.controls));
  showLines("chat-so-far", chat);
}

async function copyLink(copied) {
  const done = await copyText(location.href, $("link"));
  showText($("done"), done ? copied : words.notCopied);
  say([$("done").textContent]);
}

$("copy").onclick = () => copyLink(words.copied);
$("share").onclick = () => {
  if (!navigator.share) return copyLink(words.copiedInstead);
  navigator.share({ url: location.href }).catch(({ name }) => name === "AbortError" || copyLink(words.copiedInstead));
};
