"""The cards in the middle of the table. Each pile has its top card last."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.rules import places as p


@final
@mypyc_attr(acyclic=True)
class Piles:
    def __init__(
        self,
        plant_deck: list[i64],
        specialist_deck: list[i64],
        compost: list[i64],
        retired: list[i64],
        in_play: list[i64],
        first: list[i64],
        second: list[i64],
    ) -> None:
        self.plant_deck: Final = plant_deck
        self.specialist_deck: Final = specialist_deck
        self.compost: Final = compost
        self.retired: Final = retired
        self.in_play: Final = in_play
        self.first: Final = first  # Of Victory Cards.
        self.second: Final = second

    def copy(self, shares_decks: bool) -> "Piles":
        return Piles(
            self.plant_deck if shares_decks else self.plant_deck.copy(),
            self.specialist_deck if shares_decks else self.specialist_deck.copy(),
            self.compost.copy(),
            self.retired.copy(),
            self.in_play.copy(),
            self.first.copy(),
            self.second.copy(),
        )

    def at(self, place: i64) -> list[i64]:
        if place <= p.SPECIALIST_DECK:
            return self.plant_deck if place == p.PLANT_DECK else self.specialist_deck
        if place <= p.RETIRED:
            return self.compost if place == p.COMPOST else self.retired
        if place == p.IN_PLAY:
            return self.in_play
        return self.first if place == p.FIRST_PILE else self.second
