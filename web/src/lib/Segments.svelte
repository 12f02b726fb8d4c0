<script lang="ts">
  type Props = {
    label: string;
    help?: string;
    choices: Array<{ value: unknown; label: string }>;
    value: unknown;
    onchange: (value: unknown) => void;
  };
  let { label, help, choices, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  {#if help}<p>{help}</p>{/if}
  <div>
    {#each choices as choice (choice.value)}
      <label>
        <input type="radio" {name} checked={choice.value === value} onchange={() => onchange(choice.value)} />
        {choice.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font: 700 1rem/1.45 var(--body);
  }
  p {
    color: var(--ink-soft);
    font-size: 0.88rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.3rem;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    border: 1.5px solid var(--rule);
    border-radius: 0.6rem;
    font-weight: 700;
  }
  label:has(:checked) {
    border-color: var(--primary-edge);
    background: var(--primary);
    color: var(--card);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  input[type="radio"] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
