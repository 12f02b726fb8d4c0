"""Makes up sets that use every verb and kind of card, and plays checked games on them."""

import json
import random
from array import array
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from unittest.mock import patch

import potager
from benchmarks import soak
from potager.abilities.grammar import TRIGGER, VERB, Ability, Term
from potager.abilities.patterns import ANY
from potager.abilities.wording import spelling
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.game import ViciousGardens
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import RESOLVING
from potager.games.vicious.rules.gardener_verbs import Points
from potager.games.vicious.rules.lasting import Lasting
from potager.games.vicious.rules.options import Options
from potager.games.vicious.sheet.building import Built
from potager.games.vicious.sheet.heads import with_usual_heads
from potager.games.vicious.sheet.language import VOCABULARY
from potager.games.vicious.sheet.phrasing import says_of
from potager.games.vicious.sheet.reading import read_set
from potager.model import stack
from tests.abilities.phrases import Author
from tests.vicious.typed import FURTHER, KIT, box, card

KINDS = {word: kind for kind, word in c.KINDS.items()}
TAGS = ("bee", "tool")
NAMES = ("Botanist", "Manure")
NEW_CARDS = {"specialist": 8, "helper": 4, "victory": 4, "vicious": 1, "goal": 4, "event": 4, "plant": 2}
CENSUS_EVERY = 25
_KEENNESS = {m.END_TURN: 1, m.DISCARD: 1, m.BUY: 12}
MAX_DECISIONS = 20_000
VERBS = VOCABULARY.categories[VERB]
VERB_CLASSES = {says_of(Term(phrase)).does.__name__ for phrase in VERBS if not phrase.opens_modes} | {
    "ChooseOne"
}
_HEADS = {phrase.pattern: Term(phrase) for phrase in VOCABULARY.categories[TRIGGER]}
_USUAL_HEADS = {
    "specialist": ["play"],
    "event": ["drawn"],
    "goal": ["score"],
    "plant": ["score", "score", "enter"],
}
# Steps that give later ones something to speak of.
_OPENINGS = (
    "look at the top",
    "reveal the top",
    "choose ",
    "put this on",
    "put {number} [counter",
    "draw {number} {drawn}",
    "look at {whose}",
)


class Designer(Author):
    """Writes effects until the rules accept one. Mostly in short phrases, as a person would."""

    def __init__(self, chooser, plainness=0.8):
        super().__init__(VOCABULARY, chooser, names=NAMES, tags=(*TAGS, FURTHER))
        self._plainness = plainness
        self._classes = {}
        for phrase in self._verbs:
            self._classes.setdefault(says_of(Term(phrase)).does, []).append(phrase)

    def _fill(self, slot, depth):
        part = super()._fill(slot, depth)
        if isinstance(part, tuple) and self._chooser.random() < self._plainness:
            return part[: 0 if slot.joiner == ANY and slot.category != "detail" else 1]
        return part

    def step(self, phrase=None):
        if phrase is None and self._chooser.random() < 0.5:
            phrase = self._chooser.choice(self._chooser.choice(list(self._classes.values())))
        step = super().step(phrase)
        if self._chooser.random() < self._plainness / 2 and not step.verb.has_x:
            return replace(step, optional=False, per=None, condition=None)
        return step

    def _ability_for(self, kind):
        chooser = self._chooser
        head = chooser.choice(_USUAL_HEADS.get(kind, ["enter", "score", "static", "", "", "", ""]))
        ability = self.ability()
        if head:
            ability = replace(ability, trigger=_HEADS[head], times=0)
        if head in ("score", "static"):
            phrase = chooser.choice(self._classes[Points if head == "score" else Lasting])
            return Ability((replace(self.step(phrase), optional=False, duration=None),), _HEADS[head])
        if chooser.random() < 0.3:
            opening = chooser.choice([each for each in self._verbs if each.pattern.startswith(_OPENINGS)])
            ability = replace(ability, steps=(self.step(opening), *ability.steps))
        return ability if chooser.random() < 0.3 else replace(ability, condition=None)

    def effect_for(self, kind):
        effect, wanted = (), self._chooser.choice([1, 1, 2]) if kind in ("helper", "victory") else 1
        while len(effect) < wanted:
            longer = with_usual_heads((*effect, self._ability_for(kind)), KINDS[kind])
            with suppress(potager.BadInput):
                Built(longer, KINDS[kind], FURTHER, set())
                effect = longer
        return effect


