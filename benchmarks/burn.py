"""Searches for a NABIS deck that beats the built-in six by going straight for the opponent's HP.

    python -m benchmarks.burn --games 60000
    python -m benchmarks.burn --deck my-deck.txt --styles face,greedy,search

A deck is any number of copies of the cards in `pool`, with 12 to 28 Canna, and is played in one of the styles
of burn_styles.py. It meets each of the six, played by greedy, going first and second in turn. The best that
the search finds are measured again on fresh deals. Each gets a line of JSON, with its 95% Wilson interval.
"""

import argparse
import json
import random
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from pathlib import Path

import potager
from benchmarks.burn_styles import GREEDY, STYLES, Style, hurts_opponent
from potager.engine.game import Game
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.cards.decks import MIN_CARDS
from potager.games.nabis.game import Nabis, NabisState
from potager.games.nabis.rules.garden_verbs import Boost, ForbidBlock, PutCounters, Sneak, Wake
from potager.games.nabis.rules.gardener_verbs import Draw
from potager.games.nabis.rules.options import Options
from potager.lab.figures import wilson_interval
from potager.lab.matches import deal_seed

CHEAP = 2
MIN_CANNA, MAX_CANNA = 12, 28
ROUND = 12  # Games: each of the six decks, from both seats.
ROUNDS_PLAYED = (2, 4, 10, 25)  # The rounds that a deck has played after each.
PARENTS = 4
CHILDREN = 27
COLORS = [*c.COLORS, *map("+".join, combinations(c.COLORS, 2))]
_FOR_RACING = (Boost, PutCounters, Draw, ForbidBlock)


@dataclass(frozen=True)
class Entry:
    """A deck's cards other than Canna, and how it is played."""

    spells: tuple[tuple[int, int], ...]
    style: str


@dataclass
class Score:
    games: int = 0
    wins: float = 0.0
    turns: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def low(self) -> float:
        return wilson_interval(self.wins, self.games)[0]


def pool(cards: list[Card]) -> list[int]:
    """Whatever damages the opponent, sneaks or wakes, cheap fighters, and other cards that pump or draw."""

    def suits(card: Card) -> bool:
        verbs = {type(step.verb) for ability in card.abilities for step in ability.steps}
        helps = card.total_cost <= CHEAP if card.fights else not verbs.isdisjoint(_FOR_RACING)
        return helps or hurts_opponent(card) or Sneak in verbs or Wake in verbs

    return [number for number, card in enumerate(cards) if card.kind != c.CANNA and suits(card)]


def deck_list(cards: list[Card], entry: Entry) -> dict[str, int]:
    """Canna fills the deck, in proportion to the colours of its costs."""
    needs = [sum(cards[number].cost[color] * count for number, count in entry.spells) for color in range(4)]
    canna = [0] * len(needs)
    for _ in range(MIN_CARDS - sum(count for _, count in entry.spells)):
        canna[max(range(len(needs)), key=lambda color: needs[color] / (canna[color] + 0.5))] += 1
    listed = {name: count for name, count in zip(c.BASIC_CANNA, canna, strict=True) if count}
    return listed | {cards[number].name: count for number, count in entry.spells}


def play(cards: CardSet, deck: object, style: Style, seed: int, score: Score, rounds: int) -> Score:
    """Brings the score up to so many rounds."""
    games: list[Game] = [
        Nabis(Options({"decks": [deck, rival.name], "first": first}, cards))
        for rival in cards.decks
        for first in (0, 1)
    ]
    for number in range(score.games, rounds * len(games)):
        game = games[number % len(games)]
        state = game.new(deal_seed(seed, number))
        assert isinstance(state, NabisState)
        while not state.is_over:
            state.apply((GREEDY if state.to_move else style).choose(game, state))
        winners = state.winners()
        score.games += 1
        score.wins += (0 in winners) / len(winners)
        score.turns += state._turn + 1
    return score


