<!-- An avatar, with a mark for whether its person is connected. The words are for whoever labels it. -->
<script lang="ts" module>
  export const PRESENCE_WORDS = { here: "connected", gone: "not connected", covered: "a bot is playing" };
  export type Presence = keyof typeof PRESENCE_WORDS;
</script>

<script lang="ts">
  import Avatar from "../../lib/Avatar.svelte";
  import Glyph from "../../lib/Glyph.svelte";

  let { name, seat, presence }: { name: string; seat: number; presence: Presence | null } = $props();
</script>

<span class={["portrait", presence]} title={presence && `${name}: ${PRESENCE_WORDS[presence]}`}>
  <Avatar {name} {seat} />
  {#if presence}
    <span class="disc mark">
      {#if presence !== "here"}<Glyph name={presence === "gone" ? "moon" : "bot"} />{/if}
    </span>
  {/if}
</span>

<style>
  .portrait {
    position: relative;
    display: block;
    flex: none;
    width: fit-content;
  }
  .gone > :global(img) {
    filter: grayscale(1);
    opacity: 0.6;
  }
  .mark {
    --disc: max(14px, var(--avatar, 2.5rem) * 0.42);
    position: absolute;
    right: -2px;
    bottom: -2px;
    border: 1.5px solid var(--card);
    background: var(--card-ink);
    color: var(--card);
    font-size: calc(var(--disc) * 0.55);
  }
  .here .mark {
    --disc: max(10px, var(--avatar, 2.5rem) * 0.3);
    right: -1px;
    bottom: -1px;
    background: var(--connected);
    box-shadow: 0 0 0 1px var(--primary-edge);
  }
  .covered .mark {
    background: var(--info);
  }
</style>
