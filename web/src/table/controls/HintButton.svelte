<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { getLiveTable } from "../context.svelte";

  const { model } = getLiveTable();
  const busy = $derived(model.hintState.isAwaited);
</script>

<button class={{ busy }} title="Ask Expert what it would do (H)" onclick={() => model.askHint()}>
  <span class="bulb"><Glyph name="bulb" /></span>Hint<span class="visually-hidden">
    {busy ? " is on its way" : ""}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 2.75rem;
    height: 2.75rem;
    margin: -0.1rem 0 -0.1rem 0.4rem;
    border: 1.5px solid var(--hint);
    border-radius: 0.7rem;
    background: var(--hint-wash);
    color: var(--hint);
    font-size: 0.7rem;
    font-weight: 800;
    line-height: 1.1;
  }
  button:hover {
    filter: brightness(1.06);
  }
  .bulb {
    display: grid;
    font-size: 1rem;
  }
  .busy {
    background: var(--hint);
    color: var(--hint-wash);
    cursor: progress;
  }
  .busy .bulb {
    animation: flicker 0.45s ease-in-out infinite alternate;
  }
  @keyframes flicker {
    to {
      opacity: 0.35;
    }
  }
</style>
