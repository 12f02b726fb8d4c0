<!-- What the keywords on some cards mean, and any text that is too long to read on its card. -->
<script lang="ts">
  import type { CardFace } from "../protocol";

  let { cards }: { cards: CardFace[] } = $props();

  const LONGEST_ON_A_CARD = 600;
  /** Not among a card’s own reminders, since on paper everything is played by hand. */
  const BY_HAND = "By hand: you carry these words out yourself, with plain controls.";

  const spilt = $derived(cards.filter(({ text }) => text.length > LONGEST_ON_A_CARD));
  const lines = $derived([
    ...new Set([
      ...spilt.map(({ name, text }) => `${name}: ${text}`),
      ...cards.flatMap((card) => card.reminders ?? []),
      ...(cards.some(({ text }) => /^By hand: /m.test(text)) ? [BY_HAND] : []),
    ]),
  ]);
</script>

{#if lines.length}
  <ul class="reminders" aria-label="What its words mean">
    {#each lines as line (line)}
      {const colon = line.indexOf(": ") + 1}
      <li><b>{line.slice(0, colon)}</b>{line.slice(colon)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    max-width: 22rem;
    margin: 0.5rem auto 0;
    padding: 0.45rem 0.65rem;
    border: 1px solid var(--outline);
    border-radius: 0.6rem;
    background: var(--card);
    color: var(--card-ink);
    font-size: 0.82rem;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
