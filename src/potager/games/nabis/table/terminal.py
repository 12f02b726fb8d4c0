"""The table in plain text, for the terminal."""

from collections import Counter
from collections.abc import Sequence

from potager.engine.events import so_many
from potager.engine.presenter import TextScene
from potager.games.nabis.cards.card_types import KINDS, Card
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.moves import cost_words
from potager.games.nabis.rules.prices import price_of
from potager.games.nabis.table.combat_preview import foreseen
from potager.games.nabis.table.faces import face
from potager.games.nabis.table.offers import offered
from potager.games.nabis.table.reasons import unit_words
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
        pool = [unit_words(unit) for unit in board.players[owner].extras.pool]
        below += [f"{names[owner]}’s cards in exile:", *_tallied(side.exile)] if side.exile else []
        below += [f"{names[owner]} can still spend this turn:", *_tallied(pool)] if pool else []
        below += [f"{names[owner]} is spared the next {side.prevents} damage."] * bool(side.prevents)
        below += [f"{names[owner]}: {', '.join(side.rules)}."] * bool(side.rules)
    if seat is not None and board.players[seat].hand:
        below += ["In hand:", *_held(board, seat, sorted(board.players[seat].hand))]
    if seat is not None and (cards := offered(board, seat)):
        below += ["To choose among:", *_held(board, seat, cards)]
    return TextScene([f"Turn {now.turns_taken + 1}: {names[board.turn]}’s."], grid, below)


def _tallied(lines: list[str]) -> list[str]:
    return [f"  {f'{copies}× ' * (copies > 1)}{line}" for line, copies in Counter(lines).items()]


def _line(card: Card, facts: list[str]) -> str:
    text = " ".join(face(card).text.splitlines())
    return f"{card.name} ({', '.join(filter(None, facts))}){text and ': '}{text}"


def _held(board: Board, seat: int, cards: list[int]) -> list[str]:
    lines = []
    for card in map(board.card, cards):
        figures, cost = f"{card.power}/{card.toughness}" * card.fights, price_of(board, seat, card).as_list()
        price = cost_words(card.cost) + f", now {cost_words(cost) or 'free'}" * (cost != card.cost)
        tags = [tag.title() for tag in card.tag_names]
        lines.append(
            _line(card, [KINDS[card.kind].capitalize(), *tags, figures, price, "X any" * card.costs_x])
        )
    return _tallied(lines)


def _permanent(card: Card, permanent: PermanentStatus, now: NabisStatus) -> str:
    attackers = {each.index: each.card for side in now.sides for each in side.garden if each.attacking}
    places = [([seat, each.index], each.card) for seat, side in enumerate(now.sides) for each in side.garden]
    bearers = [name for place, name in places if place == permanent.bearer]
    facts = [
        "/".join(map(str, permanent.figures)) or KINDS[card.kind].capitalize(),
        "tapped" * permanent.tapped,
        "drowsy" * permanent.drowsy,
        f"{permanent.counters} counter{'s' * (permanent.counters > 1)}" * bool(permanent.counters),
        f"{permanent.damage} damage" * bool(permanent.damage),
        *[mark.replace("cant_", "can’t ") for mark in permanent.marks],
        *permanent.gained,
        *[f"lost {word}" for word in permanent.lost],
        *[f"now {word}" for word in permanent.colors + permanent.tags],
        "token" * permanent.token,
        "borrowed" * permanent.borrowed,
        *[f"attached to {name}" for name in bearers],
        *[f"holds {name} in exile" for name in permanent.holds],
        so_many(permanent.charges, "charge") * bool(permanent.charges),
        so_many(permanent.shields, "shield") * bool(permanent.shields),
        f"spared the next {permanent.prevents} damage" * bool(permanent.prevents),
        "misses its next untapping" * permanent.frozen,
        "attacking" * permanent.attacking,
        "" if permanent.blocking is None else f"blocking {attackers[permanent.blocking]}",
        "about to die" * permanent.doomed,
    ]
    return _line(card, facts)
