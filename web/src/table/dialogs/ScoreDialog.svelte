<script lang="ts">
  import { fetchLobby, fetchMyTable, recordUrl } from "../../lib/api";
  import { once } from "../../lib/clicks";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import Segments from "../../lib/Segments.svelte";
  import { capital } from "../../lib/words";
  import { resultAt } from "../../history/results";
  import { getLiveTable } from "../context.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const { id, model, client, names, people, hasRemotePlayers } = getLiveTable();
  const { sheet, verdict } = $derived(model.shown!);
  const played = $derived(client.holds || !model.welcome!.is_guarded);
  const offered = $derived(hasRemotePlayers ? client.attendance?.rematch : null);
  /** Friends choose their bots in the waiting room. */
  const bots = model.welcome!.is_online ? [] : model.welcome!.seats.flatMap((seat) => seat.bot ?? []);
  const result = $derived(verdict && model.welcome!.held.length === 1 ? resultAt(id) : null);
  /** The table's own id opens the replay too, but a link that is passed on should not open the chat. */
  let replay = $state(id);
  $effect(() => {
    if (verdict) fetchMyTable(id).then((table) => (replay = table.replay ?? id), Boolean);
  });
  let level: string | null = $state(new Set(bots).size === 1 ? bots[0] : null);
</script>

{#snippet again()}
  <a class="button" href="/">Home</a>
  <a class="button" href="/new/{model.welcome!.game}">New game</a>
  {#if played}
    <!-- The second half of a double click would lay a second table. -->
    <button
      class="button primary"
      data-lit
      disabled={!client.online}
      onclick={once(() => client.send({ type: "rematch", bot: level }))}
    >
      {offered ? "Join the rematch" : "Rematch"}
    </button>
  {:else if offered}
    <a class="button primary" href="/table/{offered}">Watch the rematch</a>
  {/if}
{/snippet}

<Dialog
  title={verdict || "If the game ended now"}
  problem={verdict ? model.notice?.text : ""}
  {onclose}
  footer={verdict ? again : undefined}
>
  {#await result then found}
    {#if found?.daily}
      {#await import("../../daily/DailyOutcome.svelte") then { default: DailyOutcome }}
        <DailyOutcome result={found} title={model.welcome!.title} />
      {:catch}
        <p><a href="/daily">See your result, and share it</a></p>
      {/await}
    {/if}
  {/await}
  <ScoreTable {sheet} {names} />
  {#if verdict}
    {#if played && bots.length}
      {#await fetchLobby().catch(() => null) then lobby}
        {#if lobby}
          <div class="levels">
            <Segments
              label="Rematch against"
              choices={Object.keys(lobby.levels).map((value) => ({ value, label: capital(value) }))}
              value={level}
              onchange={(value) => (level = value as string)}
            />
            <p class="help">
              {level && level in lobby.levels
                ? `${capital(level)} ${lobby.levels[level]}.`
                : "The same bots, unless you choose."}
            </p>
          </div>
        {/if}
      {/await}
    {/if}
    <p class="afterwards">
      <a class="link" href="/replay/{replay}?review{people.length === 1 ? `&side=${people[0]}` : ''}">
        <Glyph name="curve" />Review the game
      </a>
      <a class="link" href="/replay/{replay}"><Glyph name="play" />Watch the replay</a>
      <a class="link" href={recordUrl(replay)} download><Glyph name="download" />Download the record</a>
    </p>
  {/if}
</Dialog>

<style>
  p {
    margin-top: 0.6rem;
  }
  .levels {
    margin-top: 0.8rem;
  }
  .levels p {
    margin-top: 0.2rem;
  }
  .afterwards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2rem;
    margin-bottom: -0.5rem;
    font-size: 0.92rem;
  }
  @media (max-width: 26rem) {
    .button {
      flex: auto;
    }
  }
</style>
