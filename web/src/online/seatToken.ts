import { handedToken, isToken } from "../lib/tokens";

const LINK = "#seat=";

export const privatePath = (id: string, token: string) => `/table/${id}${LINK}${token}`;
export const hasPrivateLink = () => location.hash.startsWith(LINK);

/**
 * The token that this tab shows at one table, if it has one: from a private link, or from taking the seat. It is kept
 * in the tab's history, where it outlasts a reload. Without one, the server goes by the player's cookie.
 */
export class SeatToken {
  token: string | null = null;
  #id: string;
  #cameByLink = hasPrivateLink();

  constructor(id: string) {
    this.#id = id;
    if (this.#cameByLink) {
      // A chat program may take the end of a sentence for part of a link.
      const token = /^[\w-]*/.exec(location.hash.slice(LINK.length))![0];
      this.hold(isToken(token) ? token : "unreadable");
    } else {
      this.hold(isToken(history.state?.token) ? history.state.token : handedToken(id));
    }
  }

  /** Hears whether the socket holds anything. A token that holds nothing is dropped, and this says which it was. */
  settle(holds: boolean): "link" | "token" | null {
    const kind = this.#cameByLink ? "link" : "token";
    this.#cameByLink = false;
    if (holds || !this.token) return null;
    this.hold(null);
    return kind;
  }

  hold(token: string | null): void {
    this.token = token;
    if (location.pathname.startsWith(`/table/${this.#id}`)) {
      history.replaceState(token && { token }, "", location.pathname);
    }
  }
}
