"""Turns the links between an ability's steps into jumps, so that a frame needs only its place."""

from potager.abilities.grammar import Link
from potager.model.abilities import Ability


def connect(ability: Ability) -> None:
    steps = ability.steps
    links = [step.source.link for step in steps] + [Link.THEN]
    over = len(steps)
    for at, step in enumerate(steps):
        following = links[at + 1]
        end = _first(links, at, [Link.THEN, Link.MODE])
        otherwise = _first(links, at, [Link.THEN, Link.MODE, Link.OTHERWISE])
        past = over if links[end] is Link.MODE else end
        is_tested = following is Link.IF_DONE or (following is Link.OTHERWISE and step.verb.is_cost)
        decides = links[at] is not Link.AND and links[at] is not Link.IF_DONE
        step.is_cost = is_tested or at < ability.cost_steps
        step.after = past if at + 1 == otherwise else at + 1
        step.if_skipped = otherwise if otherwise != end and (decides or is_tested) else past
        if at < ability.cost_steps or step.verb.opens_modes:
            step.if_skipped = over
        if step.verb.opens_modes:
            step.modes = [place for place, link in enumerate(links) if link is Link.MODE]


def _first(links: list[Link], after: int, wanted: list[Link]) -> int:
    return next(at for at in range(after + 1, len(links)) if links[at] in wanted)
