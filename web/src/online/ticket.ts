import { fetchMyTables } from "../lib/api";
import { isStored, isToken, keepToken, tokenFor } from "../lib/tokens";

const LINK = "#seat=";

export const privateLink = (origin: string, id: string, token: string) =>
  `${origin}/table/${id}${LINK}${token}`;
export const hasPrivateLink = () => location.hash.startsWith(LINK);

/**
 * The token that this tab shows at one table. It is the browser's, unless the tab has one of its own: from a private
 * link, or because storage is off. That one is kept in the tab's history, where it outlasts a reload.
 */
export class Ticket {
  #id: string;
  #own: string | null = isToken(history.state?.token) ? history.state.token : null;
  #shown: string | null = null;
  #cameByLink = false;

  constructor(id: string) {
    this.#id = id;
    if (hasPrivateLink()) {
      // A chat program may take the end of a sentence for part of a link.
      const token = /^[\w-]*/.exec(location.hash.slice(LINK.length))![0];
      this.#cameByLink = true;
      this.#hold(isToken(token) ? token : "unreadable");
    } else if (!isStored(id)) {
      this.#hold(tokenFor(id));
    }
  }

  get token(): string | null {
    return this.#own ?? tokenFor(this.#id);
  }

  /** Whether there is another token to try than the one that the socket was opened with. */
  get hasChanged(): boolean {
    return this.token !== this.#shown;
  }

  show(): string | null {
    return (this.#shown = this.token);
  }

  /** The server has given a token in place of the one that was shown. */
  replace(token: string): void {
    const isBrowsers = !this.#own || this.#own === tokenFor(this.#id);
    if (isBrowsers) keepToken(this.#id, token);
    this.#hold(isBrowsers && isStored(this.#id) ? null : token);
    this.#shown = token;
  }

  /** Hears whether the token that was shown holds anything. Returns true if it came from a link that is no good. */
  settle(holds: boolean): boolean {
    const wasLink = this.#cameByLink;
    this.#cameByLink = false;
    if (this.#own && !holds) this.#hold(null);
    else if (this.#own) void this.#adopt(this.#own);
    return wasLink && !holds;
  }

  /** The browser takes a tab's token, unless that would cost it a seat. */
  async #adopt(token: string): Promise<void> {
    const kept = tokenFor(this.#id);
    if (kept && kept !== token) {
      const found = await fetchMyTables({ [this.#id]: kept }).catch(() => []);
      if (found[0]?.held.length !== 0 || this.#own !== token) return;
    }
    keepToken(this.#id, token);
    if (isStored(this.#id)) this.#hold(null);
  }

  #hold(token: string | null): void {
    this.#own = token;
    if (location.pathname.startsWith(`/table/${this.#id}`)) {
      history.replaceState(token && { token }, "", location.pathname);
    }
  }
}
