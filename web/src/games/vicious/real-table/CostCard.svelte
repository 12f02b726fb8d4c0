<!-- The card whose cost is being typed. -->
<script lang="ts">
  import { artUrl } from "../../../lib/api";
  import Glyph from "../../../lib/Glyph.svelte";
  import Panel from "../../../lib/Panel.svelte";
  import { capital } from "../../../lib/words";
  import Icon from "../Icon.svelte";
  import CostIcons from "./CostIcons.svelte";
  import Count from "./Count.svelte";
  import { ICONS, iconsOf, MAX_ICONS, type CostEntry } from "./costEntry.svelte";

  let { costEntry, onfinish }: { costEntry: CostEntry; onfinish: () => void } = $props();

  const { card, at } = $derived(costEntry);
  const cost = $derived(costEntry.cost(card));
  const fault = $derived(costEntry.faults[card.name]);
  let form: HTMLFormElement;

  /** Someone at a keyboard starts each card on its first row. */
  function goOn(byKey: boolean) {
    if (costEntry.next === undefined) return onfinish();
    costEntry.turnTo(costEntry.next);
    if (byKey) form.querySelector("input")!.focus();
  }

  function submitted(event: SubmitEvent) {
    event.preventDefault();
    goOn(form.querySelector("input:focus-visible") !== null);
  }

  function takeOurs() {
    costEntry.takeOurs();
    goOn(false);
  }
</script>

<Panel style="--panel-padding: min(1rem, 2.5vw)">
  <form class="stack" aria-labelledby="card" onsubmit={submitted} bind:this={form}>
    <div class="card" data-vicious={card.kind}>
      <img src={artUrl(card.kind, card.name)} alt="" />
      <div aria-live="polite">
        <h2 id="card">{card.name}</h2>
        <p>
          {#if cost}Printed: <CostIcons {card} icons={iconsOf(cost)} />
          {:else}Our stand-in: <CostIcons {card} icons={card.cost} />{/if}
        </p>
      </div>
      <button type="button" class="button free" onclick={() => costEntry.makeFree()}>Free</button>
    </div>
    <div class="icons">
      {#each ICONS as icon (icon)}
        <div class="row" data-vicious={icon}>
          <span aria-hidden="true"><Icon kind={icon} />{capital(icon)}</span>
          <Count
            label={capital(icon)}
            value={costEntry.counts[icon] ?? 0}
            shown={6}
            most={card.kind === "specialist" ? 6 : MAX_ICONS}
            onchange={(count) => costEntry.setIcon(icon, count)}
          />
        </div>
      {/each}
    </div>
    {#if fault}<p class="problem" role="alert">{fault}</p>{/if}
    <div class="steps">
      <button
        type="button"
        class="button"
        aria-label="Previous card"
        onclick={() => costEntry.turnTo((at || costEntry.cards.length) - 1)}
      >
        <Glyph name="back" />
      </button>
      <button type="button" class="button" onclick={takeOurs}>Same as ours</button>
      <button class={["button", { primary: cost }]}>
        {costEntry.next === undefined ? "Finish" : cost ? "Next" : "Skip"}<Glyph name="forward" />
      </button>
    </div>
  </form>
</Panel>

<style>
  form {
    gap: 0.7rem;
  }
  .card,
  .row,
  .steps,
  .card p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .card {
    gap: 0.7rem;
  }
  img {
    width: 4.2rem;
    height: 4.2rem;
    border: 2px solid var(--hue);
    border-radius: 0.7rem;
    background: var(--wash);
  }
  h2 {
    font-size: 1.35rem;
    color: inherit;
  }
  .card p {
    flex-wrap: wrap;
    row-gap: 0;
    margin-top: 0.2rem;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
  .free {
    flex: none;
    margin-left: auto;
    padding: 0 0.6rem;
  }
  .icons {
    display: grid;
    gap: 0.35rem;
  }
  .row > :global(div) {
    flex: 1;
  }
  .row[data-vicious="any"] {
    --hue: var(--card-ink-soft);
  }
  .row > span {
    --icon: 1.7rem;
    display: grid;
    justify-items: center;
    width: 2.9rem;
    font-size: 0.72rem;
    font-weight: 800;
    line-height: 1.3;
  }
  .steps button {
    padding: 0 0.6rem;
  }
  .steps button + button {
    flex: 1 1 0;
  }
</style>
