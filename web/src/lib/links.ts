import { fetchLobby } from "./api";

/** Every link that is meant for others comes from here: this page's own address may work on this computer alone. */
export async function linkForOthers(path: string): Promise<{ url: string; isPrivate: boolean }> {
  const lobby = await fetchLobby().catch(() => null);
  return { url: (lobby?.public_url ?? location.origin) + path, isPrivate: lobby?.is_private ?? false };
}
