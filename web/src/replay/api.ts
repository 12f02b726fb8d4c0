import { call } from "../lib/api";
import type { KeptRecord, Replay } from "../protocol";

export const fetchReplay = (id: string) => call<Replay>(`replays/${id}`);
export const uploadRecord = (name: string, data: ArrayBuffer) =>
  call<KeptRecord>(`records?${new URLSearchParams({ file_name: name.slice(0, 255) })}`, {
    method: "POST",
    body: data,
  });
