"""Plays a batch of an arm's deals, and tallies them. This is all that a worker does."""

import threading
from collections import Counter
from itertools import pairwise

from potager.engine.game import State
from potager.engine.playtest import Playtest
from potager.lab.arms import Arm, GameId
from potager.lab.playing import GameRun
from potager.lab.rules import playtest_of
from potager.lab.tally import FASTEST_KEPT, WHOLE, Incident, QuickWin, Tally, key, note

TENTHS = range(1, 10)
_MAX_WINNING_CARDS = 12
_FAIR_LEAD = 10  # In points or HP. It counts for half of the greatest lead.
_LEAD_WEIGHT = 0.25  # In a game's merit, of 0 to 1. The rest is winning.
_USUALLY_DRAWN = 15  # Cards, from the top of a deck.
# A cluster's worker may have several threads, and the bots keep notes between games.
_ONE_AT_A_TIME = threading.Lock()


def play_batch(arm: Arm, batch: int) -> list[Tally]:
    """One tally an edition."""
    tallies = [Tally() for _ in arm.editions]
    play = _contest if arm.candidates else _survey if arm.pool is None else _trial
    with _ONE_AT_A_TIME:
        playtests = [playtest_of(edition.rules) for edition in arm.editions]
        for deal in arm.deals_of(batch):
            results = [
                play(arm, playtest, GameId(deal, edition), tally)
                for edition, (playtest, tally) in enumerate(zip(playtests, tallies, strict=True))
            ]
            for values, tally in zip(results, tallies, strict=True):
                note(tally.sums, values)
                if values is not results[0]:
                    note(
                        tally.changes,
                        {name: values[name] - results[0][name] for name in values.keys() & results[0]},
                    )
    return tallies


def _played(arm: Arm, playtest: Playtest, game: GameId, tally: Tally) -> tuple[GameRun, State] | None:
    tally.games += 1
    run = None
    try:
        run = GameRun(arm, playtest, game)
        state = run.play()
    except Exception as error:
        tally.failed += 1
        tally.failures.append((game, f"{type(error).__name__}: {error}"[:500]))
        return None
    finally:
        if run is not None:
            _note_incidents(run, game, tally)
    if not arm.is_handicapped:
        _note_quick_win(run, state, game, tally)
    return run, state


def _note_incidents(run: GameRun, game: GameId, tally: Tally) -> None:
    if run.lookout is None:
        return
    loops = run.lookout.loops
    for cards, loop in loops.items():
        if not any({*other} < {*cards} for other in loops):
            ended = int(loop.turn == run.outcome.turns - 1)
            tally.note_incident(key("loop", "", *cards), Incident(game, 1, ended, loop.rounds))
    for limit, cards in run.lookout.limits.items():
        tally.note_incident(key("limit", limit, *cards), Incident(game))


