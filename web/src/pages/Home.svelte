<script lang="ts">
  import { uiOf } from "../games";
  import { artUrl, fetchLobby } from "../lib/api";
  import { myGames } from "../online/myGames";
  import MyGames from "../online/MyGames.svelte";
  import type { About } from "../protocol";
  import OpenRecord from "../replay/OpenRecord.svelte";
  import Uploads from "../replay/Uploads.svelte";
  import Page from "../shell/Page.svelte";
  import DailyBanner from "../daily/DailyBanner.svelte";
  import GameBox from "./GameBox.svelte";

  const SAMPLES = 9;

  /** A few pictures from each game in turn. */
  const samples = (games: About[]) =>
    Array.from({ length: SAMPLES }, (_, n) => games.map((about) => uiOf(about.name).samples[n]))
      .flat()
      .filter((sample) => sample !== undefined)
      .slice(0, SAMPLES);
</script>

<Page>
  <h1>Garden card games, fresh from the plot</h1>
  <p class="lead">
    Play with friends by a link, against bots or round one screen, with our cards or your own.
  </p>
  {#await Promise.all( [fetchLobby(), myGames().catch( () => [] )] ) then [{ games, usual_level, tutorials }, tables]}
    <MyGames {games} first={tables} />
    <DailyBanner {games} />
    <div class="games">
      {#each games as about (about.name)}
        <GameBox {about} {tutorials} bot={usual_level} />
      {/each}
    </div>
    <div class="records"><OpenRecord /></div>
    <Uploads {games} />
    <div class="border">
      {#each samples(games) as [kind, name], index (index)}<img src={artUrl(kind, name)} alt="" />{/each}
    </div>
    {#each games as about (about.name)}<p class="help credit">{about.credit}</p>{/each}
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>

<style>
  h1 {
    font-size: clamp(1.45rem, 4vw, 2.4rem);
    text-align: center;
    text-wrap: balance;
  }
  .lead {
    text-align: center;
    text-wrap: balance;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.4rem;
  }
  .records {
    display: flex;
    justify-content: center;
    margin-top: 1.6rem;
  }
  .border {
    display: flex;
    justify-content: center;
    gap: 1.5%;
    margin-top: 2.2rem;
  }
  .border img {
    width: min(9.5%, 4rem);
  }
  .credit {
    max-width: 44rem;
    margin: 0.8rem auto 0;
    text-align: center;
  }
</style>
