<!-- Something on the table that can be touched. It is lit when touching it would play. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { FaceProps } from "../../games";
  import Glyph from "../../lib/Glyph.svelte";
  import { getTable } from "../context.svelte";
  import { previewOnHover } from "../input/cardPreview";

  type Props = {
    /** A zone, or `zone:group` for one kind of card in it. */
    thing: string;
    label: string;
    face?: FaceProps;
    /** Overrides whether it is shown as picked, where several cards are one thing. */
    picked?: boolean;
    onclick: () => void;
    /** Without any, it shows its `face`. */
    children?: Snippet;
  };
  let { thing, label, face, picked, onclick, children }: Props = $props();

  const table = getTable();
  const { Face } = table.ui;
  const lit = $derived(table.gesture.litIn(thing));
  const chosen = $derived(picked ?? table.gesture.pickedIn(thing) > 0);
  const hints = $derived(table.hinted());
  const isHinted = $derived(hints.some((each) => each === thing || each.startsWith(`${thing}:`)));
  const action = $derived(
    lit.length ? (lit.length === 1 && table.gesture.label(lit[0])) || "Can be chosen" : "",
  );
</script>

<button
  class={{ subject: table.model.prompt?.focus === thing, quiet: hints.length > 0 }}
  data-thing={thing}
  data-lit={lit.length ? "" : undefined}
  data-picked={chosen ? "" : undefined}
  data-hinted={isHinted ? "" : undefined}
  {@attach previewOnHover(table, () => face)}
  {onclick}
>
  <span class="visually-hidden">
    {[label.replace(/\.$/, ""), chosen ? "Chosen" : action, isHinted && "In the hint"]
      .filter(Boolean)
      .join(". ")}
  </span>
  <span class="looks" aria-hidden="true" data-card={children ? undefined : face?.card.name}>
    {#if children}{@render children()}{:else if face}<Face {...face} />{/if}
  </span>
  {#if isHinted}<span class="disc bulb"><Glyph name="bulb" /></span>{/if}
</button>

<style>
  button {
    --ring: clamp(2.5px, var(--w) * 0.035, 4px);
    position: relative;
    display: block;
    flex: none;
    border-radius: var(--corner, calc(var(--w) * 0.09));
    text-align: inherit;
    transition:
      translate 0.15s,
      box-shadow 0.15s;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .looks {
    display: block;
  }
  [data-lit] {
    box-shadow:
      0 0 0 var(--ring) var(--sun),
      0 0 0 calc(var(--ring) + 1px) var(--card-ink),
      0 0 14px 5px var(--sun-glow);
  }
  [data-picked],
  .subject {
    translate: 0 -4px;
    box-shadow:
      0 0 0 3px var(--white),
      0 0 0 5.5px var(--picked),
      0 6px 12px 4px var(--shade-4);
  }
  .quiet[data-lit]:not([data-hinted]) {
    box-shadow: 0 0 0 1.5px var(--sun);
  }
  [data-hinted] {
    z-index: 2;
    box-shadow:
      0 0 0 2px var(--white),
      0 0 0 calc(var(--ring) + 3px) var(--hinted),
      0 0 16px 8px var(--hinted-glow);
  }
  .bulb {
    --disc: 1.4rem;
    position: absolute;
    top: -0.75rem;
    left: calc(50% - 0.7rem);
    z-index: 4;
    border: 1.5px solid var(--white);
    background: var(--hinted-deep);
    color: var(--white);
    font-size: 0.7rem;
  }
  button:focus-visible {
    z-index: 3;
    outline-offset: 5px;
    box-shadow: 0 0 0 5px var(--white);
  }
  @media (hover: hover) {
    [data-lit]:hover {
      translate: 0 -4px;
    }
  }
</style>
