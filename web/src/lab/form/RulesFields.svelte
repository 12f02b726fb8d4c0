<!-- A game's options, folded away until they are wanted. -->
<script lang="ts">
  import type { Field } from "../../protocol";
  import OptionField from "../../shell/OptionField.svelte";
  import { differences, valuesOf, type Options } from "../rules";

  type Props = { label: string; fields: Field[]; usual: Options; usualWords: string; chosen: Options };
  let { label, fields, usual, usualWords, chosen = $bindable() }: Props = $props();

  const values = $derived(valuesOf(fields, { ...usual, ...chosen }));
  const changed = $derived(Object.keys(differences(valuesOf(fields, usual), values)).length);
</script>

<details class="fold">
  <summary>{label} <small>{changed ? `${changed} changed` : usualWords}</small></summary>
  <div class="stack">
    {#each fields as field (field.key)}
      <OptionField
        {field}
        names={[]}
        value={values[field.key]}
        onchange={(value) => (chosen = { ...chosen, [field.key]: value })}
      />
    {/each}
  </div>
</details>
