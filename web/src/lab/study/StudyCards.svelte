<!-- The cards that a study flags, or a few of those that it printed. -->
<script lang="ts">
  import { uiOf } from "../../games";
  import type { LabStudy } from "../../protocol";
  import { fetchFaces } from "../requests";

  let { study, fanned }: { study: LabStudy; fanned?: boolean } = $props();
  const { Face } = $derived(uiOf(study.game));
  const isStrong = (name: string) => study.outcome?.too_strong.includes(name);
</script>

{#await fetchFaces(study.id) then faces}
  <ul class={{ fanned }} aria-label={fanned ? "Some of the cards" : "Flagged cards"}>
    {#each faces as card, index (card.name)}
      <li style:--place={index - (faces.length - 1) / 2}>
        <span class="visually-hidden">{card.name}</span>
        <div aria-hidden="true"><Face {card} /></div>
        {#if !fanned}
          <b class={["chip", isStrong(card.name) ? "bad" : "weak"]}>
            {isStrong(card.name) ? "Too strong" : "Too weak"}
          </b>
        {/if}
      </li>
    {/each}
  </ul>
{:catch error}
  <p class="problem" role="alert">{error.message}</p>
{/await}

<style>
  ul {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem 0.8rem;
  }
  li {
    container-type: inline-size;
    position: relative;
    width: min(9.5rem, 50vw - 2.6rem);
    text-align: center;
  }
  div {
    --w: 100cqw;
    aspect-ratio: 5 / 7;
    text-align: initial;
  }
  b {
    display: inline-block;
    margin-top: 0.45rem;
  }
  .weak {
    border-color: var(--hint);
    background: var(--hint-wash);
    color: var(--hint);
  }
  .fanned {
    flex-wrap: nowrap;
    gap: 0;
    padding: 0.4rem 0 0.8rem;
  }
  .fanned li {
    width: min(9.5rem, 38%);
    margin: 0 -6%;
    rotate: calc(var(--place) * 7deg);
    transform-origin: 50% 110%;
  }
</style>
