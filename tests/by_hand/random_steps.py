"""Plays a game with steps by hand at random, and checks each."""

import json
import random

from potager.games import kit
from potager.model.by_hand_state import Action
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from potager.records.schema import packed
from tests.by_hand.tables import NAMES, spellings


def any_move(state, chooser):
    """Each kind of move is as likely as any other, however many there are of it."""
    kinds = {}
    for text in spellings(state):
        kinds.setdefault(text.split()[0], []).append(text)
    kinds = [*kinds.values(), *[kinds["move"]] * 6] if "move" in kinds else list(kinds.values())
    return chooser.choice(chooser.choice(kinds))


def check_state(game, presenter):
    state = presenter.state
    snapshot = json.loads(json.dumps(presenter.snapshot()))
    restored, legal = kit(game.name).restore(game, snapshot), spellings(state)
    assert (restored.snapshot(), spellings(restored.state)) == (snapshot, legal)
    assert len(set(legal)) == len(legal) > 0
    assert restored.prompt(NAMES).choices
    view = state.view(state.to_move)
    imagined = game.sample(view, 1)
    assert imagined.view(state.to_move) == view
    if not view.get("by_hand", {}).get("looked"):
        assert spellings(imagined) == legal


def _outline(state, step):
    """All of a step that those who don't see its card are told."""
    pointed, board = step.pointed, state._board
    back = pointed and (pointed.back or state._controls().back(board, pointed.card))
    places = [place and place.key for place in (step.source, step.target)]
    return step.action, places, step.amount, step.to_bottom, pointed and pointed.card < 0, back


def check_secrecy(game, state, text, chooser):
    """A step among cards that a seat can't see looks the same to it, whichever cards they are."""
    step, controls = state._hand_step(state.parse_move(text)), state._controls()
    if step is None or step.source is None or step.action is Action.SHOW:
        return
    seat, places = chooser.randrange(game.players), [step.source, step.target or step.source]
    if seat == state.to_move or any(place.viewers >> seat & 1 for place in places):
        return
    if step.action is Action.MOVE and step.source is not step.target and controls.is_shown(*places):
        return
    other = game.sample(state.view(seat), chooser.randrange(1000))
    alike = [each for each in other._hand_steps() if _outline(other, each) == _outline(state, step)]
    if alike:
        seen = []
        for world, spelling in ((state.copy(), text), (other, chooser.choice(alike).spelling)):
            events = kit(game.name).presenter(world).play(world.parse_move(spelling))
            if len([event for event in events if event.public.words]) > 1:
                return  # It set off an ability.
            seen.append((world.view(seat), [event.told_to(seat) for event in events]))
        assert seen[0] == seen[1]


def play_at_random(game, seed, most, census):
    """Until `most` steps have been taken. Returns the record, and the kinds of step."""
    chooser, taken = random.Random(seed), set()
    recorder = Recorder(kit(game.name), game, kit(game.name).presenter(game.new(seed=seed)))
    state = recorder.presenter.state
    cards = census(state)
    while not state.is_over and state._board.by_hand.steps < most:
        text, was_by_hand = any_move(state, chooser), state._is_by_hand
        check_secrecy(game, state, text, chooser)
        recorder.play([text])
        if was_by_hand:
            taken.add(text.split()[0])
        if not state.is_over and (was_by_hand or state._is_by_hand):
            check_state(game, recorder.presenter)
            assert census(state) == cards
    assert game.from_position(state.position()).position() == state.position()
    record = recorder.record(seed, NAMES[: state._board.seats], [None] * game.players)
    return read_record(packed(record), "record"), taken
