<!-- Whom the table waits for, when that is someone at another screen. -->
<script lang="ts">
  import { getLiveTable } from "../../table/context.svelte";
  import PresenceAvatar from "./PresenceAvatar.svelte";

  let { seat }: { seat: number } = $props();

  const table = getLiveTable();
  const name = $derived(table.names[seat]);
  const presence = $derived(table.presence(seat));
</script>

<div class="seat-status">
  <PresenceAvatar {name} {seat} {presence} />
  <p>
    <b class="ellipsis">{table.model.countdown ? `${name} may step in` : `Waiting for ${name}`}</b>
    {#if presence === "gone"}<span class="help">Not connected</span>{/if}
  </p>
  {#if table.canReplace(seat)}
    <button
      class="button"
      aria-label="Let a bot play for {name}"
      onclick={() => table.client.send({ type: "replace", seat })}
    >
      Let a bot play
    </button>
  {/if}
</div>

<style>
  p {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }
  b {
    font-weight: 800;
  }
  button {
    padding: 0 0.7rem;
  }
</style>
