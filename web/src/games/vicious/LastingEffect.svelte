<!-- An effect that outlasts the card that set it. -->
<script lang="ts">
  import { plural } from "../../lib/words";
  import type { RuleStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Label from "./Label.svelte";

  let { rule }: { rule: RuleStatus } = $props();

  const table = getTable();
  const thing = $derived(`lasting:${rule.card}`);
  const turns = $derived(rule.turns_left && plural(rule.turns_left, "turn"));
  const span = $derived(
    rule.has_begun
      ? turns
        ? `It has ${turns} to run, with this one.`
        : "It is in force."
      : "It has yet to begin.",
  );
</script>

<Label
  card={table.model.card(rule.card)}
  {thing}
  wordy
  label="{rule.card}: {rule.text} {span}"
  words={rule.text.replace(/\.$/, "")}
  onclick={() => table.read(thing, rule.card, `${rule.text} ${span}`)}
>
  {#if turns || !rule.has_begun}<b class="pill">{rule.has_begun ? turns : "soon"}</b>{/if}
</Label>
