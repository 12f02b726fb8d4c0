<!-- A small number in one tap, and a larger one in two. A digit key sets it too. -->
<script lang="ts">
  type Props = {
    label: string;
    value: number;
    shown: number;
    most: number;
    onchange: (value: number) => void;
  };
  let { label, value, shown, most, onchange }: Props = $props();
  const name = $props.id();

  const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

  function typed(event: KeyboardEvent) {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Number(event.key) <= most) onchange(Number(event.key));
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each range(0, shown) as number (number)}
    <label class={{ chosen: number === value, none: !number }}>
      <input
        type="radio"
        class="covering"
        {name}
        checked={number === value}
        onclick={() => onchange(number)}
        onkeydown={typed}
      />
      {number}
    </label>
  {/each}
  {#if most > shown}
    <label class={{ chosen: value > shown }}>
      <select
        class="covering"
        aria-label="{label}: more than {shown}"
        value={value > shown ? value : ""}
        onchange={(event) => onchange(Number(event.currentTarget.value))}
      >
        <option value="" disabled>More</option>
        {#each range(shown + 1, most) as number (number)}<option value={number}>{number}</option>{/each}
      </select>
      <span aria-hidden="true">{value > shown ? value : `${shown + 1}+`}</span>
    </label>
  {/if}
</div>

<style>
  div {
    display: flex;
    border: 1.5px solid var(--rule);
    border-radius: 0.7rem;
    background: var(--paper);
  }
  label {
    display: grid;
    flex: 1;
    place-items: center;
    height: 2.75rem;
    border-radius: 0.6rem;
    font-weight: 800;
  }
  label:hover {
    background: var(--hover);
  }
  label.chosen {
    background: var(--hue, var(--primary));
    color: var(--card);
    box-shadow: inset 0 0 0 1.5px var(--gloss-3);
  }
  label.chosen.none {
    background: var(--rule);
    color: var(--ink);
    box-shadow: none;
  }
  label:has(:focus-visible) {
    box-shadow: 0 0 0 5px var(--white);
    z-index: 1;
    outline-offset: 0;
  }
  select {
    color: var(--ink);
  }
  span {
    pointer-events: none;
  }
</style>
