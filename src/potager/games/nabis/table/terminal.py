"""The table in plain text, for the terminal."""

from collections import Counter
from collections.abc import Sequence

from potager.engine.presenter import TextScene
from potager.games.nabis.cards.card_types import KINDS, Card
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.moves import cost_words
from potager.games.nabis.table.combat_preview import foreseen
from potager.games.nabis.table.faces import face
from potager.games.nabis.table.status_schema import NabisStatus, PermanentStatus


def text_scene(board: Board, seat: int | None, names: Sequence[str]) -> TextScene:
    now = foreseen(board)
    grid = [["Gardener", "HP", "Hand", "Deck", "Compost", "Canna", "Untapped"]]
    below = []
    for owner in (1, 0) if seat != 1 else (0, 1):
        side = now.sides[owner]
        counts = [side.hp, side.hand, side.deck, side.compost]
        grid.append(
            [names[owner], *map(str, counts), cost_words(side.canna), cost_words(side.canna_untapped)]
        )
        garden = board.players[owner].garden
        lines = [_permanent(garden[each.index].card, each, now) for each in side.garden]
        below += [f"{names[owner]}’s Garden:", *_tallied(lines)] if lines else []
    if seat is not None and board.players[seat].hand:
        below += [
            "In hand:",
            *_tallied([_held(board.card(card)) for card in sorted(board.players[seat].hand)]),
        ]
    return TextScene([f"Turn {now.turns_taken + 1}: {names[board.turn]}’s."], grid, below)


def _tallied(lines: list[str]) -> list[str]:
    return [f"  {f'{copies}× ' * (copies > 1)}{line}" for line, copies in Counter(lines).items()]


def _line(card: Card, facts: list[str]) -> str:
    text = " ".join(face(card).text.splitlines())
    return f"{card.name} ({', '.join(filter(None, facts))}){text and ': '}{text}"


def _held(card: Card) -> str:
    figures = f"{card.power}/{card.toughness}" * card.fights
    return _line(card, [KINDS[card.kind].capitalize(), figures, cost_words(card.cost)])


def _permanent(card: Card, permanent: PermanentStatus, now: NabisStatus) -> str:
    attackers = {each.index: each.card for side in now.sides for each in side.garden if each.attacking}
    facts = [
        "/".join(map(str, permanent.figures)) or KINDS[card.kind].capitalize(),
        "tapped" * permanent.tapped,
        "drowsy" * permanent.drowsy,
        f"{permanent.counters} counter{'s' * (permanent.counters > 1)}" * bool(permanent.counters),
        f"{permanent.damage} damage" * bool(permanent.damage),
        *[mark.replace("cant_", "can’t ") for mark in permanent.marks],
        *permanent.keywords,
        "attacking" * permanent.attacking,
        "" if permanent.blocking is None else f"blocking {attackers[permanent.blocking]}",
        "about to die" * permanent.doomed,
    ]
    return _line(card, facts)
