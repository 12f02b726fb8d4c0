<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import { capital } from "../../lib/words";
  import { getLiveTable } from "../../table/context.svelte";
  import LinkCard from "../links/LinkCard.svelte";
  import PresenceAvatar, { PRESENCE_WORDS } from "./PresenceAvatar.svelte";
  import PrivateLink from "../links/PrivateLink.svelte";
  import { timerWords } from "../timers";

  let { onclose }: { onclose: () => void } = $props();

  const table = getLiveTable();
  const { model, client, people, names } = table;
  const { seats, teams, timer, hints, is_online } = model.welcome!;
  const isOn = $derived(model.shown!.to_move !== null);
  const watching = $derived(client.attendance?.watching ?? 0);
  /** Where one screen gets no hints, as in the daily deal, no bot plays for it either. */
  const mayResign = hints || is_online;
  let resigning: number | null = $state(null);
  let inviting = $state(false);

  function statusText(seat: number): string {
    const [absence, presence] = [client.attendance?.away[seat], table.presence(seat)];
    if (seats[seat].bot) return `${table.level(seat)} bot`;
    if (absence) return `${absence === "resigned" ? "Resigned" : "Away"}: a bot is playing`;
    return presence ? capital(PRESENCE_WORDS[presence]) : "At this screen";
  }

  function resign(seat: number) {
    client.send({ type: "resign", seat });
    onclose();
  }
</script>

{#if resigning !== null}
  {const seat = $derived(resigning)}
  <Dialog title="Resign?" width="30rem" {onclose}>
    <p>
      A bot will play on for {people.length > 1 ? names[seat] : "you"}. You can take the seat back until the
      game ends.
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (resigning = null)}>Keep playing</button>
      <button class="button danger" disabled={!client.online} onclick={() => resign(seat)}>Resign</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="Players" width="30rem" {onclose}>
    <ul>
      {#each seats as { name }, seat (seat)}
        {const team = teams.findIndex((each) => each.includes(seat))}
        <li>
          <PresenceAvatar {name} {seat} presence={table.presence(seat)} />
          <p>
            <b><bdi>{name}</bdi>{people.length === 1 && people[0] === seat ? " (you)" : ""}</b>
            <span class="help">{team < 0 ? "" : `Team ${team + 1} · `}{statusText(seat)}</span>
          </p>
          {#if isOn && mayResign && people.includes(seat) && !client.attendance?.away[seat]}
            <button class="button" onclick={() => (resigning = seat)}>Resign…</button>
          {:else if table.canReplace(seat)}
            <button
              class="button"
              aria-label="Let a bot play for {name}"
              onclick={() => client.send({ type: "replace", seat })}
            >
              Let a bot play
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <p class="help">
      {watching ? `${watching} watching.` : "Nobody is watching."}
      {#if timer}After {timerWords(timer)} without a move, a bot plays until the person is back.{/if}
      {#if is_online}{hints ? "Everyone may ask for hints." : "Hints are not allowed."}{/if}
    </p>
    {#if model.notice}<p role="status"><b>{model.notice.text}</b></p>{/if}
    <details bind:open={inviting}>
      <summary>Invite someone to watch</summary>
      {#if inviting}
        <LinkCard label="Link for watching" path="/table/{client.id}">
          <p class="help">Spectators see the table and the chat, and nothing that is secret.</p>
        </LinkCard>
      {/if}
    </details>
    <PrivateLink {client} />
  </Dialog>
{/if}

<style>
  ul {
    margin-top: -0.4rem;
  }
  li {
    --avatar: 2.75rem;
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.45rem 0;
    border-bottom: 1px solid var(--rule);
  }
  li p {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li b {
    font: 700 1.1rem var(--display);
  }
  li button {
    padding: 0 0.7rem;
  }
</style>
