import { call } from "../../../lib/api";
import type { CheckedCosts, PadEntry, PadResult, TypedCosts } from "../../../protocol";

const post = <T>(path: string, body: unknown) =>
  call<T>(path, { method: "POST", body: JSON.stringify(body) });

export const countUp = (entry: PadEntry) => post<PadResult>("score-pad", entry);
export const checkCosts = (typed: TypedCosts) => post<CheckedCosts>("costs", typed);
export const keepCosts = (typed: TypedCosts) => post<CheckedCosts>("sets/costs", typed);
