"""The table in plain text, for the terminal."""

from collections.abc import Sequence

from potager.engine.presenter import TextScene
from potager.games.vicious.cards.card_types import PLANT_TITLES, VICIOUS, VICTORY_POINTS, WILD, Card
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.positions.holdings import FACE_DOWN_PILES
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.card_verbs import known_top, searched_by
from potager.games.vicious.rules.extras import LOOSE
from potager.games.vicious.rules.garden import Spot, action_names
from potager.games.vicious.rules.payment import price
from potager.games.vicious.rules.places import COMPOST, PLANT_DECK, RETIRED, SPECIALIST_DECK
from potager.games.vicious.rules.scoring import further_points, score
from potager.games.vicious.table.faces import cost_words, counted, text_of, turning_of
from potager.games.vicious.table.in_force import rules_in_words
from potager.games.vicious.table.zones import titles
from potager.model.board import NO_SEAT


def text_scene(board: Board, seat: int | None, names: Sequence[str]) -> TextScene:
    sizes = [len(board.pile(place)) for place in (PLANT_DECK, COMPOST, SPECIALIST_DECK, RETIRED)]
    above = [
        f"Round {board.round}{'' if board.ends_at == NO_SEAT else ', the last'}. "
        + "Plant deck {}, Compost {}, Specialist deck {}, Retired {}.".format(*sizes)
    ]
    for card in board.offers():
        thorns = " (thorns)" if board.card(card).kind == VICIOUS else ""
        change = (
            price(board, board.card(card)).total - board.card(card).cost.total if board.has_effects else 0
        )
        cost = cost_words(board.card(card).cost) + f" ({change:+} this turn)" * bool(change)
        above.append(f"On offer: {_heading(board.card(card))}{thorns} for {cost}")
    further = [board.options.set.further.title()] if board.options.set.further else []
    grid = [["Gardener", *PLANT_TITLES[:CATEGORIES], *further, "Victory Cards", "Hand", "Score"]]
    grid += [_row(board, owner, names[owner]) for owner in range(board.options.seats)]
    below = []
    if seat is not None:
        garden = board.gardens[seat]
        held = sorted(set(garden.hand))
        plants = [counted(card, garden.copies(card)) for card in held if card <= WILD]
        below.append(f"Plants in hand: {', '.join(plants) or 'none'}")
        for each in [board.card(card) for card in held if card > WILD]:
            heading = f"{garden.copies(each.number)} {_heading(each)} (costs {cost_words(each.cost)})"
            below.append(f"{heading}: {text_of(each, board.options)}")
        below += [
            f"In your garden, {_heading(won)}: {text_of(won, board.options)}"
            for won in [board.card(spot.slot) for spot in garden.victory]
        ]
    if board.has_effects:
        above += _effect_lines(board, names)
        below += [] if seat is None else _own_lines(board, seat)
    return TextScene(above, grid, [line.replace("\n", " ") for line in below])


def _heading(card: Card) -> str:
    """Its name, with any points that its words don't give."""
    is_plain = card.points == (VICTORY_POINTS if card.is_victory else 0) or turning_of(card)
    return card.name if is_plain else f"{card.name}, worth {card.points}"


def _effect_lines(board: Board, names: Sequence[str]) -> list[str]:
    lines = [f"Last event: {board.card(card).name}" for card in board.extras.past_events[-1:]]
    for rule in rules_in_words(board):
        lines.append(f"{rule.card}, on {', '.join(names[seat] for seat in rule.seats)}: {rule.text}")
    for seat, holdings in enumerate(board.extras.holdings):
        for helper in holdings.helpers:
            card, host = (
                board.card(helper.card),
                "" if helper.slot == LOOSE else f" on {board.card(helper.slot).title}",
            )
            lines.append(
                f"Helper of {names[seat]}{host}, {_heading(card)}: {text_of(card, board.options)}".replace(
                    "\n", " "
                )
            )
    return lines


def _own_lines(board: Board, seat: int) -> list[str]:
    goals = [board.card(goal) for goal in board.holdings(seat).goals]
    lines = [f"Your secret goal, {_heading(goal)}: {text_of(goal, board.options)}" for goal in goals]
    for pile in FACE_DOWN_PILES:
        if (top := known_top(board, pile, seat)[::-1]) and searched_by(board, seat) != pile:
            lines.append(f"On top of {board.path(pile).replace('_', ' ')}: {', '.join(titles(board, top))}")
    return lines


def _row(board: Board, seat: int, name: str) -> list[str]:
    garden, teams = board.gardens[seat], board.options.teams
    notes = [f"{seat + 1} {name}"]
    notes += [f"team {seat % teams + 1}"] if teams else []
    notes += ["has the token"] if board.token == seat else []
    notes += [f"can’t {ban}" for ban in action_names(garden.banned)]
    notes += ["skips a turn"] * garden.holdings.skips
    plots = [
        _marked(f"{plot.plants}+{plot.wilds} wild" if plot.wilds else str(plot.plants or "-"), plot)
        for plot in garden.plots
    ]
    if board.options.set.further:
        size = len(garden.holdings.further)
        plots.append(f"{size} ({further_points(board, garden):+})" if size else "-")
    counters = {card: f" ({count})" for card, count in board.extras.counters.items()}
    victory = "\n".join(
        _marked(board.card(won.slot).name + counters.get(won.slot, ""), won) for won in garden.victory
    )
    hand = f"{garden.backs(PLANT_DECK)}P {garden.backs(SPECIALIST_DECK)}S"
    return [
        "\n".join(notes),
        *plots,
        victory,
        f"{len(garden.face_down)} down" if garden.is_fern else hand,
        str(score(board, seat)),
    ]


def _marked(text: str, spot: Spot) -> str:
    return text + " bath" * spot.bird_bath + " poll" * spot.pollinators + " pest" * spot.pestilence
