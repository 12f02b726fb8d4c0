"""Makes up sets from the whole language, and plays games on them that check every promise of the rules."""

import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache

import msgspec
import numpy as np

import potager
from potager.abilities.grammar import COUNT, MAX_EFFECT_LENGTH, TRIGGER, VERB, Ability, Link, Term
from potager.abilities.parser import parse
from potager.abilities.patterns import ANY
from potager.abilities.wording import spelling
from potager.engine.abridging import abridged
from potager.engine.events import CardName
from potager.envs.episode import Setup
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import scoring
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import numbers
from potager.games.marvin.sheet import ability_checks, traits
from potager.games.marvin.sheet.language import LANGUAGE
from potager.model.events import Listener
from potager.model.vocabulary import THIS_TURN
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from tests.abilities.phrases import Author, every_phrase, phrases_in, slots
from tests.marvin.contest import GNOME, KIT, SETTINGS, card, setting

NAMES = list("ABCDE")
CATEGORIES = LANGUAGE.vocabulary.categories
VERBS = CATEGORIES[VERB]
WRITTEN = every_phrase(LANGUAGE.vocabulary) - {THIS_TURN}  # That goes without saying.
KINDS = ["starter", "ally", "starter", "tool", "boon", "threat", "effect", "ally", "threat"]
FIGURES = {"starter": "purchase combat", "threat": "strength honey", "effect": "", "gnome": ""}
# What the made-up cards name, and the tags that they go by.
STAPLES = [
    card("starter", name="Coin", count=2, purchase=2, tags="bee"),
    card("starter", name="Stick", count=2, combat=2),
    card("tool", "defence 2", "Old Oak", count=3, purchase=1, honey=1, tags="vine"),
    card("threat", name="Mole", count=3, strength=2, honey=1),
    card("effect", "end: damage 1", "Frost", count=3),
]
_ANY_CARD = next(each for each in CATEGORIES["kind"] if each.is_default)
_WIDE_KINDS = [_ANY_CARD, *[each for each in CATEGORIES["kind"] if each.pattern.startswith("[effect")]]
_PLAIN_HEADS = [each for each in CATEGORIES[TRIGGER] if each.pattern in ("play", "zone", "beat")]
_BASIC = replace(
    LANGUAGE.vocabulary,
    categories={
        **CATEGORIES,
        VERB: [each for each in VERBS if getattr(each.meaning, "is_basic", False)],
        COUNT: [each for each in CATEGORIES[COUNT] if getattr(each.meaning, "is_basic", False)],
    },
)


# Steps that give "it", "them" and "that player" something to stand for.
_OPENERS = [
    parse(LANGUAGE.vocabulary, cell)[0].steps[0]
    for cell in (
        "look at 3 of deck",
        "look at 2 of garden deck",
        "chosen rival turns up 2",
        "remove 1 card from hand",
    )
]


@cache
def _within(phrase, depth=2):
    """Itself, and the phrases that could fill its slots or theirs, but for those that describe cards."""
    categories = [slot.category for slot in slots(phrase) if depth and "cards" not in slot.category]
    inner = [_within(each, depth - 1) for category in categories for each in CATEGORIES.get(category, ())]
    return frozenset({phrase}.union(*inner))


class MarvinAuthor(Author):
    wanted = frozenset()  # Phrases that it takes more often than others.

    def _leads_to_wanted(self, phrase):
        return not self.wanted.isdisjoint(_within(phrase))

    def _favourite(self, category):
        found = [
            each
            for each in self._categories[category]
            if self._leads_to_wanted(each) and not each.opens_modes
        ]
        return self._chooser.choice(found) if found and self._chooser.random() < 0.6 else None

    def _term(self, category, depth=0):
        phrase = self._favourite(category) if depth < 5 else None
        return self.term_of(phrase, depth) if phrase else super()._term(category, depth)

    def step(self, phrase=None):
        step = super().step(phrase or self._favourite(VERB))
        if step.verb.phrase.pattern.startswith("fill hand") and not step.x:  # A hand already has five.
            return replace(step, verb=replace(step.verb, parts=(7, *step.verb.parts[1:])))
        return step

    def steps(self):
        steps = super().steps()
        return (self._chooser.choice(_OPENERS), *steps) if self._chooser.random() < 0.25 else steps

    def _fill(self, slot, depth):
        """It never lists "card" or "effect" beside another kind, nor piles up adjectives."""
        part = super()._fill(slot, depth)
        part = part[:1] if slot.category in ("quality", "breed", "rank") else part
        is_wide = slot.category == "kind" and any(each.phrase in _WIDE_KINDS for each in part)
        return part[:1] if is_wide else part


