"""Why a card can't be touched now."""

from potager.abilities.wording import term_text
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, combat, legal, limits, prices, selectors, sources
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.moves import cost_words
from potager.games.nabis.rules.verb import can_choose
from potager.games.nabis.table import touches
from potager.games.nabis.table.offers import offered
from potager.model import stack
from potager.model.abilities import Ability, Frame


def reasons(board: Board, seat: int) -> dict[str, str]:
    """For the Garden phase or a window. The client shows a reason only for a card that is in no choice."""
    player = board.players[seat]
    found: dict[str, str] = {}
    for number in dict.fromkeys(player.hand):
        card = board.card(number)
        found[touches.card_in(b.HAND, seat, card.name)] = _cant_play(board, seat, card)
    for index, permanent in enumerate(player.garden):
        if permanent.card.kind != c.CANNA or permanent.card.abilities or permanent.card.pile < 0:
            found[touches.growing(seat, index)] = _idle(board, permanent)
    return found


def _cant_play(board: Board, seat: int, card: Card) -> str:
    player = board.players[seat]
    if board.phase is not b.GARDEN_PHASE and not card.is_quick:
        if card.marks & c.SLOW:
            return "It is slow, so it waits for your Garden phase."
        return "Only Treatments can be played now. This waits for your Garden phase."
    if player.cards_played >= limits.MAX_CARDS_A_TURN:
        return f"You have played {limits.MAX_CARDS_A_TURN} cards this turn, which is the limit."
    if not legal.may_play(board, seat, card):
        return (
            "You have added a Canna this turn."
            if card.kind == c.CANNA
            else "An ability lets you play only Canna."
        )
    if not legal.can_afford(board, seat, card, int(card.costs_x)):
        return _too_dear(board, seat, prices.price_of(board, seat, card, int(card.costs_x)).as_list())
    if not limits.has_room(player, card):
        return "Your Garden has as many lasting abilities as it can hold."
    for ability in card.abilities:
        if ability.trigger is c.TO_PLAY and not legal.can_pay_to_play(board, card, seat, ability):
            return _unpayable(ability)
    return "It needs a target, and there is none."


def _unpayable(ability: Ability) -> str:
    costs = ability.source.actions or [ability.source.steps[0].verb]
    return f"You can’t pay its cost: {', '.join(map(term_text, costs))}."


def _too_dear(board: Board, seat: int, cost: list[int]) -> str:
    player = board.players[seat]
    ready = cost_words(canna.untapped(player)) or "no Canna"
    if sources.are_needed(board, player, False) and (units := sources.all_units(player, False)):
        ready = ", ".join([f"{units.count(unit)} {unit_words(unit)}" for unit in sorted(set(units))])
    return f"It costs {cost_words(cost)}, and you have {ready} untapped."


def unit_words(unit: int) -> str:
    return " or ".join([word for at, word in enumerate(c.COLORS) if unit >> at & 1]) or "colourless"


def _idle(board: Board, permanent: Permanent) -> str:
    usable = permanent.card.used_abilities
    if board.phase is not b.GARDEN_PHASE:
        return "Its ability is for your Garden phase, outside combat." if usable else ""
    if usable and board.active.abilities_used >= limits.MAX_USES_A_TURN:
        return f"You have used {limits.MAX_USES_A_TURN} abilities this turn, which is the limit."
    if usable and permanent.marks & c.SILENCED:
        return "It has lost its abilities."
    for ability in usable:
        if legal.is_ready(permanent, ability):
            frame = Frame(permanent.seat, permanent.number, permanent.serial, ability, 0)
            if not stack.can_pay_actions(board, frame):
                return _unpayable(ability)
            if not legal.would_act(board, permanent, ability):
                return "Using it would do nothing now."
            return _too_dear(board, permanent.seat, ability.costs[0].as_list())
    if permanent.fights:
        return cant_attack(board, permanent)
    if not usable and (permanent.card.mana or permanent.card.kind == c.CANNA):
        return "It is tapped when you pay for something."
    return "It has been used all it can be this turn." if usable else "It works by itself."


def cant_attack(board: Board, permanent: Permanent) -> str:
    if not permanent.fights:
        return "It has no power and toughness, so it never fights."
    if permanent.marks & c.DEFENDER:
        return "It has defender, so it can’t attack."
    if permanent.is_sleepy:
        return "It is drowsy until your next turn. It can block, but not attack."
    if permanent.tapped:
        return "It is tapped until your next turn."
    return "It can’t attack now." if permanent.marks & c.CANT_ATTACK else "There is one attack a turn."


def cant_block(board: Board, permanent: Permanent) -> str:
    if permanent.seat == board.turn:
        return _evasion(permanent) if permanent.attacking else "It is not attacking."
    if not permanent.fights:
        return "It has no power and toughness, so it never fights."
    if permanent.tapped:
        return "It is tapped, so it can’t block."
    if permanent.card.kind == c.PEST and not board.options.pests_block:
        return "Pests don’t block at this table."
    if permanent.blocking:
        return "It is blocking already."
    for attacker in board.active.actors if combat.can_block(board, permanent) else []:
        if combat.can_be_blocked(attacker) and not combat.can_meet(attacker, permanent):
            return f"It can’t block {attacker.card.name}. {_evasion(attacker, 'That')}"
    return "An ability stops it from blocking."


def _evasion(attacker: Permanent, subject: str = "It") -> str:
    if attacker.marks & c.UNBLOCKABLE:
        return f"{subject} can’t be blocked."
    found = [word for word, mark in c.KEYWORDS.items() if attacker.marks & mark & c.EVASION & ~c.RESTRICTED]
    if found == ["flying"] and not attacker.marks & c.RESTRICTED:
        return f"{subject} has flying, so only fighters with flying or reach can block it."
    return f"{subject} has {' and '.join(found)}." if found else "An ability keeps the two apart."


def cant_choose(board: Board, seat: int) -> dict[str, str]:
    """For the step that is asking."""
    frame, step = board.frames[-1], board.frames[-1].step
    source = board.card(frame.card)
    found = {
        touches.offered(seat, name): f"{source.name} can’t choose this."
        for name in board.named(offered(board, seat))
    }
    for permanent in board.permanents() if step.is_aimed else []:
        why = f"{source.name} can’t be aimed at this."
        if frame.excludes(permanent.serial):
            why = "It has been chosen already."
        elif not selectors.can_be_chosen(permanent, source.colors, seat):
            wards = c.SHROUD | c.HEXPROOF * (permanent.seat != seat) | source.colors << c.FIRST_PROTECTION
            word = next(word for word, mark in c.KEYWORDS.items() if permanent.marks & mark & wards)
            why = f"It has {word}, so {source.name} can’t choose it."
        elif not can_choose(board, frame, permanent):
            why = f"It has ward {permanent.extras.toll}, which you can’t pay."
        found[touches.growing(permanent.seat, permanent.place)] = why
    return found
