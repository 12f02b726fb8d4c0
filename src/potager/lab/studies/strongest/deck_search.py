"""Finds strong decks: each card stacked, then each pair, and then the best of those improved.

A bot that sees no use in a card never plays it. So every deck is also played in the game's blunt styles, and
the search bot tries those that are likeliest to hold a surprise.
"""

import operator
import random
import statistics
from collections import defaultdict
from itertools import combinations

from potager.lab.arms import Candidate, shared_out
from potager.lab.new_cards import new_cards
from potager.lab.studies.strongest.deck_space import DeckSpace
from potager.lab.studies.strongest.evolving import evolve, unlike
from potager.lab.studies.strongest.racing import Race
from potager.lab.studies.strongest.searchers import SCOUT
from potager.lab.studies.study import Study

# Each stage's share of the games. What one leaves over goes to the last.
_STACKS, _PAIRS, _SCOUTING, _EVOLVING = 8.0, 42.0, 2.0, 48.0
_GAMES_A_PROBE = 16  # On average, and at most. More tell no more about so crude a deck.
_MOST_FOR_NEW_PAIRS = 0.7
_FEW_NEW_CARDS = 12  # Up to so many, each pair of them gets every style, with and without a shell.
_MAX_PAIRS = 40_000
_FOUNDERS = 24
_SCOUTED = 3  # So many of the search bot's finds go on, whatever the fast bot makes of them.
_OWN_DECKS, _FOR_OWN_DECKS = 4, 0.36  # So many pairs share so much of the games for evolving.
_FEWEST_KEPT = 8
_ALIKE = 0.45
_NEW_STYLE = 0.08  # The share of changes that are to the style alone.


