<!-- What a guest sees in place of the lab, with the host's way in. -->
<script lang="ts">
  import { artUrl } from "../lib/api";
  import Panel from "../lib/Panel.svelte";
  import { Task } from "../lib/task.svelte";
  import type { LabOverview } from "../protocol";
  import { setPage } from "../shell/cardSets";
  import { tryKey } from "./requests";

  let { game, onunlocked }: { game: string; onunlocked: (overview: LabOverview) => void } = $props();
  let key = $state("");
  const task = new Task();

  async function unlock(event: SubmitEvent) {
    event.preventDefault();
    await task.run(async () => {
      const overview = await tryKey(key);
      if (overview) onunlocked(overview);
      else task.problem = "That is not this server’s key.";
    });
  }
</script>

<Panel>
  <div class="columns">
    <img src={artUrl("specialist", "Botanist")} alt="" width="160" height="160" />
    <div class="stack">
      <h2>Only the host can run the lab here</h2>
      <p>
        A study keeps this server busy for minutes. You can still
        <a href={setPage(game)}>upload a sheet and play with it</a>. Share your set with the host, and they
        can send back a study for you to read. Or run Potager on your own computer, where the lab is yours.
      </p>
      <form class="field" onsubmit={unlock}>
        <label for="host-key"><b>Host’s key</b></label>
        <div class="buttons">
          <input id="host-key" type="text" required autocomplete="off" spellcheck="false" bind:value={key} />
          <button class="button primary">Open the lab</button>
        </div>
        <p class="help">
          If you are the host, open the lab’s link that the server printed as it started. Or paste the key
          from
          <code>host-key.txt</code>, in its data folder. This browser will keep it.
        </p>
        {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
      </form>
    </div>
  </div>
</Panel>

<style>
  .columns {
    grid-template-columns: 10rem minmax(0, 42rem);
    gap: 1rem 1.6rem;
    display: grid;
  }
  form input {
    flex: 99 1 14rem;
  }
  @media (max-width: 40rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    img {
      width: 6rem;
      height: 6rem;
    }
  }
</style>
