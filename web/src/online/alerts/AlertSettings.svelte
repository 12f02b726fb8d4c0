<script lang="ts">
  import { alerts, setNotify, setSound } from "./alerts.svelte";

  let obstacle = $state("");

  async function notify(box: HTMLInputElement) {
    obstacle = await setNotify(box.checked);
    box.checked = alerts.notify;
  }
</script>

<fieldset>
  <legend>When it is your turn</legend>
  <label class="tick">
    <input
      type="checkbox"
      checked={alerts.sound}
      onchange={(event) => setSound(event.currentTarget.checked)}
    />
    Play a sound
  </label>
  <label class="tick">
    <input type="checkbox" checked={alerts.notify} onchange={(event) => notify(event.currentTarget)} />
    Notify me if I’m in another window
  </label>
  {#if obstacle}<p class="problem" role="alert">{obstacle}</p>{/if}
</fieldset>

<style>
  fieldset {
    max-width: 28rem;
    margin: var(--alerts-margin, 0);
  }
  label {
    min-height: 2.2rem;
  }
</style>
