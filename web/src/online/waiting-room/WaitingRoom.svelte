<script lang="ts">
  import { untrack } from "svelte";
  import { artUrl, fetchLobby } from "../../lib/api";
  import type { Lobby, Waiting } from "../../protocol";
  import GameNotice from "../../shell/GameNotice.svelte";
  import Page from "../../shell/Page.svelte";
  import { UNNAMED } from "../../shell/seats";
  import { getLiveTable } from "../../table/context.svelte";
  import AlertSettings from "../alerts/AlertSettings.svelte";
  import Chat from "../Chat.svelte";
  import HintsChoice from "./HintsChoice.svelte";
  import LinkCard from "../links/LinkCard.svelte";
  import SeatList from "./SeatList.svelte";
  import PrivateLink from "../links/PrivateLink.svelte";
  import SitDown from "./SitDown.svelte";
  import OptionsSummary from "./OptionsSummary.svelte";

  let { room }: { room: Waiting } = $props();

  const { model, client } = getLiveTable();
  let lobby: Lobby | null = $state.raw(null);
  let isNamed = $state(false);
  const about = $derived.by(() => lobby?.games.find((each) => each.name === room.game));
  const taken = $derived(room.seats.filter((place) => place.name).length);
  const free = $derived(room.seats.length - taken);
  const belongs = $derived(room.held.length > 0 || room.is_host);
  const canDeal = $derived(free ? room.is_host && taken > 1 && !room.teams.length : belongs);
  const watching = $derived(client.attendance?.watching ?? 0);

  $effect(() => {
    if (client.online && !lobby)
      fetchLobby().then(
        (found) => (lobby = found),
        () => {},
      );
  });
  // A complaint has had its day once the room has changed.
  let isFirst = true;
  $effect(() => {
    if (room && !isFirst) untrack(() => (model.notice = null));
    isFirst = false;
  });
</script>

<Page title="{client.unread ? `(${client.unread}) ` : ''}{taken} seated · {room.title}">
  <header>
    <img src={artUrl("cover", room.title)} alt="" width="800" height="360" />
    <div>
      <p>{belongs || !free ? "Waiting room" : "You are invited to play"}</p>
      <h1>{room.title}</h1>
    </div>
  </header>
  {#if about}<GameNotice {about} --notice-margin="0 0 1rem" />{/if}
  <div class="columns">
    <div>
      {#if !isNamed && room.held.length === 1 && room.seats[room.held[0]].name === UNNAMED}
        <section class="panel welcome">
          <SitDown seat={room.held[0]} ondone={() => (isNamed = true)} />
        </section>
      {/if}
      {#if !room.held.length && free}
        <section class="panel welcome"><SitDown /></section>
      {:else if free && room.is_host}
        <section class="panel">
          <LinkCard label="Invite link" path="/table/{client.id}" words="Come and play {room.title}">
            <h2>Invite your friends</h2>
            <p class="hint">Send the link, or let them scan the code. Nobody needs an account.</p>
          </LinkCard>
        </section>
      {/if}
      <section class="panel">
        <h2>
          At the table {#if watching}<small>{watching} watching</small>{/if}
        </h2>
        <SeatList {room} {lobby} />
        {#if belongs && !(free && room.is_host)}
          <details>
            <summary>Invite link</summary>
            <LinkCard label="Invite link" path="/table/{client.id}">
              <p class="hint">Whoever opens it can take a free seat, or watch.</p>
            </LinkCard>
          </details>
        {/if}
      </section>
    </div>
    <div>
      <section class="panel">
        <h2>Chat</h2>
        <Chat {client} --chat-height="12rem" />
      </section>
      <section class="panel">
        <h2>This game <a href="/rules/{room.game}" target="_blank">Rules</a></h2>
        {#if about}<p>{about.blurb}</p>
          <OptionsSummary {room} {about} />{/if}
        {#if room.is_host}
          <HintsChoice
            allowed={room.hints}
            onchange={(allowed) => client.send({ type: "allow_hints", allowed })}
          />
        {/if}
        {#if belongs}<div><AlertSettings /><PrivateLink {client} /></div>{/if}
      </section>
    </div>
  </div>
  <footer class={{ pinned: belongs || model.notice || !client.online }}>
    {#if !client.online}
      <p class="problem" role="alert">The connection was lost. Your seat is saved; reconnecting…</p>
    {:else if model.notice}<p class="problem" role="alert">{model.notice.text}</p>{/if}
    {#if canDeal}
      <button
        class="button primary"
        disabled={!client.online}
        onclick={(event) => event.detail < 2 && client.send({ type: "start", drop_free: free > 0 })}
      >
        {free ? `Deal for ${taken} players` : "Deal the cards"}
      </button>
    {:else}
      <p class="status" role="status">
        {#if !belongs}You are watching.
        {:else if room.teams.length}Teams need every seat filled: {free} to go.
        {:else if room.is_host}Waiting for a friend to sit down…
        {:else}You’re in. Waiting for the host to deal…{/if}
      </p>
    {/if}
  </footer>
</Page>

<style>
  header {
    position: relative;
    margin: -0.5rem 0 1rem;
    overflow: hidden;
    border: 2px solid var(--card-ink);
    border-radius: 1.1rem;
  }
  header img {
    display: block;
    width: 100%;
    height: clamp(7.5rem, 17vw, 10.5rem);
    object-fit: cover;
    object-position: 50% 62%;
  }
  header div {
    position: absolute;
    bottom: 0;
    left: 0;
    padding: 0.4rem 1.2rem 0.45rem 1rem;
    border: solid var(--card-ink);
    border-width: 2px 2px 0 0;
    border-radius: 0 1rem 0 0;
    background: var(--paper-raised);
  }
  header p {
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 800;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  h1 {
    font-size: clamp(1.3rem, 4vw, 2rem);
  }
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .welcome {
    border-color: var(--card-ink);
    box-shadow: 0 0 0 3px var(--sun);
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    color: var(--accent);
    font-size: 1.25rem;
  }
  h2 > * {
    font: 700 0.9rem var(--body);
  }
  small {
    color: var(--ink-soft);
  }
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  footer {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    margin: 0 -1rem;
    padding: 1.2rem 1rem 0.8rem;
    background: linear-gradient(transparent, var(--paper) 1rem);
  }
  .pinned {
    position: sticky;
    bottom: 0;
  }
  footer button {
    width: min(100%, 22rem);
    min-height: 3.2rem;
    font-size: 1.1rem;
  }
  .status {
    font: 600 1.05rem var(--display);
    text-align: center;
  }
  @media (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
