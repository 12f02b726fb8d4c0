<!-- The end of a tutorial, and the way on to a real game. -->
<script lang="ts">
  import { artUrl, createTable } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { writeStored } from "../lib/storage";
  import { go } from "../lib/route.svelte";
  import { Task } from "../lib/task.svelte";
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
  const task = new Task();

  const play = () =>
    task.run(async () => {
      const cardSet = await fetchUsualSet(game);
      const id = await createTable({ game, seats: usualSeats(seats.length, "easy"), card_set: cardSet });
      writeStored(`primed.${game}`, true);
      go(`/table/${id}`);
    });
</script>

<Dialog title="{model.step.title}!" width="28rem" problem={task.problem} {onclose}>
  <img src={artUrl("cover", title)} alt="" width="800" height="360" />
  <p><StepText text={model.step.say} /></p>
  <ScoreTable sheet={isItemised ? sheet : { ...sheet, rows: [] }} {names} />
  {#if sheet.rows.length > 1}
    <button class="link more" aria-expanded={isItemised} onclick={() => (isItemised = !isItemised)}>
      How it adds up
    </button>
  {/if}
  <p class="help">
    In a real game, <b>Hint</b> suggests a move, and <b>Rules</b> searches every rule and card.
  </p>

  {#snippet footer()}
    <a class="button" href="/">Home</a>
    <button class="button primary" data-lit disabled={task.isBusy} onclick={play}>Play against Easy</button>
  {/snippet}
</Dialog>

<style>
  .more {
    justify-self: center;
    margin: -0.6rem 0;
  }
  img {
    width: 100%;
    height: min(8rem, 14dvh);
    border: 1.5px solid var(--card-ink);
    border-radius: 0.7rem;
    object-fit: cover;
  }
</style>
