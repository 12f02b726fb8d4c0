<!-- How a set differs from the built-in one, in a few lines. -->
<script lang="ts">
  import type { Gallery } from "../protocol";

  const MAX_NAMED = 10;

  let { gallery, onpick }: { gallery: Gallery; onpick: (name: string) => void } = $props();

  const named = (all: Gallery["cards"], change: string) =>
    all.filter((each) => each.change === change).map((each) => each.name);
  const lines = $derived(
    [
      { label: "New", names: named(gallery.cards, "new"), opens: true },
      { label: "Changed", names: named(gallery.cards, "changed"), opens: true },
      { label: "Settings changed", names: named(gallery.settings, "changed"), opens: false },
      { label: "Left out", names: gallery.left_out, opens: false },
    ].filter((line) => line.names.length),
  );
  const whole: Record<string, boolean> = $state({});
</script>

<div role="group" aria-label="Differences from the built-in set">
  {#each lines as { label, names, opens } (label)}
    {const shown = $derived(whole[label] ? names : names.slice(0, MAX_NAMED))}
    <p>
      <b>{label}</b>
      {#each shown as name (name)}
        {#if opens}
          <button class="chip" onclick={() => onpick(name)}>{name}</button>
        {:else}
          <span class="chip">{name}</span>
        {/if}
      {/each}
      {#if shown.length < names.length}
        <button class="link inline" onclick={() => (whole[label] = true)}>
          and {names.length - shown.length} more
        </button>
      {/if}
    </p>
  {:else}
    <p>Nothing differs from the built-in set.</p>
  {/each}
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    margin-bottom: 0.4rem;
  }
  b {
    margin-right: 0.3rem;
  }
  .chip {
    padding-block: 0.2rem;
  }
  button.chip {
    border-color: var(--ink-soft);
    background: var(--paper-raised);
  }
</style>
