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
  <label>
    <input
      type="checkbox"
      checked={alerts.sound}
      onchange={(event) => setSound(event.currentTarget.checked)}
    />
    Play a sound
  </label>
  <label>
    <input type="checkbox" checked={alerts.notify} onchange={(event) => notify(event.currentTarget)} />
    Notify me if I’m in another window
  </label>
  {#if obstacle}<p class="problem" role="alert">{obstacle}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    max-width: 28rem;
    margin: var(--alerts-margin, 0);
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font: 700 1rem/1.45 var(--body);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.2rem;
    cursor: pointer;
  }
</style>
