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
  {#if help}<p class="help">{help}</p>{/if}
  <div>
    {#each choices as choice (choice.value)}
      <label class="choice">
        <input
          type="radio"
          class="covering"
          {name}
          checked={choice.value === value}
          onchange={() => onchange(choice.value)}
        />
        {choice.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.3rem;
  }
  label {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    font-weight: 700;
  }
</style>
