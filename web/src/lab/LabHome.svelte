<script lang="ts">
  import { untrack } from "svelte";
  import { artUrl } from "../lib/api";
  import type { About, LabOverview } from "../protocol";
  import Manuals from "../sets/Manuals.svelte";
  import GameNotice from "../shell/GameNotice.svelte";
  import { labPage } from "../shell/cardSets";
  import type { Form } from "./form/form.svelte";
  import HostOnly from "./HostOnly.svelte";
  import StudyForm from "./form/StudyForm.svelte";
  import PastStudies from "./PastStudies.svelte";
  import { fetchOverview, poll } from "./requests";
  import type { Sheets } from "./form/sheets.svelte";
  import { isUnderWay } from "./words";

  type Props = { games: About[]; first: LabOverview; form: Form; sheets: Sheets };
  let { games, first, form, sheets }: Props = $props();

  let overview = $state.raw(untrack(() => first));
  const isBusy = $derived(overview.studies.some(isUnderWay));

  $effect(() => {
    if (isBusy) return poll(async () => void (overview = await fetchOverview().catch(() => overview)), 2000);
  });
</script>

<div class="lab">
  <h1 class="title">The playtest lab</h1>
  <p class="lead">Change the cards in a spreadsheet, let bots play them, and print what works.</p>
  {#if overview.is_host}
    <nav aria-label="Game">
      {#each games as { name, title } (name)}
        <a
          class="choice"
          href="{labPage(name)}?tool={form.tool}"
          aria-current={name === form.about.name ? "page" : undefined}
        >
          <img src={artUrl("cover", title)} alt="" width="800" height="360" />
          <b>{title}</b>
        </a>
      {/each}
    </nav>
    <GameNotice about={form.about} --notice-margin="0 0 1rem" />
    <div class="columns">
      <div>
        <StudyForm {form} {sheets} {overview} />
        <div class="manuals"><Manuals game={form.about.name} /></div>
      </div>
      <PastStudies {games} {overview} />
    </div>
  {:else}
    <HostOnly game={form.about.name} onunlocked={(unlocked) => (overview = unlocked)} />
  {/if}
</div>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: clamp(0.4rem, 1.5vw, 1rem);
    margin-bottom: 1rem;
  }
  a {
    display: flex;
    align-items: center;
    overflow: hidden;
  }
  img {
    flex: none;
    width: 40%;
    height: 3.6rem;
    object-fit: cover;
  }
  b {
    padding: 0.3rem 0.8rem;
    font: 700 1.1rem/1.15 var(--display);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) calc((100% - 2rem) / 3);
    align-items: start;
    gap: 1.6rem 1rem;
  }
  .manuals {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
    margin: 0.5rem 0.3rem 0;
  }
  @media (max-width: 54rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    a {
      flex-direction: column;
    }
    img {
      width: 100%;
      height: clamp(3.2rem, 12vw, 5rem);
    }
    b {
      margin: auto;
      padding: 0.35rem 0.3rem;
      font-size: 0.9rem;
      text-align: center;
    }
  }
</style>
