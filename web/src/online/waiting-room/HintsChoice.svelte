<script lang="ts">
  let { allowed, onchange }: { allowed: boolean; onchange: (allowed: boolean) => void } = $props();
</script>

<label class="tick">
  <input type="checkbox" checked={allowed} onchange={(event) => onchange(event.currentTarget.checked)} />
  <span><b>Allow hints</b><small>Everyone may ask what Expert would play.</small></span>
</label>
