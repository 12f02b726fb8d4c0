"""The ways to sit down to a game: its player counts, and who plays which deck."""

from potager.engine.errors import BadInput
from potager.engine.playtest import Playtest
from potager.lab.arms import Seating
from potager.lab.rules import seated

MAX_DECKS = 24
# A deck that is changed gains or loses some cards by chance, so it is made in this many ways.
_WAYS = 4


def player_counts(playtest: Playtest) -> list[int]:
    """The usual count first. Then, unless it was chosen, each other from two up that the options allow."""
    about, counts = playtest.kit.about, [playtest.game.players]
    if playtest.options.get("players") is None:
        for players in range(max(2, about.least_players), about.most_players + 1):
            if players != counts[0] and allows(playtest, Seating({"players": players})):
                counts.append(players)
    return counts


def allows(playtest: Playtest, seating: Seating) -> bool:
    try:
        seated(playtest, seating.options)
    except BadInput:
        return False
    return True


def deck_names(playtest: Playtest) -> list[str]:
    names = list(playtest.decks())
    if len(names) > MAX_DECKS:
        raise BadInput(
            f"The set has {len(names)} decks, and a study takes {MAX_DECKS}. Choose two with --decks."
        )
    return names


def match_ups(playtest: Playtest) -> list[Seating]:
    """Each deck against each other, from both seats, in an order that is fair wherever it is cut short."""
    names = deck_names(playtest)
    if len(names) < 2:
        return [Seating()]
    return [_duel(playtest, [one, other]) for one, other in _pairs(names, 1)]


def _pairs(names: list[str], least_gap: int) -> list[tuple[str, str]]:
    count = len(names)
    return [(names[at], names[(at + gap) % count]) for gap in range(least_gap, count) for at in range(count)]


def _duel(playtest: Playtest, names: list[str], hero: int | None = None) -> Seating:
    decks = playtest.decks()
    return Seating({"decks": [playtest.deck_option(name, decks[name]) for name in names]}, names, hero)


def with_hero(playtest: Playtest) -> list[Seating]:
    """One seat is singled out, and all else is even."""
    seats = range(playtest.game.players)
    duels = [_duel(playtest, [name, name], seat) for name in deck_names(playtest) for seat in seats]
    return duels or [Seating(hero=seat) for seat in seats]


def with_changed_deck(playtest: Playtest, number: str, value: int | None, names: list[str]) -> list[Seating]:
    """Each deck in turn is changed, and meets the decks as they are from both seats.

    Of two chosen decks, the first is changed.
    """
    decks, found = playtest.decks(), []
    pairs = [(names[0], names[-1])] if playtest.options.get("decks") else _pairs(names, 0)
    for way in range(_WAYS):
        for one, other in pairs:
            cards = (
                decks[one]
                if value is None
                else playtest.deck_with(decks[one], number, value, (way + 0.5) / _WAYS)
            )
            duel = [playtest.deck_option(one, cards), playtest.deck_option(other, decks[other])]
            found += [
                Seating({"decks": duel}, [one, other], 0),
                Seating({"decks": duel[::-1]}, [other, one], 1),
            ]
    return found
