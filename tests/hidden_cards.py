"""Where each game's positions and views keep their hidden cards."""

from collections import Counter


class ViciousSecrets:
    """Where a position or view of Vicious Gardens keeps its hidden cards."""

    @staticmethod
    def hands(data):
        return [gardener["hand"] for gardener in data["gardeners"]]

    hidden = hands

    @staticmethod
    def redeal(position, view, chooser):
        """Shuffle, in the position, all the cards that the view doesn't name."""
        for pile in position["victory_piles"]:
            pile[1:] = chooser.sample(pile[1:], len(pile[1:]))
        position.update(seed=0, chance=None)
        decks = {True: position["plant_deck"], False: position["specialist_deck"]}
        for deck in decks.values():
            chooser.shuffle(deck)
        for seat, (real, seen) in enumerate(zip(position["gardeners"], view["gardeners"], strict=True)):
            # A purchase under way may rest on a discount in the buyer's hand.
            if seat == position["turn"] and position["pending"]["step"] == "buying":
                continue
            for card in (Counter(real["hand"]) - Counter(seen["hand"])).elements():
                deck = decks[card.islower()]
                deck.append(card)
                real["hand"].remove(card)
                real["hand"].append(deck.pop(0))


class MarvinSecrets:
    """Hands are face up. What is hidden is the order of decks, and which cards stayed in the box."""

    @staticmethod
    def hands(data):
        return [player["hand"] for player in data["players"]]

    @staticmethod
    def hidden(position):
        return [position["garden_deck"], *(player["deck"] for player in position["players"])]

    @staticmethod
    def redeal(position, view, chooser):
        position.update(seed=0, chance=None)
        for player in position["players"]:
            rest = player["deck"][player["known_top"] :]
            player["deck"][player["known_top"] :] = chooser.sample(rest, len(rest))
        known = view["scouted"] is not None
        rest = [name if name == "Golden Gnome" else "Honey Pot" for name in position["garden_deck"][known:]]
        position["garden_deck"][known:] = chooser.sample(rest, len(rest))


class NabisSecrets:
    @staticmethod
    def hands(data):
        return [player["hand"] for player in data["players"]]

    @staticmethod
    def hidden(position):
        return [player[pile] for player in position["players"] for pile in ("hand", "deck")]

    @staticmethod
    def redeal(position, view, chooser):
        position.update(seed=0, chance=None)
        for real, seen in zip(position["players"], view["players"], strict=True):
            rest = chooser.sample(seen["unseen"], len(seen["unseen"]))
            real["deck"], real["hand"] = rest[: seen["deck"]], seen["hand"] + rest[seen["deck"] :]


class NibblersSecrets:
    """Pests are hidden among pests, and tools among tools."""

    @staticmethod
    def hands(data):
        """A seat's hand and burrow, as far as they are known."""
        held = {}
        for zone, cards in data["zones"].items():
            if "/" in zone:
                known = [entry["card"] for entry in data.get("known", {}).get(zone, [])]
                held.setdefault(zone.partition("/")[2], []).extend(
                    cards if isinstance(cards, list) else known
                )
        return list(held.values())

    @staticmethod
    def hidden(position):
        return position["zones"]

    @staticmethod
    def redeal(position, view, chooser):
        """What other seats know would no longer be true, and must not show in the view either."""
        seat, zones, places = view["seat"], position["zones"], {}
        position["chance"] = "0"
        position["known"] = {
            zone: [entry for entry in entries if "seats" not in entry or seat in entry["seats"]]
            for zone, entries in position.get("known", {}).items()
        }
        for zone, cards in zones.items():
            if isinstance(view["zones"][zone], int):
                known, free = view.get("known", {}).get(zone, []), list(range(len(cards)))
                for entry in sorted(known, key=lambda entry: "place" not in entry):
                    free.remove(entry.get("place", next(at for at in free if cards[at] == entry["card"])))
                is_pests = zone.startswith(("hedge", "burrow"))
                places.setdefault(is_pests, []).extend((zone, at) for at in free)
        for free in places.values():
            cards = [zones[zone][at] for zone, at in free]
            for (zone, at), card in zip(free, chooser.sample(cards, len(cards)), strict=True):
                zones[zone][at] = card


SECRETS = {
    "nibblers": NibblersSecrets,
    "vicious": ViciousSecrets,
    "marvin": MarvinSecrets,
    "nabis": NabisSecrets,
}
