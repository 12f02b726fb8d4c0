/** Returns whether it worked. On plain http there is no clipboard API, so `select` must select the text. */
export async function copyText(text: string, select: () => unknown): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    await select();
    return document.execCommand("copy");
  }
}

/** By the device's own sheet if it has one that works, and otherwise by `copy`. */
export async function shareOrCopy(data: ShareData, copy: () => unknown): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if ((error as Error).name !== "AbortError") copy();
  }
}
