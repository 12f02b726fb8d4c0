<!-- Each colour's share of the deck's costs, beside its share of what pays for them. -->
<script lang="ts">
  import { capital } from "../../lib/words";
  import type { Need } from "../../protocol";
  import { getBuilder } from "../builder/context";

  let { needs }: { needs: Need[] } = $props();
  const builder = getBuilder();
  const { Pip, tint } = builder;
</script>

{#snippet bar(label: string, need: Need, key: "symbols" | "sources")}
  {const share = $derived(need[key] / (needs.reduce((sum, each) => sum + each[key], 0) || 1))}
  <span>{label}</span>
  <span class="track"><span class={key} style:width="{100 * share}%"></span></span>
  <span class="figure"><b>{need[key]}</b> ({Math.round(100 * share)}%)</span>
{/snippet}

<ul>
  {#each needs as need (need.color)}
    <li {...tint([need.color])}>
      <p>
        <Pip color={need.color} /><b>{capital(need.color)}</b>
        <span class="help">{need.most ? `up to ${need.most} for one card` : "no card needs it"}</span>
      </p>
      {@render bar("In costs", need, "symbols")}
      {@render bar(builder.catalogue.resource, need, "sources")}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.7rem;
  }
  li {
    --fill: var(--hue);
    display: grid;
    grid-template-columns: auto 1fr 4.4rem;
    align-items: center;
    gap: 0.1rem 0.6rem;
    font-size: 0.88rem;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.4rem;
    font-size: 1rem;
  }
  .track {
    height: 0.8rem;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 0.4rem;
    background: var(--paper-deep);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--fill);
    transition: width 0.2s;
  }
  .track .symbols {
    background: repeating-linear-gradient(135deg, var(--gloss-3) 0 3px, transparent 0 7px) var(--fill);
  }
  .figure {
    text-align: right;
    white-space: nowrap;
  }
  @media (prefers-color-scheme: dark) {
    li {
      --fill: color-mix(in oklab, var(--hue), var(--wash));
    }
  }
</style>
