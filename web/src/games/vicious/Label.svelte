<!-- A card that is in force, as a label on the edge of a bed or the bench: its picture, and words as room allows. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { artUrl } from "../../lib/api";
  import type { CardFace } from "../../protocol";
  import Touchable from "../../table/board/Touchable.svelte";
  import Icon from "./Icon.svelte";

  type Props = {
    /** Without one, it is a goal that lies face down. */
    card?: CardFace;
    thing: string;
    label: string;
    words: string;
    /** Its words say more than its picture, so it takes a new line sooner than lose them. */
    wordy?: boolean;
    onclick: () => void;
    /** Figures and signs, which keep their room. */
    children?: Snippet;
  };
  let { card, thing, label, words, wordy, onclick, children }: Props = $props();

  const kind = $derived(card?.kind ?? "goal");
</script>

<li class={{ wordy }}>
  <Touchable {thing} {label} face={card && { card }} {onclick} --corner="1em">
    <span class={["label", { down: !card }]} data-vicious={kind}>
      <span class="picture" data-card={card?.name}>
        <img src={card ? artUrl(kind, card.name) : artUrl("emblem", "Goal Deck")} alt="" draggable="false" />
        {#if ["helper", "goal", "event"].includes(kind) && card}<Icon {kind} />{/if}
      </span>
      <span class="ellipsis words">{words}</span>
      {@render children?.()}
    </span>
  </Touchable>
</li>

<style>
  li {
    flex: 1 1 calc(var(--label) * 2.6);
    min-width: 0;
    max-width: max-content;
  }
  .wordy {
    flex-basis: calc(var(--label) * 7);
  }
  li :global(button) {
    width: 100%;
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.25em;
    height: var(--label);
    padding-right: 0.3em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    background: var(--hue);
    color: var(--card);
    font: 700 calc(var(--label) * 0.47) / 1.2 var(--body);
    box-shadow: 0 1px 3px var(--shade-5);
  }
  .picture {
    --icon: calc(var(--label) * 0.5);
    position: relative;
    flex: none;
    margin: 0 0.1em 0 -1px;
  }
  img {
    display: block;
    width: var(--picture, calc(var(--label) * 1.14));
    height: var(--picture, calc(var(--label) * 1.14));
    border: 1.5px solid var(--outline);
    border-radius: 50%;
    background: var(--wash);
  }
  .down img {
    padding: 2px;
    background: var(--hue);
  }
  .picture :global(svg) {
    position: absolute;
    right: -0.3em;
    bottom: -0.15em;
  }
  .words {
    padding-right: 0.2em;
  }
</style>
