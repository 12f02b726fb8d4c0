<script lang="ts">
  let { message = "Laying the table…" }: { message?: string } = $props();
</script>

<main><h1>{message}</h1></main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    padding: 1rem;
    background: var(--leaf-deep);
    color: var(--cream);
  }
  h1 {
    font-size: 1.3rem;
  }
</style>
