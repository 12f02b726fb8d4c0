import { on } from "svelte/events";
import { go } from "../lib/route.svelte";
import { annotate, followRematch, keepToken, keptFor } from "../lib/tokens";
import type { Chat, Company, Remark, Reply, Request, Waiting, Welcome } from "../protocol";
import { Connection } from "../table/connection";
import { Ticket } from "./ticket";

type Listeners = { reply: (reply: Reply) => void; tell: (text: string) => void };

/** This screen among the others at a table, before the deal and after: its token, who is here, and the chat. */
export class Circle {
  id: string;
  online = $state(true);
  token: string | null = $state(null);
  held: number[] = $state.raw([]);
  isHost = $state(false);
  /** The waiting room, until the cards are dealt. */
  waiting: Waiting | null = $state.raw(null);
  company: Company | null = $state.raw(null);
  remarks: Remark[] = $state.raw([]);
  unread = $state(0);
  /** What is in the chat's box. It outlasts the box. */
  typed = $state("");
  /** Whether the message box has the focus, or had it when the page replaced it. */
  isWriting = false;
  toTeam = $state(false);

  #unanswered = "";
  #readUntil: number;
  #isAmongFriends = false;
  #ticket: Ticket;
  #connection: Connection;
  #on: Listeners;
  #stopListening = on(window, "storage", () => this.tryNewToken());

  constructor(id: string, listeners: Listeners) {
    this.id = id;
    this.#on = listeners;
    this.#readUntil = keptFor(id)?.read ?? 0;
    this.#ticket = new Ticket(id);
    this.#connection = new Connection(id, {
      token: () => this.#ticket.show(),
      reply: (reply) => this.#receive(reply),
      lost: () => {
        this.online = false;
        this.#giveBack();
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
    this.#readUntil = this.remarks.at(-1)?.time ?? 0;
    annotate(this.id, { read: this.#readUntil });
  }

  /** Another tab may have taken a seat, or renewed the token. */
  tryNewToken(): boolean {
    const isWorthIt = !this.held.length && !this.isHost && this.#ticket.hasChanged;
    if (isWorthIt) this.#connection.reopen();
    return isWorthIt;
  }

  close(): void {
    this.#stopListening();
    this.#connection.close();
  }

  #receive(reply: Reply): void {
    if (reply.type === "welcome" || reply.type === "waiting") {
      if (!this.#admit(reply)) return;
    } else if (reply.type === "seated") {
      if (this.held.length) this.#on.tell("Your other devices are signed out, and you have a new link.");
      this.#ticket.replace((this.token = reply.token));
    } else if (reply.type === "company") {
      this.company = reply;
      if (reply.rematch && this.#isAmongFriends) followRematch(this.id, reply.rematch);
    } else if (reply.type === "chat") {
      this.#hear(reply);
    } else if (reply.type === "moved") {
      if (this.token && !keptFor(reply.table)) keepToken(reply.table, this.token);
      go(`/table/${reply.table}`);
    } else if (reply.type === "refusal") {
      this.#giveBack();
    }
    this.#on.reply(reply);
  }

  /** Returns false if the screen is to come in again, with a better token. */
  #admit(greeting: Welcome | Waiting): boolean {
    const holds = greeting.held.length > 0 || greeting.is_host;
    if (this.#ticket.settle(holds)) {
      this.#on.tell("That private link holds no seat. It may be cut short, or have been signed out.");
    } else if (this.held.length && !holds && greeting.type === "welcome") {
      this.#on.tell("Your seat was signed out from another device, so you are watching.");
    }
    [this.held, this.isHost] = [greeting.held, greeting.is_host];
    if (this.tryNewToken()) return false;
    this.token = holds ? this.#ticket.token : null;
    this.waiting = greeting.type === "waiting" ? greeting : null;
    this.#isAmongFriends = greeting.type === "welcome" && greeting.is_online;
    return (this.online = true);
  }

  #hear({ remarks, is_whole }: Chat): void {
    const others = remarks.filter((remark) => !this.held.includes(remark.seat));
    if (is_whole) this.unread = others.filter((remark) => remark.time > this.#readUntil).length;
    else this.unread += others.length;
    if (others.length < remarks.length) this.#unanswered = "";
    this.remarks = is_whole ? remarks : [...this.remarks, ...remarks];
  }

  /** Words that may not have been heard go back in the box. */
  #giveBack(): void {
    this.typed ||= this.#unanswered;
    this.#unanswered = "";
  }
}