class Search:
    """Evolves decks of some colours. A generation plays in stages, and the best third goes on from each."""

    def __init__(self, cards: CardSet, colors: int, styles: list[str], seed: int) -> None:
        self._cards = cards
        self._colors = colors
        self._styles = styles
        self._seed = seed
        self._random = random.Random(seed)
        self._pool = [number for number in pool(cards.cards) if not cards.cards[number].colors & ~colors]
        self._scores: dict[Entry, Score] = {}

    def best(self, games: int) -> Entry:
        cards = self._cards.cards
        pairs = [
            pair
            for pair in combinations_with_replacement(self._pool, 2)
            if cards[pair[0]].colors | cards[pair[1]].colors == self._colors
        ]
        self._race([self._newcomer(pair) for pair in pairs])
        while sum(score.games for score in self._scores.values()) < games:
            parents = self._leaders()
            self._race([self._child(self._random.choice(parents)) for _ in range(CHILDREN)])
        return self._leaders()[0]

    def _race(self, entries: list[Entry]) -> None:
        entries = list(dict.fromkeys(entries))
        for rounds in ROUNDS_PLAYED:
            for entry in entries:
                deck, score = deck_list(self._cards.cards, entry), self._scores.setdefault(entry, Score())
                play(self._cards, deck, STYLES[entry.style], self._seed, score, rounds)
            entries = sorted(entries, key=lambda entry: -self._scores[entry].rate)[: -(-len(entries) // 3)]

    def _leaders(self) -> list[Entry]:
        return sorted(self._scores, key=lambda entry: -self._scores[entry].low)[:PARENTS]

    def _newcomer(self, pair: tuple[int, int]) -> Entry:
        count = MIN_CARDS - min(MAX_CANNA, 13 + 2 * sum(self._cards.cards[each].total_cost for each in pair))
        spells = Counter((pair * count)[:count])
        return Entry(tuple(sorted(spells.items())), self._random.choice(self._styles))

    def _child(self, parent: Entry) -> Entry:
        draw, spells = self._random, Counter(dict(parent.spells))
        leaving = draw.choice(list(spells))
        count = min(spells[leaving], draw.choice((4, 8, 12, MIN_CARDS)))
        spells[leaving] -= count
        coming = draw.choice(list(spells) if draw.random() < 0.25 else self._pool)
        spells[coming] += count + draw.choice((-2, 0, 0, 2))
        spells = +spells
        if not MIN_CANNA <= MIN_CARDS - spells.total() <= MAX_CANNA:
            return parent
        style = draw.choice(self._styles) if draw.random() < 0.25 else parent.style
        return Entry(tuple(sorted(spells.items())), style)


def report(cards: CardSet, deck: object, style: str, seed: int, games: int) -> None:
    score = play(cards, deck, STYLES[style], seed, Score(), -(-games // ROUND))
    row = {
        "win_rate": round(score.rate, 3),
        "interval": [round(end, 3) for end in wilson_interval(score.wins, score.games)],
        "games": score.games,
        "turns": round(score.turns / score.games, 1),
        "style": style,
        "deck": deck,
    }
    print(json.dumps(row), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20_000, help="for the search in each choice of colours")
    parser.add_argument("--colors", default=",".join(COLORS), help="such as red,blue+red")
    parser.add_argument("--final", type=int, default=1200, help="games for each figure")
    parser.add_argument("--styles", default="face,race,rush,mixed,greedy", help=", ".join(STYLES))
    parser.add_argument("--deck", type=Path, help="measure this deck list, and search for none")
    parser.add_argument("--cards", type=Path, help="a sheet in place of the built-in set")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    game = potager.load("nabis", cards=arguments.cards, decks=arguments.deck and [arguments.deck] * 2)
    assert isinstance(game, Nabis)
    cards, styles, seed = game._options.set, arguments.styles.split(","), arguments.seed
    if arguments.deck:
        for style in styles:
            report(cards, game._options.deck_lists[0].by_name(cards.cards), style, seed, arguments.final)
    else:
        for words in arguments.colors.split(","):
            colors = sum(1 << c.COLORS.index(word) for word in words.split("+"))
            entry = Search(cards, colors, styles, seed).best(arguments.games)
            report(cards, deck_list(cards.cards, entry), entry.style, seed + 1, arguments.final)


if __name__ == "__main__":
    main()
