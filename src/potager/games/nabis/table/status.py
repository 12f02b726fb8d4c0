"""The public facts that the table shows."""

from typing import Any, Final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions.fields import PERMANENT, PLAYER, mark_names
from potager.games.nabis.rules import canna, prices, twins
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.gardener_rules import is_under
from potager.games.nabis.table.status_schema import NabisStatus, PermanentStatus, SideStatus
from potager.model.abilities import NOT_BEGUN
from potager.model.fields import Context
from potager.model.selectors import Scope
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR

_SIDE: Final = Summary(SideStatus, PLAYER, "garden")
_PERMANENT: Final = Summary(PermanentStatus, PERMANENT, "drowsy", "marks", "blocking", "token")


def status(board: Board) -> NabisStatus:
    return NabisStatus(
        turn=None if board.is_over else board.turn,
        turns_taken=board.turns_taken,
        phase=board.phase.name,
        combat_prevented=board.combat_prevented,
        sides=[_side(board, seat) for seat in (0, 1)],
    )


def _side(board: Board, seat: int) -> SideStatus:
    player, context = board.players[seat], Context(board, SPECTATOR, seat)
    total, garden = [0] * c.ANY_COLOR, []
    firsts: dict[tuple[int, ...], int] = {}
    attackers = {each.serial: each.place for each in board.active.actors if each.attacking}
    for index, permanent in enumerate(player.garden):
        card = permanent.card
        if card.kind == c.CANNA:
            if card.pile >= 0:
                total[card.pile] += 1
            is_notable = (
                card.is_rich or permanent.fights or permanent.has_extras or permanent.extras.attachments > 0
            )
            if not (card.abilities or is_notable or permanent.extras.mana or _is_a_target(board, permanent)):
                continue
        first = firsts.setdefault(twins.likeness(board, permanent), index)
        shown: dict[str, Any] = {
            "index": index,
            "card": card.name,
            "twin": None if first == index else first,
            "drowsy": permanent.is_sleepy,
            "figures": [permanent.power, permanent.toughness] if permanent.fights else [],
            "marks": mark_names(permanent.marks) if permanent.marks else [],
            "blocking": attackers.get(permanent.blocking),
        }
        if board.is_rich:
            shown |= _more(board, permanent)
        garden.append(_PERMANENT.of(permanent, context, shown))
    others: dict[str, Any] = {
        "hp_after": player.hp,
        "compost_top": board.card(player.compost[-1]).name if player.compost else None,
        "canna": total,
        "canna_untapped": canna.untapped(player),
        "garden": garden,
    }
    if board.is_rich:
        others["costs"] = _changed_costs(board, seat)
        others["rules"] = [word for word, rule in c.GARDENER_RULES.items() if is_under(board, seat, rule)]
    if player.has_extras:
        pool = [_colors(unit) for unit in player.extras.pool]
        others |= {
            "exile": board.named(player.extras.exile),
            "pool": pool,
            "prevents": player.extras.prevents,
        }
    return _SIDE.of(player, context, others)


def _more(board: Board, permanent: Permanent) -> dict[str, Any]:
    extras, bearer = permanent.extras, board.find(permanent.extras.bearer)
    return {
        "keywords": _keywords(permanent.marks),
        "gained": _keywords(permanent.marks & ~permanent.card.marks),
        "lost": _keywords(permanent.card.marks & ~permanent.marks),
        "token": permanent.is_token,
        "borrowed": permanent.owner != permanent.seat,
        "bearer": [] if bearer is None else [bearer.seat, bearer.place],
        "holds": board.named([each >> 1 for each in extras.holds]),
        "charges": extras.charges,
        "shields": extras.shields,
        "prevents": extras.prevents,
        "toll": extras.toll,
        "colors": _colors(permanent.colors) if permanent.colors != permanent.card.colors else [],
        "tags": [tag.title() for tag in extras.tag_names],
        "frozen": extras.frozen,
    }


def _colors(colors: int) -> list[str]:
    return [word for at, word in enumerate(c.COLORS) if colors >> at & 1]


def _keywords(marks: int) -> list[str]:
    return [word for word, mark in c.KEYWORDS.items() if marks & mark] if marks else []


def _changed_costs(board: Board, seat: int) -> dict[str, dict[str, int]]:
    """Deck lists are public, so this tells nothing while it takes the deck and the hand together."""
    player, found = board.players[seat], {}
    for card in map(board.card, sorted({*player.deck, *player.hand})):
        parts = zip([*c.COLORS, "any"], prices.price_of(board, seat, card).as_list(), card.cost, strict=True)
        if changed := {color: now for color, now, printed in parts if now != printed}:
            found[card.name] = changed
    return found


def _is_a_target(board: Board, permanent: Permanent) -> bool:
    if not board.frames or board.frames[-1].at == NOT_BEGUN:
        return False
    step = board.frames[-1].step
    if step.other is not None and board.frames[-1].left:
        return step.other.admits(permanent.tags, permanent)
    return step.scope is Scope.CHOSEN and step.selector.admits(permanent.tags, permanent)