class DeckSearch:
    def __init__(self, study: Study) -> None:
        self.space = DeckSpace(study.playtest)
        self._study = study
        self._race = Race(study, study.player)
        self._styles = ["", *study.playtest.styles]
        self._chance = random.Random(study.seed_for("decks"))
        self._new = [name for name in new_cards(study.rules) if name in self.space.cards]
        self._strength: dict[str, float] = {}

    def run(self, games: int, wanted: int) -> list[Candidate]:
        """Up to so many unlike decks, the most promising first."""
        study, race, space = self._study, self._race, self.space
        end = study.runner.games + games
        stacks, pairs, scouting, _ = shared_out(games, [_STACKS, _PAIRS, _SCOUTING, _EVOLVING])
        found = self._try_stacks(stacks)
        fresh, stale = self._try_pairs(pairs)
        scouted = self._scout(scouting, fresh + found + stale)
        late = [Candidate(space.resized(deck)) for deck in study.playtest.decks().values()] + scouted
        race.play("Improving decks", late, min(48, (end - study.runner.games) // 10 // max(1, len(late))))
        # A combination may need the right deck around it before it can compete, so it first evolves alone.
        own = unlike(fresh, _OWN_DECKS // 2, self.are_alike)
        own = unlike(own + stale + fresh, _OWN_DECKS, self.are_alike)
        share = int((end - study.runner.games) * _FOR_OWN_DECKS) // max(1, len(own))
        for number, each in enumerate(own):
            cards = self._main_cards(each)
            founders = [each, *self._probes(cards, [each.style], has_shell=True)]
            found += self._evolved(f"Building on pair {number + 1}", founders, share, cards)[:3]
        best = self._evolved("Improving decks", found + fresh + stale + late, end - study.runner.games, [])
        best = unlike(best, wanted, self.are_alike)
        scouted = [each for each in scouted if not any(self.are_alike(each, other) for other in best)]
        return best[: max(1, wanted - len(scouted))] + scouted[: wanted - 1]

    def _evolved(self, stage: str, founders: list[Candidate], games: int, kept: list[str]) -> list[Candidate]:
        """No change may leave out a card that is `kept`."""
        appeal = self._appeal()

        def change(parent: Candidate, other: Candidate, chance: random.Random) -> Candidate:
            if chance.random() < _NEW_STYLE:
                return Candidate(parent.deck, chance.choice(self._styles))
            deck = self.space.changed(parent.deck, other.deck, appeal, chance)
            is_kept = all(deck.get(card, 0) >= min(_FEWEST_KEPT, parent.deck.get(card, 0)) for card in kept)
            return Candidate(deck, parent.style) if is_kept else parent

        are_alike = operator.eq if kept else self.are_alike
        return evolve(self._study, self._race, stage, founders, games, change, are_alike, 3 if kept else 10)

    def are_alike(self, one: Candidate, other: Candidate) -> bool:
        return self.space.likeness(one.deck, other.deck) > _ALIKE

    def _main_cards(self, candidate: Candidate) -> list[str]:
        return list(self.space.chosen(candidate.deck))[:2]

    def _probes(self, cards: list[str], styles: list[str], has_shell: bool = False) -> list[Candidate]:
        deck = self.space.showcase(cards, has_shell)
        return [Candidate(deck, style) for style in styles]

    def _in_every_way(self, cards: list[str]) -> list[Candidate]:
        return self._probes(cards, self._styles) + self._probes(cards, self._styles[:2], has_shell=True)

    def _try_stacks(self, games: int) -> list[Candidate]:
        """It notes each card's strength too."""
        race, stage = self._race, "Stacking each card"
        old = [name for name in self.space.cards if name not in self._new]
        probes = {name: self._in_every_way([name]) for name in self._new + old}
        entrants = [each for name in self._new[:_FEW_NEW_CARDS] for each in probes[name]]
        entrants += [each for row in zip(*probes.values(), strict=True) for each in row]
        entered, left = race.open(stage, entrants, min(games, len(entrants) * _GAMES_A_PROBE))
        for name, own in probes.items():
            self._strength[name] = statistics.fmean(race.score(each).mean for each in own)
        return race.narrow(stage, entered, left, _FOUNDERS // 2, cards_of=self._main_cards)

    def _try_pairs(self, games: int) -> tuple[list[Candidate], list[Candidate]]:
        """Those with a new card, which race apart with more games each, and the others."""
        pairs, new = self._pairs(), set(self._new)
        fresh = [pair for pair in pairs if new.intersection(pair)]
        stale = [pair for pair in pairs if not new.intersection(pair)]
        entrants = []
        if len(new) <= _FEW_NEW_CARDS:
            entrants = [each for pair in fresh if new.issuperset(pair) for each in self._in_every_way(pair)]
        share = int(games * (_MOST_FOR_NEW_PAIRS if stale else 1))
        entrants += self._two_ways(fresh[:share])
        share = min(share, len(entrants) * _GAMES_A_PROBE)
        found = self._race_pairs("Pairing the new cards", entrants, share)
        entrants = self._two_ways(stale[: games - share])
        share = min(games - share, len(entrants) * _GAMES_A_PROBE)
        return found, self._race_pairs("Pairing cards", entrants, share)

    def _pairs(self) -> list[list[str]]:
        """The likeliest first: new cards, then few colours, then cards that are strong alone."""
        new = set(self._new)

        def rank(pair: list[str]) -> tuple[int, int, float]:
            strength = sum(self._strength[name] for name in pair)
            return -len(new.intersection(pair)), len(self.space.colors(pair)), -strength

        return sorted(map(list, combinations(self.space.cards, 2)), key=rank)[:_MAX_PAIRS]

    def _two_ways(self, pairs: list[list[str]]) -> list[Candidate]:
        """As the bot would play each, and in one of the first two styles."""
        if self._study.runner.is_stopped:
            return []
        blunt = self._styles[1:3] or [""]
        return [each for pair in pairs for each in self._probes(pair, ["", self._chance.choice(blunt)])]

    def _race_pairs(self, stage: str, entrants: list[Candidate], games: int) -> list[Candidate]:
        entered, left = self._race.open(stage, entrants, games)
        merits = defaultdict(list)
        for each in entered:
            for name in self._main_cards(each):
                merits[name].append(self._race.score(each).mean)
        for name, own in merits.items():  # Its pairs outweigh its stacks, once it has had a few.
            self._strength[name] = (10 * self._strength[name] + sum(own)) / (10 + len(own))

        def promise(pair: Candidate) -> float:
            """Two poor cards that do well together have more of it than two good ones."""
            apart = statistics.fmean(self._strength[name] for name in self._main_cards(pair))
            return self._race.score(pair).mean - apart

        return self._race.narrow(stage, entered, left, _FOUNDERS, promise, self._main_cards)

    def _scout(self, games: int, found: list[Candidate]) -> list[Candidate]:
        """The search bot plays the new cards, alone and in pairs, and then each other card."""
        new = set(self._new)
        groups = [[name] for name in self._new] + [pair for pair in self._pairs() if new.issuperset(pair)]
        groups += [[name] for name in self.space.cards if name not in new]
        groups += [pair for pair in self._pairs() if len(new.intersection(pair)) == 1]
        entrants = [Candidate(self.space.showcase(cards)) for cards in groups[:games]]
        entrants[len(new) : len(new)] = [Candidate(each.deck) for each in found[: games // 20]]
        race = Race(self._study, self._study.player, SCOUT)
        best = race.run("Trying decks with the search bot", entrants, games, 8, self._main_cards)
        return unlike(best, _SCOUTED, self.are_alike)

    def _appeal(self) -> dict[str, float]:
        """The strongest card comes in some twenty times as often as the weakest, and a new one oftener."""
        ranked = sorted(self._strength, key=self._strength.__getitem__)
        return {
            name: 20 ** (place / len(ranked)) * (3 if name in self._new else 1)
            for place, name in enumerate(ranked)
        }
