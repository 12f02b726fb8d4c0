"""The greedy bot's play once hundreds of cards are out, when trying each move on a copy would be too slow.

It goes by what is printed on the cards, and looks through no deck or Compost, so that a game takes time in
proportion to its decks.
"""

from typing import Final

from potager.games.nabis.bot import blocks, targeting
from potager.games.nabis.bot.card_values import Traits, ability_value, body
from potager.games.nabis.bot.lineup import Fighter
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import combat, legal
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.gardener_verbs import Draw, Mill
from potager.games.nabis.rules.pile_verbs import Find
from potager.model.abilities import Ability
from potager.model.selectors import Scope

# Two decks of 60 reach neither.
_MAX_IN_GARDENS: Final = 120  # Plain Canna apart.
_MAX_OUT_OF_DECKS: Final = 400
# The rules go through a Garden at every decision, so the bot stops at so many Canna, and so many other cards.
_FULL: Final = 100
_TURNS_SPARED: Final = 5  # It keeps the cards and the HP to last so long.


def is_crowded(board: Board) -> bool:
    in_gardens = out = 0
    for player in board.players:
        in_gardens += len(player.actors)
        out += len(player.garden) + len(player.hand) + len(player.compost)
    return in_gardens > _MAX_IN_GARDENS or out > _MAX_OUT_OF_DECKS


def best_move(board: Board, moves: list[int], traits: list[Traits]) -> int:
    """Where nothing is worth doing it is the last: to pass, to attack as declared, or to end the turn."""
    seat, phase = legal.to_move(board), board.phase
    if board.frames:
        return (
            m.CHOOSE_OPPONENT if m.CHOOSE_OPPONENT in moves else targeting.shortlist(board, moves, traits)[0]
        )
    if phase is b.DISCARDING:
        return targeting.least_missed(board, seat, moves, traits)
    if phase is b.DECLARING_BLOCKERS:
        return _blocker(board, moves, traits)
    if phase is b.REDRAWING:
        return m.KEEP
    best, most = moves[-1], 0.0
    for move in moves:
        value = _value(board, seat, move, traits)
        if value > most:
            best, most = move, value
    return _attacker(board, moves) if best == moves[-1] and not phase.is_window else best


def _value(board: Board, seat: int, move: int, traits: list[Traits]) -> float:
    player, move_type = board.players[seat], m.type_of(move)
    if move_type == m.USE:
        ability = m.permanent_of(board, seat, move).card.abilities[m.ability_of(move)]
        return ability_value(ability) if _can_afford(board, seat, [ability], 0, 0) else 0.0
    if move_type != m.PLAY:
        return 0.0
    card, own = board.card(m.index_of(move)), traits[m.index_of(move)]
    if own.burn >= board.players[1 - seat].hp:
        return 1000.0
    if card.kind == c.TREATMENT:
        is_due = board.phase == (b.AFTER_BLOCKERS if own.is_trick or own.is_ambush else b.GARDEN_PHASE)
    elif card.kind == c.CANNA and not card.abilities:
        is_due = len(player.garden) - len(player.actors) < _FULL
    else:
        is_due = len(player.actors) < _FULL
    if not is_due:
        return 0.0
    set_off = [ability for ability in card.abilities if ability.trigger is c.ON_PLAY]
    deck_drain, hp_drain = own.deck_drain, own.hp_drain
    for permanent in player.actors:
        deck_drain += traits[permanent.number].deck_drain if own.deck_drain else 0
        hp_drain += traits[permanent.number].hp_drain if own.hp_drain else 0
        if permanent.card.has(c.WHEN_PLAYING):
            set_off += [each for each in permanent.card.abilities if each.trigger is c.WHEN_PLAYING]
    if not _can_afford(board, seat, set_off, _TURNS_SPARED * deck_drain, _TURNS_SPARED * hp_drain):
        return 0.0
    figures = body(card.power, card.toughness) if card.fights else 100.0 if card.kind == c.CANNA else 0.0
    return figures + own.lasting + own.once[c.ON_PLAY.number]


def _can_afford(board: Board, seat: int, abilities: list[Ability], cards: int, hp: int) -> bool:
    """Whether a player can spare what these take from their own deck and HP, and so much more."""
    for ability in abilities:
        for step in ability.steps:
            if isinstance(step.verb, (Draw, Mill, Find)):
                cards += step.amount(board, seat, 0)
            elif step.scope in (Scope.YOU, Scope.ALL_PLAYERS):
                hp += step.amount(board, seat, 0)
    player = board.players[seat]
    return (cards == 0 or cards + _TURNS_SPARED <= len(player.deck)) and hp < player.hp


def _attacker(board: Board, moves: list[int]) -> int:
    """Those that can't be blocked always go. The rest go all together or not at all."""
    able = [move for move in moves if m.type_of(move) == m.ATTACK_WITH]
    able = [move for move in able if m.permanent_of(board, board.turn, move).power > 0]
    if not able:
        return moves[-1]
    if _has_gone_all_out(board) or _should_go_all_out(board):
        return able[0]
    for move in able:
        if _sneaks(m.permanent_of(board, board.turn, move)):
            return move
    return moves[-1]


def _sneaks(permanent: Permanent) -> bool:
    return permanent.marks & c.UNBLOCKABLE != 0


def _has_gone_all_out(board: Board) -> bool:
    return any(permanent.attacking and not _sneaks(permanent) for permanent in board.active.actors)


def _should_go_all_out(board: Board) -> bool:
    """If that wins against any blocks, or gets damage through and can't be answered by a win."""
    powers: list[int] = []
    sure = blockers = answer = 0
    for permanent in board.active.actors:
        if permanent.power > 0 and (
            permanent.attacking or (permanent.place >= board.cursor and combat.can_attack(permanent))
        ):
            if _sneaks(permanent):
                sure += permanent.power
            else:
                powers.append(permanent.power)
    for permanent in board.defender.actors:
        blockers += int(combat.can_block(board, permanent))
        answer += max(0, permanent.power) if not permanent.marks & c.CANT_ATTACK else 0
    through = sum(sorted(powers)[: max(0, len(powers) - blockers)])
    return sure + through >= board.defender.hp or (through > 0 and answer < board.active.hp)


def _blocker(board: Board, moves: list[int], traits: list[Traits]) -> int:
    """The best block for this attacker alone. A blocker is given up only if the attack would win."""
    coming = 0
    for permanent in board.active.actors:
        coming += max(0, permanent.power) if permanent.attacking and not permanent.blocked else 0
    permanent = board.active.garden[board.cursor]
    if permanent.power <= 0 or board.combat_prevented:
        return m.NO_BLOCK
    attacker = Fighter(permanent, traits[permanent.number], False)
    best, most = m.NO_BLOCK, -1e9 if coming >= board.defender.hp else -1e-9
    for move in moves[:-1]:
        blocker = m.permanent_of(board, 1 - board.turn, move)
        gain = blocks.exchange(attacker, Fighter(blocker, traits[blocker.number], False))
        if gain > most:
            best, most = move, gain
    return best
