import { readStored, writeStored } from "../lib/storage";
import { go } from "../lib/route.svelte";
import { handOver } from "../lib/tokens";
import type { Chat, Attendance, ChatMessage, Reply, Request, Waiting, Welcome } from "../protocol";
import { Connection } from "../table/state/connection";
import { SeatToken } from "./seatToken";

type Listeners = { reply: (reply: Reply) => void; tell: (text: string) => void };

/** This screen among the others at a table, before the deal and after: its token, who is here, and the chat. */
export class TableClient {
  id: string;
  online = $state(true);
  /** Whether a token or the player's cookie holds a seat here, or is the host's. */
  holds = $state(false);
  /** A token for the private link. */
  linkToken: string | null = $state(null);
  held: number[] = $state.raw([]);
  isHost = $state(false);
  /** The waiting room, until the cards are dealt. */
  waiting: Waiting | null = $state.raw(null);
  attendance: Attendance | null = $state.raw(null);
  messages: ChatMessage[] = $state.raw([]);
  unread = $state(0);
  /** What is in the chat's box. It outlasts the box. */
  typed = $state("");
  /** Whether the message box has the focus, or had it when the page replaced it. */
  isWriting = false;
  toTeam = $state(false);

  #unanswered = "";
  #readUntil: number;
  #seatToken: SeatToken;
  #connection: Connection;
  #on: Listeners;

  constructor(id: string, listeners: Listeners) {
    this.id = id;
    this.#on = listeners;
    this.#readUntil = readStored(`chat-read.${id}`, 0);
    this.#seatToken = new SeatToken(id);
    this.#connection = new Connection(id, {
      token: () => this.#seatToken.token,
      isIdle: () => this.held.some((seat) => this.attendance?.away[seat] === "timed_out"),
      reply: (reply) => this.#receive(reply),
      lost: () => {
        this.online = false;
        this.#restoreUnsent();
      },
    });
  }

  send(request: Request): void {
    if (this.online) this.#connection.send(request);
  }

  say(team: boolean): void {
    if (!this.online || !this.typed.trim()) return;
    this.send({ type: "say", text: this.typed, team });
    [this.#unanswered, this.typed] = [this.typed, ""];
  }

  markRead(): void {
    this.unread = 0;
    this.#readUntil = this.messages.at(-1)?.time ?? 0;
    if (this.#readUntil) writeStored(`chat-read.${this.id}`, this.#readUntil);
  }

  close(): void {
    this.#connection.close();
  }

  #receive(reply: Reply): void {
    if (reply.type === "welcome" || reply.type === "waiting") {
      if (!this.#admit(reply)) return;
    } else if (reply.type === "seated") {
      if (this.holds) this.#on.tell("Your other devices are signed out, and you have a new link.");
      this.#seatToken.hold((this.linkToken = reply.token));
    } else if (reply.type === "token_added") {
      this.linkToken = reply.token;
    } else if (reply.type === "company") {
      this.attendance = reply;
    } else if (reply.type === "chat") {
      this.#receiveChat(reply);
    } else if (reply.type === "moved") {
      const token = reply.token ?? this.#seatToken.token;
      if (token) handOver(reply.table, token);
      go(`/table/${reply.table}`);
    } else if (reply.type === "refusal") {
      this.#restoreUnsent();
    }
    this.#on.reply(reply);
  }

  /** Returns false if the screen is to come in again, by the cookie in place of a token that holds nothing. */
  #admit(greeting: Welcome | Waiting): boolean {
    const belongs = greeting.held.length > 0 || greeting.is_host;
    const dropped = this.#seatToken.settle(belongs);
    if (dropped === "link") {
      this.#on.tell("That private link holds no seat. It may be cut short, or have been signed out.");
    }
    if (dropped || !belongs) this.linkToken = null;
    if (dropped) {
      this.#connection.reopen();
      return false;
    }
    if (this.held.length && !belongs && greeting.type === "welcome") {
      this.#on.tell("Your seat was signed out from another device, so you are watching.");
    }
    [this.held, this.isHost] = [greeting.held, greeting.is_host];
    this.holds = belongs && (greeting.type === "waiting" || greeting.is_guarded);
    this.waiting = greeting.type === "waiting" ? greeting : null;
    return (this.online = true);
  }

  #receiveChat({ remarks: messages, is_whole }: Chat): void {
    const others = messages.filter((message) => !this.held.includes(message.seat));
    if (is_whole) this.unread = others.filter((message) => message.time > this.#readUntil).length;
    else this.unread += others.length;
    if (others.length < messages.length) this.#unanswered = "";
    this.messages = is_whole ? messages : [...this.messages, ...messages];
  }

  /** Text that may not have reached the server goes back in the box. */
  #restoreUnsent(): void {
    this.typed ||= this.#unanswered;
    this.#unanswered = "";
  }
}