class _WideAuthor(MarvinAuthor):
    """Most of its groups are wide, so that its cards find something to act on."""

    def _fill(self, slot, depth):
        if slot.joiner == ANY and self._chooser.random() < 0.7:
            return ()
        if slot.category == "kind" and self._chooser.random() < 0.6:
            return (Term(_ANY_CARD),)
        if slot.category in ("cards", "all_cards") and self._chooser.random() < 0.7:
            return (self.term_of(CATEGORIES[slot.category][0], depth),)
        return super()._fill(slot, depth)


def _with_verb(author, chooser, verb):
    if verb.opens_modes:
        modes = [replace(author.step(), link=Link.MODE) for _ in range(2)]
        return replace(author.ability(), steps=(replace(author.step(verb), per=None), *modes))
    ability = author.ability()
    if chooser.random() < 0.5:
        ability = Ability(ability.steps[-2:][:1], author.term_of(chooser.choice(_PLAIN_HEADS)))
        ability = replace(ability, steps=(replace(ability.steps[0], link=Link.THEN),))
        return replace(ability, steps=(*ability.steps[: chooser.randrange(2)], author.step(verb)))
    at = chooser.randrange(len(ability.steps))
    step = replace(author.step(verb), link=ability.steps[at].link)
    return replace(ability, steps=(*ability.steps[:at], step, *ability.steps[at + 1 :]))


def sound(effect, kind, is_basic=False):
    """Whether a sheet could have it, as far as that can be told quickly."""
    made = c.Card(0, "It", c.KINDS.index(kind), "", LANGUAGE.abilities(effect))
    traits.describe(made, effect, [])
    is_wanted = not (is_basic and traits.is_extended(made))
    return is_wanted and not ability_checks.faults(made) and len(spelling(effect)) < MAX_EFFECT_LENGTH


def sound_effects(author, least=250):
    """So many, and then any that has a phrase which they lack. Each comes with a kind that it suits."""
    found, missing = [], set(WRITTEN)
    for _ in range(20_000):
        effect = author.effect() if len(found) % 4 == 0 and len(found) < least else (author.ability(),)
        effect = (*author.keywords(), *effect[-1:]) if len(found) % 9 == 1 else effect
        if len(found) < least or phrases_in(effect) & missing:
            for kind in [kind for kind in ("ally", "threat", "effect") if sound(effect, kind)][:1]:
                found.append((effect, kind))
                missing -= phrases_in(effect)
                author.wanted = missing
        if len(found) >= least and not missing:
            break
    return found


@cache
def _head_of(cell):
    return parse(LANGUAGE.vocabulary, f"{cell.rpartition('|')[2].partition(':')[0]}: draw 1")[0]


def random_card(chooser, name, kind, verb, is_basic):
    """A sound card that uses this verb, as a set keeps it. Its kind changes if that is hard."""
    author = _WideAuthor(
        _BASIC if is_basic else LANGUAGE.vocabulary, chooser, numbers=(1, 1, 1, 1, 2, 2, 3, 7)
    )
    for attempt in range(100_000):
        effect = (_with_verb(author, chooser, verb),)
        if attempt > 20 and verb.examples and kind != "gnome":  # Some verbs can follow only one head.
            kind, cell, _ = verb.examples[0]
            effect = (
                replace(
                    _head_of(cell), steps=(*[chooser.choice(_OPENERS)] * (attempt % 2), author.step(verb))
                ),
            )
        if not sound(effect, kind, is_basic):
            continue
        for _ in range(chooser.choice([0, 2, 6])):
            longer = (*author.keywords(), *effect) if chooser.random() < 0.3 else (*effect, author.ability())
            effect = longer if len(longer) < 5 and sound(longer, kind, is_basic) else effect
        cells = {
            each: chooser.randint(0, 3) for each in FIGURES.get(kind, "cost purchase combat honey").split()
        }
        cells |= {"honey": -1} if "honey" in cells and chooser.random() < 0.1 else {}
        cells |= {"family": chooser.choice(["", *c.FAMILIES])} if kind == "effect" else {}
        cells |= {"count": 1 if kind in ("starter", "gnome") else chooser.randint(1, 3)}
        row = card(
            kind, spelling(effect), name, tags=chooser.choice(["", "vine", "bee", "vine, bee"]), **cells
        )
        checked = KIT.check_rows([row, *_staples(is_basic)])
        if not checked.faults:
            return checked.rows[0]
    raise AssertionError(f"No sound card has the verb {verb.pattern!r}.")


