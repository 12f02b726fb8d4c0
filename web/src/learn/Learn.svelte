<script lang="ts">
  import { call } from "../lib/api";
  import type { Tutorial } from "../protocol";
  import NotFound from "../shell/NotFound.svelte";
  import { UNNAMED, usualName } from "../shell/seats";
  import TutorialScreen from "./TutorialScreen.svelte";

  let { game }: { game: string } = $props();

  /** The learner goes by the name that they last used, unless the tutorial has given it to someone else. */
  async function load(): Promise<Tutorial> {
    const tutorial = await call<Tutorial>(`games/${game}/tutorial`);
    const name = usualName();
    if (name !== UNNAMED && !tutorial.names.includes(name)) tutorial.names[0] = tutorial.seats[0].name = name;
    return tutorial;
  }
</script>

{#await load() then tutorial}
  <TutorialScreen {tutorial} />
{:catch error}
  <NotFound message={error.message} />
{/await}