@cache
def _built_in():
    """With one of each Specialist and half of the Victory Cards, so that the new cards come up."""
    rows = [each | {"count": "1"} if each["kind"] == "specialist" else each for each in box()]
    return [
        each | {"count": str(at % 2)} if each["kind"] == "victory" else each for at, each in enumerate(rows)
    ]


def random_set(chooser):
    designer, rows = Designer(chooser), []
    for kind, count in NEW_CARDS.items():
        for number in range(count):
            cells = {"tags": chooser.choice(["", *TAGS])}
            if kind in ("victory", "vicious"):
                cells |= {
                    "cost": chooser.choice(["2 any", "4 any", "1 herb, 2 any"]),
                    "points": chooser.choice(["", "5"]),
                }
            else:
                cells["count"] = str(
                    chooser.randint(1, 2) if kind in ("goal", "event") else chooser.randint(2, 6)
                )
            if kind in ("specialist", "helper"):
                cells["cost"] = chooser.choice(["free", "free", "1 any", "1 herb"])
            if kind == "event":
                cells["category"] = chooser.choice(["", "specialist"])
            rows.append(card(kind, spelling(designer.effect_for(kind)), f"New {kind} {number}", **cells))
    rows += [
        card("plant", "", "Plain Cactus", count="3"),
        card("helper", "", "Plain Helper", tags=", ".join(TAGS), points="1"),
    ]
    rows = _built_in() + rows
    faulty = {fault.index for fault in KIT.check_rows(rows).faults}  # Too long, perhaps.
    return [each for index, each in enumerate(rows) if index not in faulty]


@lru_cache(maxsize=1)
def _card_set(seed):
    return read_set(random_set(random.Random(seed)))


def play_random_game(seed: int, set_seed: int | None = None, share: float = 1.0) -> set[str]:
    """Raises if anything is amiss. Returns the names of the classes of the verbs that were performed.

    The slow checks are made at this `share` of decisions, and at more of those that a card asks for.
    """
    chooser = random.Random(seed)
    options = soak.vicious_options(chooser)
    options["victories_to_end"] = min(options["victories_to_end"], 3)
    cards = _card_set(seed if set_seed is None else set_seed)
    if isinstance(options["vicious_victories"], list):
        options["vicious_victories"] = True
    return Referee(ViciousGardens(Options(options, cards)), seed, share).play()


class Referee:
    def __init__(self, game, seed, share):
        self.game, self.seed, self.share = game, seed, share
        self.chooser = random.Random(seed)
        self.state = game.new(seed)
        self.box = soak.census(self.state.position())
        self.bots = [potager.bot("greedy", seed)] * 9 + [potager.bot("search", seed, iterations=2)]
        # Some games are at a table from first to last.
        self.presenter = KIT.presenter(self.state) if self.chooser.random() < share else None
        self.played = []

    @cached_property
    def encoding(self):
        return KIT.encoding(self.game)

    @cached_property
    def faces(self):
        return {face.name for face in KIT.cards(self.game)}

    def play(self):
        performed, perform = set(), stack._perform

        def noted(board, frame, step, move):
            if board is self.state._board and board.card(frame.card).is_typed:
                performed.add(type(step.verb).__name__)
            perform(board, frame, step, move)

        with patch.object(stack, "_perform", noted):
            while not self.state.is_over:
                if len(self.played) > MAX_DECISIONS:
                    raise soak.Broken(f"the game did not end in {MAX_DECISIONS} decisions")
                self._decide()
        self._check_the_end()
        return performed

    def _decide(self):
        chooser, game = self.chooser, self.game
        is_asking = self.state._board.phase is RESOLVING
        twin = None
        if chooser.random() < (self.share if is_asking else self.share**2):
            twin = KIT.presenter(checked_twin(game, self.state, self.box, self.encoding))
        elif len(self.played) % CENSUS_EVERY == 0:
            soak.check_cards(self.state.position(), self.box)
        is_inspected = twin and (is_asking or chooser.random() < 0.1)
        if is_inspected and self.presenter:
            self.presenter = KIT.restore(
                game, json.loads(json.dumps(self.presenter.snapshot()))
            )  # As undo does.
            self.state = self.presenter.state
        if is_inspected:
            check_prompt(twin)
            check_secrets(game, twin, self.encoding, self.faces, chooser)
        if is_inspected and chooser.random() < 0.3:
            move = chooser.choice(self.bots).choose(game, self.state.view(self.state.to_move))
        else:
            move = eager(self.state, chooser)
        self.played.append(move)
        if self.presenter:
            check_log(self.presenter.play(move), self.faces)
        else:
            self.state.apply(move)
        if twin:
            check_log(twin.play(move), self.faces)
            assert twin.state.position() == self.state.position()

    def _check_the_end(self):
        state = self.state
        soak.check_cards(state.position(), self.box)
        assert state.winners()
        if self.presenter:
            checked_twin(self.game, state, self.box, self.encoding)
            columns = zip(*[each.points for each in self.presenter.score_sheet().rows], strict=True)
            assert [sum(filter(None, column)) for column in columns] == state.scores()
            replayed = self.game.new(self.seed)
            for move in self.played:
                replayed.apply(move)
            assert replayed.position() == state.position()


