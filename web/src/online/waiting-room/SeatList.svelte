<!-- The seats of a waiting room. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { usualStops } from "../../lib/storage";
  import { capital } from "../../lib/words";
  import type { Lobby, Waiting } from "../../protocol";
  import LevelKey from "../../shell/LevelKey.svelte";
  import { neighbour } from "../../shell/seats";
  import { getLiveTable } from "../../table/context.svelte";
  import DeckChoice from "./DeckChoice.svelte";
  import PresenceAvatar, { PRESENCE_WORDS } from "../players/PresenceAvatar.svelte";
  import SitDown from "./SitDown.svelte";

  let { room, lobby }: { room: Waiting; lobby: Lobby | null } = $props();

  const { client } = getLiveTable();
  let renaming: number | null = $state(null);

  const hasTeams = $derived(room.teams.length > 0);
  /** Without teams one free seat is as good as another, so those in a row are shown as one. */
  const isFolded = (seat: number) =>
    !hasTeams && seat > 0 && !room.seats[seat].name && !room.seats[seat - 1].name;

  function freeFrom(seat: number): number {
    return seat + 1 < room.seats.length && isFolded(seat + 1) ? 1 + freeFrom(seat + 1) : 1;
  }

  function addBot(seat: number, bot: string) {
    const name = room.seats[seat].name ?? neighbour(room.seats.map((place) => place.name ?? ""));
    client.send({ type: "seat_bot", seat, name, bot });
  }

  function moveTo(seat: number) {
    client.send({ type: "sit", seat, name: room.seats[room.held[0]].name!, stops: usualStops(room.game) });
  }
</script>

<ol aria-label="Seats">
  {#each room.seats as { name, bot, deck }, seat (seat)}
    {const isOwn = $derived(room.held.includes(seat))}
    {const team = $derived(room.teams.findIndex((each) => each.includes(seat)))}
    {const presence = $derived(bot ? null : client.attendance?.present.includes(seat) ? "here" : "gone")}
    {#if !isFolded(seat)}
      <li>
        {#if name}<PresenceAvatar {name} {seat} {presence} />{:else}<span class="empty-seat">
            <Glyph name="plus" />
          </span>{/if}
        {#if isOwn && renaming === seat}
          <SitDown {seat} name={name!} ondone={() => (renaming = null)} />
        {:else}
          <div class="who">
            <b class={{ free: !name }}>
              <bdi>{name ?? (freeFrom(seat) > 1 ? `${freeFrom(seat)} free seats` : "A free seat")}</bdi>
            </b>
            <span class="help">
              {#if hasTeams}<span class="team" data-seat={team}>Team {team + 1}</span>{/if}
              {#if isOwn}
                {room.held.length > 1 ? "At this screen" : "You"} ·
                <button class="link inline" onclick={() => (renaming = seat)}>Change name</button>
              {:else if bot && room.is_host && lobby}
                <select
                  aria-label="Level of {name}"
                  value={bot}
                  onchange={(event) => addBot(seat, event.currentTarget.value)}
                >
                  {#each Object.keys({ ...lobby.levels, [bot]: "" }) as each (each)}
                    <option value={each}>{capital(each)} bot</option>
                  {/each}
                </select>
              {:else if bot}{capital(bot)} bot
              {:else if name}{capital(PRESENCE_WORDS[presence!])}{/if}
            </span>
          </div>
          {#if !name && hasTeams && room.held.length === 1}
            <button class="button" onclick={() => moveTo(seat)}>Sit here</button>
          {/if}
          {#if !name && room.is_host && lobby}
            <button class="button" onclick={() => addBot(seat, lobby.usual_level)}>Add a bot</button>
          {/if}
          {#if name && room.is_host && seat > 0}
            <button
              class="icon-button"
              aria-label="Move {name} up a seat"
              title="Move up a seat"
              onclick={() => client.send({ type: "swap", seats: [seat - 1, seat] })}
            >
              <Glyph name="swap" />
            </button>
          {/if}
          {#if name && (room.is_host || isOwn)}
            {const words = $derived(
              isOwn && room.held.length === 1 ? "Give up my seat" : `Free ${name}’s seat`,
            )}
            <button
              class="icon-button"
              aria-label={words}
              title={words}
              onclick={() => client.send({ type: "stand", seat })}
            >
              <Glyph name="close" />
            </button>
          {/if}
        {/if}
        {#if name && deck}
          <div class="deck">
            {#if isOwn || (bot && room.is_host)}<DeckChoice {room} {seat} />
            {:else}<p class="help">Plays <bdi><b>{deck}</b></bdi></p>{/if}
          </div>
        {/if}
      </li>
    {/if}
  {/each}
</ol>
{#if lobby && room.seats.some((place) => place.bot)}<LevelKey levels={lobby.levels} />{/if}

<style>
  ol {
    margin: -0.5rem 0;
  }
  li {
    --avatar: 3rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.4rem;
    padding: 0.55rem 0;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .who {
    display: grid;
    flex: 1 1 5rem;
    margin-left: 0.3rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .who > b {
    font: 700 1.15rem var(--display);
  }
  .who > .free {
    color: var(--ink-soft);
    font-size: 1rem;
    font-weight: 500;
  }
  .team {
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--wash);
    color: var(--outline);
    font-weight: 800;
    white-space: nowrap;
  }
  select {
    height: 1.7rem;
    padding: 0 0.2rem;
  }
  .button {
    padding: 0 0.6rem;
    font-size: 0.92rem;
  }
  .deck {
    width: 100%;
    padding-left: calc(var(--avatar) + 0.7rem);
    overflow-wrap: anywhere;
  }
</style>
