<script lang="ts">
  import { GAME_UIS } from "../games";
  import { artUrl, createTable, fetchLobby } from "../lib/api";
  import { go } from "../lib/route.svelte";
  import type { About } from "../protocol";
  import Page from "./Page.svelte";
  import RecentTables from "./RecentTables.svelte";
  import { usualSeats } from "./seats";

  let problem = $state("");

  async function playNow(about: About, bot: string) {
    try {
      const seats = usualSeats(Math.max(2, about.least_players), bot);
      go(`/table/${(await createTable({ game: about.name, seats, options: {}, seed: null })).id}`);
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<Page>
  <h1>Garden card games, fresh from the plot</h1>
  {#await fetchLobby() then lobby}
    {#each lobby.games as about (about.name)}
      <section>
        <img class="cover" src={artUrl("cover", about.title)} alt="" width="800" height="360" />
        <div class="label">
          <div>
            <h2>{about.title}</h2>
            <p>{about.blurb}</p>
            <p class="players">
              {about.least_players} to {about.most_players} players · people, bots or both
            </p>
          </div>
          <div class="actions">
            <button class="button primary" onclick={() => playNow(about, lobby.bots[0])}>
              Play a bot now
            </button>
            <a class="button" href="/new/{about.name}">Set up a game</a>
            <a class="button" href="/rules/{about.name}">Rules</a>
          </div>
        </div>
      </section>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <RecentTables {about} />
      <div class="border">
        {#each GAME_UIS[about.name]?.samples ?? [] as [kind, name] (name)}
          <img src={artUrl(kind, name)} alt="" />
        {/each}
      </div>
      <p class="credit">{about.credit}</p>
    {/each}
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>

<style>
  h1 {
    margin-bottom: 1.2rem;
    font-size: clamp(1.45rem, 4vw, 2.2rem);
    text-align: center;
  }
  section {
    overflow: hidden;
    border: 2px solid #3b2a1e;
    border-radius: 1.1rem;
    background: var(--paper-raised);
    box-shadow: 0 0.5rem 1.2rem #3b2a1e30;
  }
  .cover {
    display: block;
    width: 100%;
    height: clamp(13rem, 38vw, 25rem);
    border-bottom: 2px solid #3b2a1e;
    object-fit: cover;
    object-position: 50% 20%;
  }
  .label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2rem;
    padding: 1.1rem 1.3rem 1.3rem;
  }
  .label > :first-child {
    flex: 99 1 20rem;
  }
  h2 {
    margin-bottom: 0.2rem;
    color: var(--accent);
    font-size: 2rem;
  }
  .players {
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 700;
  }
  .actions {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .actions > * {
    flex: 1 1 auto;
  }
  @media (max-width: 30rem) {
    .primary {
      width: 100%;
    }
  }
  .problem {
    margin-top: 1rem;
  }
  .border {
    display: flex;
    justify-content: center;
    gap: 2%;
    margin-top: 2rem;
  }
  .border img {
    width: min(12%, 4rem);
  }
  .credit {
    max-width: 40rem;
    margin: 0.8rem auto 0;
    color: var(--ink-soft);
    font-size: 0.88rem;
    text-align: center;
  }
</style>
