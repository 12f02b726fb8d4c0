<!-- While a bot plays a seat of this screen's. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { getLiveTable } from "../../table/context.svelte";

  const table = getLiveTable();
  const { model, client, people, names } = table;

  function resume(seat: number) {
    client.send({ type: "resume", seat });
    if (model.watching) model.skip();
  }
</script>

{#if table.isPaused && !people.length}
  <div class="highlight" role="status">
    <Glyph name="clock" />
    <p><b>The game waits until a player is back.</b></p>
  </div>
{/if}
{#each model.shown!.to_move === null ? [] : people as seat (seat)}
  {const absence = $derived(client.attendance?.away[seat])}
  {#if absence}
    <div class="highlight" role="status">
      <Glyph name="bot" />
      <p>
        {#if table.isPaused}<b>The game waits until someone is back.</b>
        {:else}<b>A bot is playing for {people.length > 1 ? names[seat] : "you"}.</b>{/if}
        {#if table.isPaused && people.length > 1}
          {absence === "resigned" ? `${names[seat]} resigned.` : `${names[seat]}’s time ran out.`}
        {:else}{absence === "resigned" ? "You resigned." : "Your time ran out."}{/if}
      </p>
      <button class="button primary" onclick={() => resume(seat)}>Take my seat back</button>
    </div>
  {/if}
{/each}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    order: -1;
    align-items: center;
    gap: 0.6rem;
    margin-bottom: 1.1rem;
    padding: 0.35rem 0.4rem 0.35rem 0.7rem;
    border-radius: 0.8rem;
    font-size: var(--words);
    line-height: 1.2;
  }
  p {
    flex: 1;
  }
  button {
    padding: 0 0.7rem;
  }
</style>
