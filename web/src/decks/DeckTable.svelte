<!-- A set's decks, in its gallery. -->
<script lang="ts">
  import { uiOf } from "../games";
  import type { ListedDeck } from "../protocol";
  import Colors from "./Colors.svelte";
  import { sizeOf } from "./saved";

  let { game, decks }: { game: string; decks: ListedDeck[] } = $props();
</script>

<table class="fixed ruled" aria-label="Decks">
  <tbody>
    {#each decks as { name, colors, cards } (name)}
      <tr>
        <th scope="row">
          <bdi>{name}</bdi><br />
          <Colors {colors} Pip={uiOf(game).decks!.Pip} />
          <span class="help">{sizeOf(cards)} cards</span>
        </th>
        <td>
          {Object.entries(cards)
            .map(([card, copies]) => `${copies}\u00a0${card}`)
            .join(" · ")}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    width: clamp(7.5rem, 20vw, 11rem);
  }
</style>
