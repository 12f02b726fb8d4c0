import { call } from "../lib/api";
import { usualStops } from "../lib/storage";
import { handOver } from "../lib/tokens";
import type { KeptRecord, PlayedOn, PlayOn, Replay, Reviewing, UploadedRecord } from "../protocol";

export const fetchReplay = (id: string) => call<Replay>(`replays/${id}`);
export const uploadRecord = (name: string, data: ArrayBuffer) =>
  call<KeptRecord>(`records?${new URLSearchParams({ file_name: name.slice(0, 255) })}`, {
    method: "POST",
    body: data,
  });
export const fetchUploads = () => call<UploadedRecord[]>("player/records");
export const deleteRecord = (id: string) => call<object>(`records/${id}`, { method: "DELETE" });

/** Starts the review if need be, and says how far it has got. */
export const askForReview = (id: string) => call<Reviewing>(`replays/${id}/review`, { method: "POST" });

/** Returns the new table's id. */
export async function playOn(id: string, game: string, wanted: Omit<PlayOn, "stops">): Promise<string> {
  const body = JSON.stringify({ ...wanted, stops: usualStops(game) });
  const table = await call<PlayedOn>(`replays/${id}/tables`, { method: "POST", body });
  handOver(table.id, table.token);
  return table.id;
}
