import { on } from "svelte/events";
import type { Reply, Request } from "../../protocol";

const SUBPROTOCOL = "potager.1";
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 5000;
const RETRY_WHEN_TOO_FAST = 20_000;
/** How long the server may be silent before it is pinged: at rest, and after being sent something. */
const QUIET_AT_REST = 20_000;
const QUIET_AFTER_SENDING = 2500;
const TO_ANSWER = 5000;
const TO_OPEN = 15_000;

type Listeners = {
  token: () => string | null;
  /** Whether its person was away when the socket was lost. Coming back by itself then takes no seat back. */
  isIdle: () => boolean;
  reply: (reply: Reply) => void;
  lost: () => void;
};

/** A table's socket, which comes back by itself until it is closed. */
export class Connection {
  #socket: WebSocket | null = null;
  #failures = 0;
  #wasTooFast = false;
  #expectsWord = false;
  /** The one thing that is waited for: the next try, the next ping, or giving up on this socket. */
  #timer = 0;
  #url: string;
  #on: Listeners;
  #listening: Array<() => void>;

  constructor(id: string, listeners: Listeners) {
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`;
    this.#on = listeners;
    this.#listening = [
      on(window, "online", () => this.#check()),
      on(window, "offline", () => this.#check()),
      on(document, "visibilitychange", () => document.hidden || this.#check()),
    ];
    this.#open();
  }

  send(request: Request): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (!this.#expectsWord) this.#after(QUIET_AFTER_SENDING, () => this.#ping());
    this.#expectsWord = true;
  }

  /** Starts again, with the token as it is now. */
  reopen(): void {
    this.#hangUp();
    this.#on.lost();
    this.#open();
  }

  close(): void {
    this.#listening.splice(0).forEach((off) => off());
    this.#hangUp();
  }

  #open(): void {
    const token = this.#on.token();
    const url = this.#url + (this.#on.isIdle() ? "?idle" : "");
    this.#socket = new WebSocket(url, token ? [SUBPROTOCOL, `token.${token}`] : [SUBPROTOCOL]);
    this.#socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
    this.#socket.onclose = () => this.#retry();
    this.#after(TO_OPEN, () => this.#retry());
  }

  #hear(reply: Reply): void {
    if (reply.type === "update" || reply.type === "waiting") this.#failures = 0;
    this.#wasTooFast = reply.type === "refusal" && reply.code === "too_fast";
    this.#expectsWord = false;
    this.#after(QUIET_AT_REST, () => this.#ping());
    this.#on.reply(reply);
  }

  /** A phone that wakes or changes network can have a socket that looks open and leads nowhere. */
  #check(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
    else if (!this.#wasTooFast) this.reopen();
  }

  #ping(): void {
    this.send({ type: "ping" });
    this.#after(TO_ANSWER, () => this.#retry());
  }

  /** The wait is partly chance, so that a restarted server isn't met by every screen at once. */
  #retry(): void {
    this.#hangUp();
    this.#on.lost();
    const usual = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    const longest = this.#wasTooFast ? RETRY_WHEN_TOO_FAST : usual;
    this.#after((longest * (1 + Math.random())) / 2, () => this.#open());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }
}
