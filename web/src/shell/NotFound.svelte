<script lang="ts">
  import { artUrl } from "../lib/api";
  import Page from "./Page.svelte";

  let { message = "There is no page at this address." }: { message?: string } = $props();
</script>

<Page title="Not found">
  <div>
    <img src={artUrl("emblem", "Compost")} alt="" width="160" height="160" />
    <h1>Nothing grows here</h1>
    <p>{message}</p>
    <a class="button primary" href="/">Back to the games</a>
  </div>
</Page>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 1rem;
    padding-top: 2rem;
    text-align: center;
  }
</style>