def spellings(state):
    return [state.move_text(move) for move in state.legal_moves()]


def checked_twin(game, state, box, encoding):
    """The state that its position gives."""
    position = json.loads(json.dumps(state.position()))
    soak.check_cards(position, box)
    twin = game.from_position(position)
    assert twin.position() == position
    legal = spellings(state)
    assert legal == spellings(twin)
    assert len(set(legal)) == len(legal) == len(encoding.actions.moves(state))
    return twin


def eager(state, chooser):
    """Gardeners who seldom pass see more cards in a shorter game."""
    moves = state.legal_moves()
    return chooser.choices(moves, [_KEENNESS.get(m.type_of(move), 6) for move in moves])[0]


def check_prompt(presenter):
    prompt = presenter.prompt("ABCDEF")
    assert prompt.ask
    assert {choice.moves[0] for choice in prompt.choices} == set(spellings(presenter.state))
    touches = [(tuple(choice.picks), tuple(choice.moves)) for choice in prompt.choices]
    assert prompt.gather or len({picks for picks, _ in touches}) == len(set(touches)), touches


def check_secrets(game, presenter, encoding, faces, chooser):
    """A state that a seat can't tell from the true one looks the same to it in every way."""
    state = presenter.state
    for seat in {state.to_move, chooser.randrange(game.players)}:
        view = state.view(seat)
        sample = game.sample(json.loads(json.dumps(view)), 1)
        assert sample.view(seat) == view
        assert game._resample(state, seat, 1).position() == sample.position()
        assert observation(encoding, sample, seat) == observation(encoding, state, seat)
        other = KIT.presenter(sample)
        assert other.status() == presenter.status()
        assert other.text_scene(seat, "ABCDEF") == presenter.text_scene(seat, "ABCDEF")
        assert other.score_sheet() == presenter.score_sheet()
        zones, others = presenter.own_zones(seat), other.own_zones(seat)
        assert {name for names in (zones | presenter.zones()).values() for name in names} <= faces
        assert zones | {f"hand/{seat}": []} == others | {f"hand/{seat}": []}
        if seat == state.to_move:
            assert sample.legal_moves() == state.legal_moves()
        for owner, gardener in enumerate(view["gardeners"]):
            assert owner == seat or not any(gardener.get("goals", []))
    assert game.sample(state.view(None), 1).view(None) == state.view(None)


def observation(encoding, state, seat):
    numbers = array("f", bytes(4 * encoding.observer.size))
    encoding.observer.fill(numbers, state, seat)
    return numbers


def check_log(events, faces):
    """Nobody is told of a goal, nor of a card that goes from one hidden place to another."""
    hidden = ("hand/", "plant_deck", "specialist_deck")
    for event in events:
        assert not any(str(word).startswith("New goal") for word in event.public.words)
        for shift in event.public.shifts:
            assert shift.card in faces
            if shift.source.startswith(hidden) and shift.target.startswith(hidden):
                assert shift.card.startswith("?"), (shift, event.public.words)
