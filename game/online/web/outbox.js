// What the player has sent. The server takes one answer to each of its messages, so they go one at
// a time. Each has a kind: a "move", another "answer" to the question, "chat" or a "command".

import { words } from "./dom.js";

const LONGEST_LINE = 1001;
const LOST = { move: words.moveLost, answer: words.answerLost, chat: words.chatLost, command: words.commandLost };

// Which question is being asked, and at what point in the match.
export const questionOf = ({ asks, heard }) => `${asks} ${heard.match ?? 0} ${heard.events ?? 0}`;

export const isAnswer = (item) => item?.kind === "move" || item?.kind === "answer";

export class Outbox {
  #line;
  #failed;
  #said;
  #waiting = [];
  #sent;
  #cutOff = false;

  // Failed is given what was not done, and why.
  constructor(line, failed) {
    [this.#line, this.#failed] = [line, failed];
  }

  add(kind, text, begunAt) {
    const item = { kind, text, begunAt, question: this.#said && questionOf(this.#said) };
    if (this.#cutOff || !this.#said) return this.#failed(item, words.unsent);
    const unanswered = [this.#sent ?? [], this.#waiting].flat();
    if (isAnswer(item) && unanswered.some(isAnswer)) return this.#failed(item, words.onItsWay);
    this.#waiting.push(item);
    this.#sendNext();
  }

  dropped() {
    this.#cutOff = true;
  }

  // Gives what this message is the reply to, if anything.
  received(said) {
    const sent = this.#sent;
    const settled = said.answered || this.#cutOff;
    const arrived = settled && sent && (said.answered || this.#arrived(sent, said));
    if (this.#cutOff) {
      const lost = [...(sent && !arrived ? [sent] : []), ...this.#waiting.splice(0)];
      lost.forEach((item) => this.#failed(item, LOST[item.kind]));
    }
    if (settled) this.#sent = undefined;
    [this.#said, this.#cutOff] = [said, false];
    this.#sendNext();
    return said.answered ? sent : undefined;
  }

  // After a drop, either the line or only its reply may have been lost.
  #arrived({ kind, chats, question }, said) {
    if (kind === "chat") return said.room.chats > chats;
    return kind !== "command" && questionOf(said) !== question;
  }

  #sendNext() {
    while (!this.#sent && this.#waiting.length) {
      const item = this.#waiting.shift();
      if (isAnswer(item) && item.question !== questionOf(this.#said)) {
        this.#failed(item, words.stale);
        continue;
      }
      this.#sent = { ...item, chats: this.#said.room?.chats };
      const text = [...item.text].slice(0, LONGEST_LINE).join("");
      this.#line.send({ type: "answer", to: this.#said.number, begun_at: item.begunAt, text, plays: isAnswer(item), chat: item.kind === "chat" });
    }
  }
}
