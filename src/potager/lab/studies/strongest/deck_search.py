"""Finds strong decks: it stacks each card, tries each pair, and refines the best of those and each colour.

A bot that sees no use in a card never plays it. So every deck is also played in the game's blunt styles, and
the search bot tries those that are likeliest to hold a surprise.
"""

import random
import statistics
from collections import defaultdict
from itertools import combinations, zip_longest

from potager.lab.arms import Candidate, shared_out
from potager.lab.new_cards import FEW_NEW_CARDS, new_cards
from potager.lab.studies.strongest.deck_space import DeckSpace
from potager.lab.studies.strongest.racing import Race, unlike
from potager.lab.studies.strongest.refining import Draft, refine
from potager.lab.studies.strongest.searchers import SCOUT
from potager.lab.studies.study import Study

# Each stage's share of the games. What one leaves over goes to the last.
_STACKS, _PAIRS, _REFINING = 10.0, 30.0, 60.0
_GAMES_A_PROBE = 16  # On average, and at most. More tell no more about so crude a deck.
_MOST_FOR_NEW_PAIRS = 0.7
_MOST_FOR_BOTH_NEW, _GAMES_FOR_BOTH_NEW = 0.3, 48  # While the new cards are few, their pairs race apart.
_MAX_PAIRS = 40_000
_FOUNDERS = 24
_SCOUTED = 2  # So many of the search bot's finds go on, whatever the fast bot makes of them.
_ALIKE = 0.5
_MAX_DRAFTS, _GAMES_A_DRAFT = 13, 1_600
# The shares of the refining that go to all the drafts, and to the best third. The rest compare the results.
_FOR_ALL, _FOR_THE_BEST = 0.46, 0.42
_FIRST_ROUNDS, _LAST_ROUNDS = 5, 8
_OPEN_PLACES = 0.25  # The share of a find's cards that others start with.
_MANY_COPIES = 12
_LEAST_COPIES = (1.0, 3.0)  # Two ways to trim a draft.


class DeckSearch:
    def __init__(self, study: Study) -> None:
        self.space = DeckSpace(study.playtest)
        self._study = study
        self._race = Race(study, study.player)
        self._styles = ["", *study.playtest.styles]
        self._chance = random.Random(study.seed_for("decks"))
        self._new = [name for name in new_cards(study.rules) if name in self.space.cards]
        self._strength: dict[str, float] = {}

    def run(self, games: int, scouting: int, wanted: int) -> list[Candidate]:
        """Up to so many unlike decks, the most promising first. The search bot plays `scouting` games."""
        study, race = self._study, self._race
        end = study.runner.games + games
        stacks, pairs, _ = shared_out(games - scouting, [_STACKS, _PAIRS, _REFINING])
        stacked = self._try_stacks(stacks)
        fresh, stale = self._try_pairs(pairs)
        scouted = self._scout(scouting, fresh + stacked + stale)
        rows = zip_longest(fresh[::2], stacked, fresh[1::2], stale, scouted)
        finds = [each for row in rows for each in row if each]
        refined = self._refined(finds, end - study.runner.games)
        listed = [Candidate(self.space.resized(deck)) for deck in study.playtest.decks().values()]
        entrants = refined + finds[: 2 * wanted] + listed
        race.run("Comparing the best", entrants, end - study.runner.games, 2 * wanted, self._main_cards)
        best = unlike(race.best_first(entrants), wanted, self.are_alike)
        scouted = [each for each in scouted if not any(self.are_alike(each, other) for other in best)]
        return best[: max(1, wanted - len(scouted))] + scouted[: wanted - 1]

    def _refined(self, finds: list[Candidate], games: int) -> list[Candidate]:
        """Drafts start from the finds, and from all the cards of each mix of colours."""
        study, space = self._study, self.space
        count = min(_MAX_DRAFTS, -(-games // _GAMES_A_DRAFT))
        mixes = [mix for mix in space.color_mixes if space.suiting(mix)][
            : count // 2 if self._new else count * 2 // 3
        ]
        drafts = [
            self._draft(each, _OPEN_PLACES) for each in unlike(finds, count - len(mixes), self.are_alike)
        ]
        drafts += [self._draft(Candidate(space.showcase(space.suiting(mix))), 1.0, mix) for mix in mixes]
        refine(study, space, study.player, drafts, _FIRST_ROUNDS, int(games * _FOR_ALL))
        drafts.sort(key=lambda draft: -draft.merit)
        # A combination may need the right deck around it before it can compete.
        with_new = [
            each for each in drafts if sum(each.copies.get(card, 0) for card in self._new) >= _MANY_COPIES
        ]
        best = unlike(
            with_new[:2] + drafts,
            -(-count // 3),
            lambda one, other: space.likeness(one.copies, other.copies) > _ALIKE,
        )
        refine(study, space, study.player, best, _LAST_ROUNDS, int(games * _FOR_THE_BEST))
        found = [
            Candidate(space.focused(draft.copies, least), style)
            for draft in best
            for least in _LEAST_COPIES
            for style in dict.fromkeys([draft.style, *self._styles[:3]])
        ]
        return found + [
            Candidate(space.focused(draft.copies, _LEAST_COPIES[0]), draft.style) for draft in drafts
        ]

    def _draft(self, start: Candidate, opened: float, colors: frozenset[str] = frozenset()) -> Draft:
        """A share of its places goes to all the cards of its colours, and most of that to the strongest."""
        space = self.space
        ranked = sorted(space.suiting(colors or space.colors(start.deck)), key=self._strength.__getitem__)
        appeal = {name: 8 ** (place / len(ranked)) for place, name in enumerate(ranked)}
        spells = {name: count for name, count in start.deck.items() if not space.is_resource(name)}
        copies = {name: count - opened * spells.get(name, 0) for name, count in start.deck.items()}
        for name, weight in appeal.items():
            copies[name] = copies.get(name, 0) + opened * max(1, sum(spells.values())) * weight / sum(
                appeal.values()
            )
        return Draft(space.scaled(copies), start.style)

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
        entrants = [each for name in self._new[:FEW_NEW_CARDS] for each in probes[name]]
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
        both = [pair for pair in fresh if new.issuperset(pair)] * (len(new) <= FEW_NEW_CARDS)
        entrants = [each for pair in both for each in self._in_every_way(pair)]
        most = int(games * _MOST_FOR_BOTH_NEW) if len(both) < len(pairs) else games
        share = min(most, len(entrants) * _GAMES_FOR_BOTH_NEW)
        together, games = self._race_pairs("Pairing the new cards", entrants, share), games - share
        share = int(games * (_MOST_FOR_NEW_PAIRS if stale else 1))
        entrants = self._two_ways([pair for pair in fresh if not both or not new.issuperset(pair)][:share])
        share = min(share, len(entrants) * _GAMES_A_PROBE)
        found = self._race_pairs("Trying the new cards with others", entrants, share)
        found = sorted(together + found, key=lambda each: -self._race.score(each).low)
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