def _note_quick_win(run: GameRun, state: State, game: GameId, tally: Tally) -> None:
    """Not a draw, nor an automaton's win. A batch plays its games in order, so a tie is not faster."""
    players, turns = run.playtest.game.players, -(-run.outcome.turns // run.playtest.seats)
    if len(tally.fastest) == FASTEST_KEPT and turns >= tally.fastest[-1].turns:
        return
    winners = state.winners()
    if len({state._side(seat) for seat in winners}) == 1 and winners[0] < players:
        taken = Counter(card for seat, card in run.outcome.every_take if seat in winners)
        cards = [card for card, _ in taken.most_common(_MAX_WINNING_CARDS)]
        deck = run.seating.decks[winners[0]] if run.seating.decks else ""
        tally.note_wins([QuickWin(turns, game, players, cards, deck, run.gifts.get(winners[0], []))])


def _wins(state: State, seats: int) -> list[int]:
    winners = state.winners()
    return [WHOLE // len(winners) if seat in winners else 0 for seat in range(seats)]


def _sides(state: State, seats: int) -> list[int]:
    return [state._side(seat) for seat in range(seats)]


def _by_side(values: list[int], sides: list[int]) -> list[int]:
    totals = [0] * (max(sides) + 1)
    for side, value in zip(sides, values, strict=True):
        totals[side] += value
    return totals


def _survey(arm: Arm, playtest: Playtest, game: GameId, tally: Tally) -> dict[str, int]:
    """A game as the bots would play it, left alone."""
    if not (played := _played(arm, playtest, game, tally)):
        return {}
    run, state = played
    seats, outcome, seating = run.playtest.seats, run.outcome, run.seating
    wins, sides, ending = _wins(state, seats), _sides(state, seats), run.playtest.ending(state)
    side_wins = _by_side(wins, sides)
    values = {"turns": WHOLE * outcome.turns // seats, "stalls": WHOLE * (ending in playtest.stalls)}
    tally.count("turns", -(-outcome.turns // seats))
    tally.sample("longest", game, -outcome.turns)
    for each in playtest.endings:
        values[key("ending", each)] = WHOLE * (each == ending)
    tally.sample(key("ending", ending), game)
    for place in range(len(side_wins)):
        values[key("seat", place)] = won = side_wins[sides[(outcome.first + place) % seats]]
        if won:
            tally.sample(key("seat", place), game)
    if len(side_wins) > 1:
        standings = [_by_side(scores, sides) for scores in [*outcome.standings, state.scores()]]
        values |= _race(standings, side_wins, game, tally)
        if playtest.is_won_on_points:
            level = standings[-2] if outcome.turns % seats and outcome.standings else standings[-1]
            for place in range(len(level)):
                is_top = level[sides[(outcome.first + place) % seats]] == max(level)
                values[key("level seat", place)] = is_top * WHOLE // level.count(max(level))
    if seating.hero is not None:
        values["hero"] = won = side_wins[sides[seating.hero]]
        tally.sample("hero wins" if won else "hero loses", game)
        if seating.decks:
            values[key("hero", seating.decks[seating.hero])] = won
    elif len(set(seating.decks)) == 2:
        for seat, deck in enumerate(seating.decks):
            values[key("deck", deck)] = values[key("pair", deck, seating.decks[1 - seat])] = wins[seat]
            tally.sample(key("deck wins" if wins[seat] else "deck loses", deck), game)
    if arm.hero is None:
        _note_use(run, outcome.offered, wins, game, tally)
    return values


def _race(standings: list[list[int]], wins: list[int], game: GameId, tally: Tally) -> dict[str, int]:
    """How the scores went, by side. A round that ends level leaves the lead where it was."""
    final = sorted(standings[-1], reverse=True)
    leaders = [scores.index(max(scores)) if scores.count(max(scores)) == 1 else None for scores in standings]
    held = [leader for leader in leaders if leader is not None]
    values = {
        "margin": WHOLE * (final[0] - final[1]),
        "top score": WHOLE * final[0],
        "bottom score": WHOLE * final[-1],
        "ties": WHOLE * (max(wins) < sum(wins)),
        "lead changes": WHOLE * sum(one != other for one, other in pairwise(held)),
    }
    tally.count("margin", final[0] - final[1])
    for tenth in TENTHS:
        if (leader := leaders[(len(leaders) - 1) * tenth // 10]) is not None:
            values[key("leader", tenth)] = wins[leader]
    half_way = standings[(len(standings) - 1) // 2]
    gap = max(half_way) - max(score for score, won in zip(half_way, wins, strict=True) if won == max(wins))
    values["comebacks"] = WHOLE * (gap > 0)
    if gap > 0:
        tally.sample("comeback", game, -gap)
    return values


def _note_use(run: GameRun, offered: set[str], wins: list[int], game: GameId, tally: Tally) -> None:
    """Of the games in which a card was there to take, those in which somebody took it."""
    taken = {card for _, card in run.outcome.taken}
    note(tally.sums, {"taken\t" + card: WHOLE * (card in taken) for card in offered})
    # A batch plays its games in order, so the first sample of a thing is the lowest.
    for card in offered - taken:
        tally.samples.setdefault("left\t" + card, (0, game))
    for seat, card in run.outcome.taken:
        tally.samples.setdefault(("won with\t" if wins[seat] else "lost with\t") + card, (0, game))


def _trial(arm: Arm, playtest: Playtest, game: GameId, tally: Tally) -> dict[str, int]:
    """One deal, played twice with two hands exchanged. What a hand gains is put down to each card in it."""
    assert arm.pool is not None
    games = [game, GameId(game.deal, game.edition, True)]
    pair = [played for each in games if (played := _played(arm, playtest, each, tally))]
    if len(pair) < 2:
        return {}
    leads = []
    for (run, state), each in zip(pair, games, strict=True):
        seats = run.playtest.seats
        wins, sides = _wins(state, seats), _sides(state, seats)
        totals = _by_side(wins, sides)
        own, *rival = (totals[sides[seat]] for seat in run.gifts)
        # One seat's gain is also the other's loss, in part, and the exchange counts both twice.
        leads.append((own - rival[0]) * (len(totals) - 1) / (2 * len(totals)) if rival else own)
        given = {card for cards in run.gifts.values() for card in cards}
        if not run.outcome.are_dealt:
            note(
                tally.sums,
                {key("had", card): WHOLE * run.copies_taken(card) for card in run.tried if card in given},
            )
        elif not arm.pool.is_against_nothing:
            _note_use(run, given & run.outcome.offered, wins, each, tally)
    gain = round(leads[0] - leads[1])
    run = pair[0][0]
    first = next(iter(run.gifts.values()))
    return {key("effect", card): gain if card in first else -gain for card in run.tried}


def _contest(arm: Arm, playtest: Playtest, game: GameId, tally: Tally) -> dict[str, int]:
    """One deal, played by each candidate. The hero's lead, from -1 to 1, tells apart those with few games."""
    values, results = {}, []
    for number in range(len(arm.candidates)):
        each = GameId(game.deal, game.edition, candidate=number)
        if not (played := _played(arm, playtest, each, tally)):
            continue
        run, state = played
        seats, seating = run.playtest.seats, run.seating
        assert seating.hero is not None
        sides = _sides(state, seats)
        won, scores = (
            _by_side(_wins(state, seats), sides)[sides[seating.hero]],
            _by_side(state.scores(), sides),
        )
        lead = scores.pop(sides[seating.hero]) - max(scores, default=0)
        results.append(won)
        values[key("wins", number)] = won
        values[key("lead", number)] = lead = WHOLE * lead // (abs(lead) + _FAIR_LEAD)
        values[key("merit", number)] = merit = round(won + _LEAD_WEIGHT * ((lead + WHOLE) / 2 - won))
        if len(arm.candidates) == 1:
            for card, copies in Counter(run.deck_order[:_USUALLY_DRAWN]).items():
                values |= {key("drawn", card): copies, key("drawn merit", card): copies * merit}
        if len(arm.candidates) == 1 and seating.decks:
            values[key("against", seating.decks[1 - seating.hero])] = won
        if won and (len(arm.candidates) == 1 or arm.contrasts):
            values[key("turns to win", number)] = WHOLE * -(-run.outcome.turns // seats)
            tally.sample(key("wins", number), each)
    if len(results) == len(arm.candidates):
        for name, weights in arm.contrasts.items():
            values[name] = sum(weight * won for weight, won in zip(weights, results, strict=True))
    return values
