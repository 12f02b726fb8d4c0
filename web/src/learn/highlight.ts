/** Rings the things or zones that a tutorial step names, and brings the one to touch into view. Returns the undoing. */
export function highlight(names: string[]): () => void {
  let ringed: Element[] = [];
  const frame = requestAnimationFrame(() => {
    const find = (kind: string, name: string) =>
      document.querySelector(`[data-${kind}="${CSS.escape(name)}"]`);
    ringed = names.flatMap((name) => find("thing", name) ?? find("zone", name) ?? []);
    ringed.forEach((element) => element.setAttribute("data-pointed", ""));
    (document.querySelector("[data-thing][data-lit]") ?? ringed[0])?.scrollIntoView({ block: "nearest" });
  });
  return () => {
    cancelAnimationFrame(frame);
    ringed.forEach((element) => element.removeAttribute("data-pointed"));
  };
}
