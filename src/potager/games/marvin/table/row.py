"""Where the Zone's cards lie. One that is taken leaves a gap, so that the rest don't slide under a finger."""


class Row:
    def __init__(self, cards: int, gaps: list[int]) -> None:
        self._filled = [spot not in gaps for spot in range(cards + len(gaps))]

    @property
    def gaps(self) -> list[int]:
        return [spot for spot, filled in enumerate(self._filled) if not filled]

    def spot(self, index: int) -> int:
        return [spot for spot, filled in enumerate(self._filled) if filled][index]

    def take(self, index: int) -> int:
        spot = self.spot(index)
        self._filled[spot] = False
        return spot

    def close_up(self) -> None:
        self._filled = [True] * sum(self._filled)

    def add(self) -> int:
        self.close_up()
        self._filled.append(True)
        return len(self._filled) - 1
