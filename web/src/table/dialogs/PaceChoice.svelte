<script lang="ts">
  import Segments from "../../lib/Segments.svelte";
  import { pace, PACES, setPace } from "../state/pace.svelte";

  let { help }: { help: string } = $props();
</script>

<Segments
  label="Pace"
  {help}
  choices={PACES}
  value={pace.factor}
  onchange={(value) => setPace(value as number)}
/>