def _staples(is_basic):
    return [row | {"effect": ""} if is_basic and row["name"] == "Old Oak" else row for row in STAPLES]


@cache
def random_set(seed, size=14):
    """The sets of a few seeds in a row have every verb between them. One in eight is not extended."""
    chooser, is_basic = random.Random(seed), seed % 8 == 7
    verbs = _BASIC.categories[VERB] if is_basic else VERBS
    cards = [
        random_card(
            chooser, f"Card {at}", chooser.choice(KINDS), verbs[(seed * size + at) % len(verbs)], is_basic
        )
        for at in range(size)
    ]
    gnome = random_card(chooser, GNOME, "gnome", chooser.choice(VERBS[:3]), is_basic)
    limit = [setting("buys a turn", 1)] if seed % 5 == 3 and not is_basic else []
    return [
        *SETTINGS[:-3],
        setting("gnome requires", 6),
        SETTINGS[-2],
        *limit,
        gnome,
        *_staples(is_basic),
        *cards,
    ]


def census(position):
    piles = [position[key] for key in ("zone", "garden_deck", "garden_discard")]
    for seat in position["players"]:
        piles += [seat[key] for key in ("hand", "deck", "discard", "trophies", "removed")]
        piles.append([each["card"] for each in seat.get("lasting", [])])
    return Counter(name for pile in piles for name in pile) + Counter(position.get("stock", {}))


def through_json(value):
    return json.loads(json.dumps(value))


def check_state(game, state, cards):
    position, view, moves = state.position(), state.view(None), state.legal_moves()
    assert census(position) == cards
    assert all(0 <= seat["health"] <= 10 for seat in position["players"])
    assert bool(moves) != state.is_over
    assert [state.parse_move(state.move_text(move)) for move in moves] == moves
    sample = game.sample(through_json(view), 1)
    assert (sample.view(None), sample.legal_moves()) == (view, moves)
    assert game._resample(state, 0, 1).position() == sample.position()
    return sample


def check_presenter(presenter, names):
    state = presenter.state
    assert presenter.text_scene(None, names).grid
    assert presenter.score_sheet().totals == state.scores()
    if not state.is_over:
        choices = presenter.prompt(names).choices
        assert {choice.moves[0] for choice in choices} == {
            state.move_text(move) for move in state.legal_moves()
        }
        assert len({tuple(choice.picks) for choice in choices}) == len(choices)


class _Tally(Listener):
    """Notes the verbs that are performed on a board."""

    _BETWEEN_STEPS = (MarvinEvent.USED, MarvinEvent.PAID_TO_USE, MarvinEvent.DREW_EARLY, MarvinEvent.PUT_OUT)

    def __init__(self, verbs, board):
        self._verbs, self._board = verbs, board
        board.listener = self
        if board.frames and board.frames[-1].step.modes:
            self.happened(None, 0, 0, 0)

    def moved(self, moved):
        pass

    def happened(self, event, seat, card, amount):
        frames = self._board.frames
        if event not in self._BETWEEN_STEPS and frames and frames[-1].at >= 0:
            self._verbs.add(type(frames[-1].step.verb).__name__)


@lru_cache(maxsize=4)
def _game(set_seed, players):
    game = KIT.load({"players": players, "length": "long"}, random_set(set_seed))
    return game, Setup(game)


def _cards_on(board):
    cards = numbers(board.zone) + board.garden_deck + board.garden_discard + board.stock
    return sorted(cards + [card for player in board.players for card in player.owned() + player.removed])


