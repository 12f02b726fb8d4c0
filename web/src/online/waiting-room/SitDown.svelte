<!-- A name, for taking a seat or, with `seat`, for one's own, which may have a `name` already. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { writeStored, usualStops } from "../../lib/storage";
  import { UNNAMED, usualName } from "../../shell/seats";
  import { getLiveTable } from "../../table/context.svelte";

  type Props = { seat?: number; name?: string; ondone?: () => void };
  let { seat, name, ondone }: Props = $props();

  const { client } = getLiveTable();
  const id = $props.id();
  const usual = usualName();
  let typed = $state(untrack(() => name) ?? (usual === UNNAMED ? "" : usual));

  function sit(event: SubmitEvent) {
    event.preventDefault();
    client.send({ type: "sit", name: typed, seat: seat ?? null, stops: usualStops(client.waiting!.game) });
    if (client.held.length < 2 && typed.trim()) writeStored("name", typed.trim());
    ondone?.();
  }

  const focus = (input: HTMLInputElement) => untrack(() => (name || !typed ? input.select() : undefined));
</script>

<form onsubmit={sit}>
  <label for={id} class={{ "visually-hidden": name }}>Your name</label>
  <input
    {id}
    type="text"
    maxlength="24"
    required
    autocomplete="nickname"
    enterkeyhint="go"
    bind:value={typed}
    {@attach focus}
  />
  <button class="button primary" disabled={!client.online}>{seat === undefined ? "Sit down" : "Save"}</button>
  {#if seat === undefined}<p class="help">Or stay as you are, and watch.</p>
  {:else if !name}<p class="help">Until you give one, your friends see “{UNNAMED}”.</p>{/if}
</form>

<style>
  form {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  label:not(.visually-hidden),
  p {
    width: 100%;
  }
  label {
    color: var(--accent);
    font: 700 1.25rem/1.15 var(--display);
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
