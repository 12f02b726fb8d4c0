<!-- Who is here, at a glance. A touch opens the list of players. -->
<script lang="ts">
  import { getLiveTable } from "../../table/context.svelte";
  import PresenceAvatar from "./PresenceAvatar.svelte";

  let { onclick }: { onclick: () => void } = $props();

  const table = getLiveTable();
  const watching = $derived(table.client.attendance?.watching ?? 0);
</script>

<button {onclick}>
  {#each table.model.welcome!.seats as { name, bot }, seat (seat)}
    {#if !bot}<PresenceAvatar {name} {seat} presence={table.presence(seat)} />{/if}
  {/each}
  <span>
    <b>Players</b>{#if watching}<small>{watching} watching</small>{/if}
  </span>
</button>

<style>
  button {
    --avatar: 1.75rem;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    width: 100%;
    min-height: 2.75rem;
    margin-bottom: 0.3rem;
    border-bottom: 1px solid var(--rule);
  }
  span {
    display: grid;
    margin-left: auto;
    line-height: 1.1;
    text-align: right;
  }
  b {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
