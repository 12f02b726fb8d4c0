<!-- A pile laid out for reading, with each card once unless their order matters. -->
<script lang="ts">
  import { countCopies } from "../../lib/words";
  import type { CardFace } from "../../protocol";
  import { getTable } from "../context.svelte";

  type Props = { title: string; names: string[]; describe: (card: CardFace) => string; inOrder?: boolean };
  let { title, names, describe, inOrder }: Props = $props();

  const { model, ui } = getTable();
  const Face = ui.Face;
</script>

<h3>{title} <small>{names.length || "no"} card{names.length === 1 ? "" : "s"}</small></h3>
<ul>
  {#each inOrder ? names.map((name) => [name, 1] as const) : countCopies(names) as [name, copies], index (index)}
    {const card = $derived(model.card(name))}
    <li>
      <span class="visually-hidden">{copies} of {describe(card)}</span>
      <span aria-hidden="true">
        <Face {card} />{#if copies > 1}<b>×{copies}</b>{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  h3 {
    margin: 0.9rem 0 0.4rem;
  }
  ul {
    --w: clamp(104px, 27vw, 128px);
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  li {
    position: relative;
    text-align: center;
  }
</style>
