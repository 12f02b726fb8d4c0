import type { Reply, Request } from "../protocol";

type Listeners = { reply: (reply: Reply) => void; lost: () => void };

/** A table's socket, which comes back by itself until it is closed. */
export class Connection {
  #socket!: WebSocket;
  #failures = 0;
  #timer = 0;
  #url: string;
  #on: Listeners;

  constructor(id: string, on: Listeners) {
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`;
    this.#on = on;
    this.#open();
  }

  send(request: Request): void {
    this.#socket.send(JSON.stringify(request));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #open(): void {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (message) => {
      this.#failures = 0;
      this.#on.reply(JSON.parse(message.data));
    };
    this.#socket.onclose = () => {
      this.#on.lost();
      this.#timer = window.setTimeout(() => this.#open(), Math.min(3000, 250 * 2 ** this.#failures++));
    };
  }
}
