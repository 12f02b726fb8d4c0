"""Counts the taps that a turn takes on a phone, for a person who plays as Normal does, against Normal.

    python benchmarks/taps.py --games 100

Prints one line of JSON a game. Taps are for each turn of one's own, and include those made in the other's.
`on` says what they went on, and `taps` is their sum, then the ends of its 95% interval.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

import potager
from potager.bots.hints import plan
from potager.engine.game import Json
from potager.engine.presenter import CardFace, Choice, Presenter, Prompt, button
from potager.games import GAMES, kit

PERSON = 0
NAMES = ["Ada", "Bo"]


def touches(prompt: Prompt, choice: Choice) -> int:
    """As the page's `Gesture` joins them."""
    if prompt.gather:
        changed = (Counter(choice.picks) - Counter(prompt.choices[0].picks)).total()
        if prompt.routine:  # It is made unasked, so a change begins with "Pay another way".
            return 0 if choice is prompt.choices[0] else 2 + changed
        return 1 + changed
    for depth, thing in enumerate(choice.picks, 1):
        alike = [each for each in prompt.choices if each.picks[:depth] == choice.picks[:depth]]
        if len(alike) == 1 and not thing.startswith(button("")):
            return depth
    return len(choice.picks)


def draft_touches(presenter: Presenter, draft: Choice) -> int:
    """Each card, or the one button that names them all, and then the confirmation."""
    first = presenter.prompt(NAMES)
    at_once = [touches(first, each) for each in first.choices if each.draft == draft.draft]
    return min([len(draft.picks), *at_once]) + 1


def opens_first(presenter: Presenter, choice: Choice, faces: dict[str, CardFace]) -> bool:
    """A phone shows a NABIS hand without its text, so a card with new text opens before it is played."""
    zone, _, name = choice.picks[0].partition(":")
    if zone != f"hand/{PERSON}" or faces[name].kind == "nabis-canna" or not faces[name].text:
        return False
    growing = [permanent.card for permanent in presenter.status().sides[PERSON].garden]
    return name not in growing + presenter.zones()[f"compost/{PERSON}"]


def taps_in_game(name: str, seed: int) -> Iterator[tuple[str, int]]:
    """The first word of each choice, and its taps. A turn's beginning is a "turn" of none."""
    game_kit, game, bot = kit(name), potager.load(name, players=2), potager.bot("normal", seed=seed)
    presenter, faces = game_kit.presenter(game.new(seed)), {card.name: card for card in game_kit.cards(game)}
    state, events = presenter.state, presenter.opening()
    while not state.is_over:
        yield from [("turn", 0) for event in events if event.opens_turn and event.actor == PERSON]
        view, window = state.view(state.to_move), presenter.window()
        if state.to_move != PERSON or (window and not window.can_act):
            events = presenter.play(bot.choose(game, view))
            continue
        events = []
        for moves in plan(game_kit, game, view, lambda view: bot.choose(game, view)):
            if draft := presenter.drafted(moves):
                yield draft.label.split()[0], draft_touches(presenter, draft)
            else:
                prompt = presenter.prompt(NAMES)
                ways = [each for each in prompt.choices if each.moves == moves]
                taps = min(touches(prompt, each) for each in ways)
                yield (
                    ways[0].label.split()[0],
                    taps + (name == "nabis" and opens_first(presenter, ways[0], faces)),
                )
            events += [event for text in moves for event in presenter.play(state.parse_move(text))]


def measure(name: str, seeds: range) -> Json:
    spent, turns, rates = Counter[str](), 0, []
    for seed in seeds:
        made = list(taps_in_game(name, seed))
        own_turns = sum(word == "turn" for word, _ in made)
        for word, taps in made:
            spent[word] += taps
        turns += own_turns
        rates.append((sum(taps for _, taps in made), own_turns))
    mean = spent.total() / turns
    error = 1.96 * stdev(taps - mean * own for taps, own in rates) / fmean(own for _, own in rates)
    error /= len(rates) ** 0.5
    on = {word: round(taps / turns, 2) for word, taps in spent.most_common() if taps}
    return {"game": name, "taps": [round(each, 2) for each in (mean, mean - error, mean + error)], "on": on}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--game", choices=list(GAMES), help="only this one")
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be at least 2")
    for name in [given.game] if given.game else GAMES:
        print(json.dumps(measure(name, range(given.seed, given.seed + given.games))), flush=True)


if __name__ == "__main__":
    main()
