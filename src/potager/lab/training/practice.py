"""One worker's share of a round: it plays some games, and says what the network should change."""

import json
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potager.bots.evaluator import sides_of
from potager.bots.network import Network, Parameters, seating_of, trait_table
from potager.bots.threads import one_thread
from potager.engine.chance import Chance, seeded
from potager.engine.game import Game, State
from potager.engine.inputs import Descriptions
from potager.games import kit
from potager.lab.training.fitting import gradients
from potager.lab.training.gradients import Learner
from potager.lab.training.self_play import Teaching, play_games
from potager.lab.training.table_sampler import TableSampler
from potager.lab.training.varied_sets import varied_set

_STREAM = 11  # Apart from the seeds of matches, so that no bot is measured on a deal that it learned from.
_TABLES = 24
_SETS_AT_ONCE = 10  # Reading a set takes as long as playing it, so each is used several times.
_SHARES_A_SET = 20


class Course(NamedTuple):
    """What is practised."""

    game: str
    cards: str  # The set's rows and the options that stay fixed, as JSON.
    options: str
    seed: int
    varied: int  # So many shares in a hundred are played with a varied set.


class Share(NamedTuple):
    course: Course
    number: int
    games: int  # At a table of two. A larger one plays fewer.
    network: Network
    entropy: float
    teaching: Teaching


class Learned(NamedTuple):
    traits: list[str]  # Those of its set, which are the rows of "traits" below.
    gradients: Parameters


def practise(share: Share) -> Learned:
    course, network = share.course, share.network
    chance = seeded(seeded(course.seed, _STREAM).next() + share.number)
    variant = share.number // _SHARES_A_SET + chance.below(_SETS_AT_ONCE)
    games = sampler_for(course, variant if chance.below(100) < course.varied else None).games(_TABLES, chance)
    states = deals(games, max(2, 2 * share.games // max(2, games[0].players)), chance)
    described, layout = states[0]._descriptions(), games[0]._layout()
    traits = sorted({name for each in described.traits for name in each})
    parameters = for_traits(network.parameters, network.traits, traits)
    familiar = sampler_for(course, None).usual.new(0)._descriptions()
    teaching = share.teaching._replace(rare_cards=range(_card_count(familiar), _card_count(described)))
    random = np.random.default_rng(chance.next())
    with one_thread():
        seating = seating_of(layout, sides_of(states[0]))
        learner = Learner(parameters, seating, trait_table(described, traits)[1])
        experience = play_games(states, layout, learner, random, teaching)
        return Learned(traits, gradients(learner, experience, random, share.entropy) if experience else {})


def _card_count(described: Descriptions) -> int:
    return min(described.steps.values(), default=len(described.traits))


def deals(games: list[Game], count: int, chance: Chance) -> list[State]:
    return [games[number % len(games)].new(chance.next()) for number in range(count)]


def for_traits(parameters: Parameters, known: list[str], wanted: list[str]) -> Parameters:
    """A trait that is not yet known starts at 0."""
    places = {name: place for place, name in enumerate(known)}
    rows = np.concatenate([parameters["traits"], np.zeros((1, parameters["traits"].shape[1]), np.float32)])
    return parameters | {"traits": rows[[places.get(name, -1) for name in wanted]]}


@lru_cache(maxsize=2 * _SETS_AT_ONCE)
def sampler_for(course: Course, variant: int | None) -> TableSampler:
    rows = json.loads(course.cards)
    if variant is not None:
        rows = varied_set(kit(course.game), rows, seeded(course.seed, _STREAM + 1).next() + variant)
    return TableSampler(kit(course.game), rows, json.loads(course.options))
