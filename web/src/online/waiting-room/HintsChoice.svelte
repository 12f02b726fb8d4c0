<script lang="ts">
  let { allowed, onchange }: { allowed: boolean; onchange: (allowed: boolean) => void } = $props();
</script>

<label>
  <input type="checkbox" checked={allowed} onchange={(event) => onchange(event.currentTarget.checked)} />
  <span><b>Allow hints</b><br /><span class="hint">Everyone may ask what Expert would play.</span></span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    line-height: 1.3;
    cursor: pointer;
  }
</style>
