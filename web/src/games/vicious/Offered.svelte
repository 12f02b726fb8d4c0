<!-- The cards that a sheet's card lets you choose among, when they are not laid out on the table. -->
<script lang="ts">
  import type { CardFace, ViciousStatus } from "../../protocol";
  import Tray from "../../table/board/Tray.svelte";
  import { getTable } from "../../table/context.svelte";
  import { describe } from "./words";

  const SEEN = "seen";
  const PILES = { [SEEN]: "You are looking at", compost: "In the Compost", retired: "In the Retired Pile" };

  const { model, gesture, names } = getTable();
  const titles: Record<string, string> = {
    ...PILES,
    ...Object.fromEntries(names.map((name, seat) => [`known/${seat}`, `In ${name}’s hand`])),
  };

  const isLit = (zone: string, card: CardFace) => gesture.lit.includes(`${zone}:${card.group}`);
  /** Each kind once. What is being looked at is all shown, and of a pile only what can be chosen. */
  function kindsIn(from: string) {
    const cards = model.cardsIn(from).filter((card) => from === SEEN || isLit(from, card));
    const litFirst = cards.toSorted((one, other) => +isLit(from, other) - +isLit(from, one));
    return [...new Set(litFirst.map(({ group }) => group))].map((group) => {
      const alike = cards.filter((card) => card.group === group);
      return { card: alike[0], from, copies: alike.length };
    });
  }

  const isAsking = $derived((model.status as ViciousStatus).effects?.resolving);
  const cards = $derived(isAsking ? Object.keys(titles).flatMap(kindsIn) : []);
  const sources = $derived(new Set(cards.map(({ from }) => from)));
</script>

<Tray {cards} title={sources.size === 1 ? titles[cards[0].from] : undefined} {describe} />
