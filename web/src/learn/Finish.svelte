<!-- The end of a tutorial, and the way on to a real game. -->
<script lang="ts">
  import { artUrl, createTable } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { writeStored } from "../lib/storage";
  import { go } from "../lib/route.svelte";
  import { fetchUsualSet } from "../shell/cardSets";
  import { usualSeats } from "../shell/seats";
  import ScoreTable from "../table/dialogs/ScoreTable.svelte";
  import { getTutorial } from "./context";
  import StepText from "./StepText.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const { model, names } = getTutorial();
  const { game, title, seats } = model.tutorial;
  const sheet = $derived(model.step.sheet);
  let isItemised = $state(false);
  let problem = $state("");
  let laying = $state(false);

  async function play() {
    laying = true;
    try {
      const cardSet = await fetchUsualSet(game);
      const id = await createTable({ game, seats: usualSeats(seats.length, "easy"), card_set: cardSet });
      writeStored(`primed.${game}`, true);
      go(`/table/${id}`);
    } catch (error) {
      problem = (error as Error).message;
    }
    laying = false;
  }
</script>

<Dialog title="{model.step.title}!" {onclose}>
  <div class="finish">
    <img src={artUrl("cover", title)} alt="" width="800" height="360" />
    <p><StepText text={model.step.say} /></p>
    <ScoreTable sheet={isItemised ? sheet : { ...sheet, rows: [] }} {names} />
    {#if sheet.rows.length > 1}
      <button class="more" aria-expanded={isItemised} onclick={() => (isItemised = !isItemised)}>
        How it adds up
      </button>
    {/if}
    <p class="hint">
      In a real game, <b>Hint</b> suggests a move, and <b>Rules</b> searches every rule and card.
    </p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
  {#snippet footer()}
    <a class="button" href="/">Home</a>
    <button class="button primary" data-lit disabled={laying} onclick={play}>Play against Easy</button>
  {/snippet}
</Dialog>

<style>
  .finish {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 28rem;
  }
  .more {
    justify-self: center;
    min-height: 2.75rem;
    margin: -0.6rem 0;
    color: var(--accent);
    font-weight: 800;
    text-decoration: underline;
  }
  img {
    width: 100%;
    height: min(8rem, 14dvh);
    border: 1.5px solid var(--card-ink);
    border-radius: 0.7rem;
    object-fit: cover;
  }
</style>
