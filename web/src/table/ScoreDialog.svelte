<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { recordUrl } from "../replay/api";
  import { getLiveTable } from "./context.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const { id, sitting, circle, names, hasCompany } = getLiveTable();
  const { sheet, verdict } = $derived(sitting.shown!);
  const played = $derived(circle.token !== null || !sitting.welcome!.is_guarded);
  const offered = $derived(hasCompany ? circle.company?.rematch : null);
</script>

{#snippet again()}
  <a class="button" href="/">Home</a>
  <a class="button" href="/new/{sitting.welcome!.game}">New game</a>
  {#if played}
    <!-- The second half of a double click would lay a second table. -->
    <button
      class="button primary"
      data-lit
      disabled={!circle.online}
      onclick={(event) => event.detail < 2 && circle.send({ type: "rematch" })}
    >
      {offered ? "Join the rematch" : "Rematch"}
    </button>
  {:else if offered}
    <a class="button primary" href="/table/{offered}">Watch the rematch</a>
  {/if}
{/snippet}

<Dialog title={verdict || "If the game ended now"} {onclose} footer={verdict ? again : undefined}>
  <ScoreTable {sheet} {names} />
  {#if verdict}
    <p class="keepsakes">
      <a href="/replay/{id}"><Glyph name="play" />Watch the replay</a>
      <a href={recordUrl(id)} download><Glyph name="download" />Download the record</a>
    </p>
    {#if sitting.notice}<p class="problem" role="alert">{sitting.notice.text}</p>{/if}
  {/if}
</Dialog>

<style>
  p {
    margin-top: 0.6rem;
  }
  .keepsakes {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2rem;
    margin-bottom: -0.5rem;
  }
  .keepsakes a {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 2.75rem;
    font-size: 0.92rem;
    font-weight: 800;
  }
</style>
