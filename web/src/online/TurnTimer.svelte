<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import { getLiveTable } from "../table/context.svelte";
  import { timeLeft } from "./timers";

  const URGENT = 15;

  let { deadline }: { deadline: number } = $props();

  const { model, people } = getLiveTable();
  let now = $state(Date.now());
  const left = $derived(Math.max(0, Math.floor((deadline - now) / 1000)));
  const isUrgent = $derived(left <= URGENT);

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticking);
  });
  $effect(() => {
    if (!isUrgent) return;
    const warn = () => people.includes(model.shown!.to_move!) && model.say("Your time is nearly up.");
    queueMicrotask(warn);
  });
</script>

<span class={{ urgent: isUrgent }} role="timer" aria-label="Time left">
  <Glyph name="clock" />{timeLeft(left)}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;
    margin-left: 0.5rem;
    padding: 0.1rem 0.55rem 0.1rem 0.35rem;
    border: 1.5px solid var(--ink-soft);
    border-radius: 1rem;
    background: var(--paper-raised);
    font-size: var(--words);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .urgent {
    border-color: var(--danger-edge);
    background: var(--danger);
    color: var(--card);
  }
</style>
