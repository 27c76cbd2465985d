// The line to the server. It notices when it is dead, and comes back to the same seat.

import { encodeFrames } from "./lib/upload.js";
import { countPastGames } from "./seats.js";

const PROTOCOL = 1;
const SEATLESS_TYPES = ["review", "export", "history"];
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const QUIET_MS = 3000; // After this long with no message, ask for one.
const PATIENCE_MS = 8000; // For that answer.
const FIRST_PATIENCE_MS = 20000; // A connection takes several round trips.

const serverAddress = () => location.href.replace(/^http/, "ws").replace(/[?#].*/, "");

// The keys of a `review` message that resume a review where `said` left it.
export const getReviewPosition = ({ stop = 0, perspective, trial = false, notes = false }) => ({ stop, perspective, trial, notes });

export class Line {
  #socket;
  #timer;
  #failures = 0;
  #seated = false;

  constructor(hello, style, listener) {
    Object.assign(this, { hello, style, listener });
    this.#connect();
  }

  // Tells whether it could be sent. Only a reply shows that it arrived.
  send(message) {
    if (this.#seated) this.#write(message);
    return this.#seated;
  }

  // Timers sleep in a tab that is out of sight, and the line may have died meanwhile.
  check() {
    if (!this.#seated) return;
    this.#write({ type: "ping" });
    this.#after(PATIENCE_MS, () => this.#dropped());
  }

  close() {
    clearTimeout(this.#timer);
    this.#seated = false;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  #write(message) {
    for (const frame of encodeFrames({ ...message, style: this.style() })) this.#socket.send(frame);
  }

  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #connect() {
    this.#socket = new WebSocket(serverAddress());
    this.#socket.onopen = () => {
      // Another tab may have played on while this one was cut off.
      if (this.hello.type === "return") this.hello.heard = this.listener.bookmark?.() ?? this.hello.heard;
      this.#write({ ...this.hello, ...this.listener.buildRequest?.(), protocol: PROTOCOL, page: true, played: countPastGames(), address: serverAddress() });
    };
    this.#socket.onmessage = (event) => this.#received(JSON.parse(event.data));
    this.#socket.onclose = () => this.#dropped();
    // An attempt begun on a dead line may never end, so a return is soon begun afresh.
    const returning = this.hello.type === "return" && this.#failures % 2;
    this.#after(returning ? PATIENCE_MS : FIRST_PATIENCE_MS, () => this.#dropped());
  }

  #received(message) {
    this.#after(QUIET_MS, () => {
      this.#write({ type: "ping" });
      this.#after(PATIENCE_MS, () => this.#dropped());
    });
    if (message.type === "closed") this.close();
    if (message.type === "said") [this.#seated, this.#failures] = [true, 0];
    if (SEATLESS_TYPES.includes(this.hello.type) && message.heard) Object.assign(this.hello, getReviewPosition(message));
    else if (message.heard) {
      const { code, token } = message.type === "seated" ? message : this.hello;
      this.hello = { type: "return", code, token, heard: message.heard };
    }
    this.listener[message.type]?.(message);
  }

  #dropped() {
    this.close();
    if (this.hello.type !== "return" && !SEATLESS_TYPES.includes(this.hello.type)) return this.listener.unreachable();
    if (!this.#failures) this.listener.dropped();
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#connect());
  }
}
