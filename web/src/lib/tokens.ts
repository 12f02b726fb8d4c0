/** The player's cookie holds their seats. A new table's token is handed to its page too, in case cookies are off. */
const handed = new Map<string, string>();

export const isToken = (text: unknown): text is string =>
  typeof text === "string" && /^[\w-]{1,200}$/.test(text);

export const handOver = (id: string, token: string) => void handed.set(id, token);
export const handedToken = (id: string) => handed.get(id) ?? null;