class CheckedGame:
    """The slow checks are made at a `share` of its decisions."""

    def __init__(self, seed, set_seed=None, share=1.0):
        self.chooser, self._share = random.Random(seed), share
        self.game, self.setup = _game(seed if set_seed is None else set_seed, (2, 3, 2, 4, 2, 5)[seed % 6])
        self.presenter = KIT.presenter(self.game.new(seed))
        self.state = self.presenter.state
        self.recorder = Recorder(KIT, self.game, self.presenter) if self.chooser.random() < share else None
        self.cards = _cards_on(self.state._board)
        self.verbs = set()
        self._other = None  # A table that differs from this one in all that is hidden.

    def states(self):
        """Yields each, and then plays on from it."""
        greedy, search = potager.bot("greedy", seed=1), potager.bot("search", seed=1, iterations=3)
        state = self.state
        for _ in range(20_000):
            assert _cards_on(state._board) == self.cards
            is_checked, self._other = self.chooser.random() < self._share, None
            if state.is_over or (is_checked and (self.presenter.mid_action or self.chooser.random() < 0.3)):
                self._check_secrecy(check_state(self.game, state, Counter(state._board.named(self.cards))))
                check_presenter(self.presenter, NAMES)
            yield state
            if state.is_over:
                return
            luck, moves = self.chooser.random(), state.legal_moves()
            if is_checked and luck < 0.12:
                move = (search if luck < 0.004 else greedy).choose(self.game, state.view(state.to_move))
            else:  # Ending the turn and declining come last, and are put off so that more happens.
                move = self.chooser.choice(moves[:-1] if len(moves) > 1 and luck < 0.7 else moves)
            if is_checked:
                self._play_checked(move)
            else:
                self._play(move)
        raise AssertionError("The game does not end.")

    def _play(self, move):
        copy = self.state.copy()
        _Tally(self.verbs, copy._board)
        copy.apply(move)
        return (
            self.recorder.play([self.state.move_text(move)])
            if self.recorder
            else abridged(self.presenter.play(move))
        )

    def _check_secrecy(self, other):
        """`other` differs in all that is hidden, and nothing that a player or an agent gets can show it."""
        state, seat = self.state, self.chooser.randrange(self.game.players)
        assert np.array_equal(self.setup.observe(other, seat), self.setup.observe(state, seat))
        twin = KIT.restore(self.game, self.presenter.snapshot() | {"position": other.position()})
        assert twin.scene(seat) == self.presenter.scene(seat)
        assert state.is_over or twin.prompt(NAMES) == self.presenter.prompt(NAMES)
        self._other = twin

    def _play_checked(self, move):
        """A twin that is read from the position, as undo does it, and a copy make the move too."""
        state = self.state
        twin, copy = KIT.restore(self.game, through_json(self.presenter.snapshot())), state.copy()
        before = state.position()
        assert twin.state.position() == before
        assert sorted(self.setup.actions.moves(state).values()) == sorted(state.legal_moves())
        events = self._play(move)
        assert abridged(twin.play(move)) == events
        assert copy.position() == before  # Copies share their piles.
        copy.apply(move)
        assert twin.state.position() == copy.position() == state.position()
        if self._other and not any(
            each.reveals for each in events
        ):  # It can be undone, so it showed nothing.
            assert abridged(self._other.play(move)) == events
            assert self._other.state.view(None) == state.view(None)
        self._check_log(before, events)

    def _check_log(self, before, events):
        """A view knows no more of the Garden Deck than the log has named."""
        named = {word.card for event in events for word in event.public.words if isinstance(word, CardName)}
        known = before["garden_deck"][: before.get("garden_known", 0)]
        assert set(self.state.view(None).get("garden_top", [])) <= named | set(known) or len(events) > 20

    def check_ending(self):
        board = self.state._board
        assert self.state.winners()
        for number in {number for player in board.players for number in player.owned()}:
            priced = [each for each in board.card(number).abilities if each.trigger is c.FOR_ITS_PRICE]
            self.verbs.update(type(each.steps[0].verb).__name__ for each in priced)
        for seat in range(board.seats):
            if scoring.computed(board, seat):
                scored = [
                    each for number in board.players[seat].owned() for each in board.card(number).abilities
                ]
                steps = [step for each in scored if each.trigger is c.AT_SCORING for step in each.steps]
                self.verbs.update(type(step.verb).__name__ for step in steps)
        if self.recorder is None:
            return
        record = self.recorder.record(0, NAMES[: board.seats], [None] * board.seats)
        assert len(read_record(msgspec.json.encode(record), "game").steps) == len(record.steps)


def play_random_game(seed: int, set_seed: int | None = None, share: float = 1.0) -> set[str]:
    """Makes a set, plays a checked game on it, and returns the names of the verb classes performed."""
    checked = CheckedGame(seed, set_seed, share)
    for _ in checked.states():
        pass
    checked.check_ending()
    return checked.verbs
