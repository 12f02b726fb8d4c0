"""An event strikes everyone. Each gardener resolves it in turn, unless its words need it to happen once."""

from dataclasses import replace
from typing import Any, Final

from potager.abilities import grammar
from potager.abilities.grammar import Term
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import card_verbs as cv
from potager.games.vicious.rules import deck_verbs as dv
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules import lasting as la
from potager.games.vicious.rules import spot_verbs as sv
from potager.games.vicious.sheet.phrasing import query_of, says_of
from potager.games.vicious.sheet.settling import need

_EVERYONE: Final = q.EACH | q.ANYONE
_WITH_SUBJECTS: Final = (cv.Move, dv.Draw, gv.Points, gv.Skip, gv.ShowHand, la.Lasting, sv.Mark)


def is_done_by_each(verbs: list[Term]) -> bool:
    for verb in verbs:
        does, query = says_of(verb).does, query_of(verb, "who")
        if does is not None and (
            query.who not in (q.YOU, q.THAT, q.THEIR, _EVERYONE) or _is_for_the_table(does, query)
        ):
            return False
    return True


def _is_for_the_table(does: Any, query: Query) -> bool:
    """Whether one doing of it reaches all that it means."""
    if query.is_joint or does in (dv.Shuffle, gv.EndSeason, gv.ChooseCategory):
        return True
    if query.who != q.YOU:
        return False
    if does is dv.Draw:
        return query.into == q.DISCARDS
    if query.whose & q.EACH or query.whose == q.ANYONE or query.whose & q.SIDE in (q.MOST, q.FEWEST):
        return True
    is_every_spot = query.pick == q.EACH and not query.whose and does is not cv.Move
    return is_every_spot or (
        does is cv.Move and query.zone > q.HAND and query.into >= q.DISCARDS and query.zone != q.SEEN
    )


def as_everyones(
    does: Any, query: Query, source: grammar.Step, is_done_by_each: bool, has_gardener: bool
) -> grammar.Step:
    """Gives the query the subject that it has on an event."""
    need(does is not gv.ExtraTurn, "An event gives no turns.")
    if not is_done_by_each:
        if query.who == q.YOU and not _is_for_the_table(does, query):
            need(
                does in _WITH_SUBJECTS and not source.optional,
                "Not everyone can do that together. Give it an event of its own.",
            )
            query.who = _EVERYONE
            _rename(query, (q.YOU,), q.THEIR)
        return source
    if query.who == _EVERYONE or not has_gardener:
        query.who = q.YOU
        as_yours(query)
    is_optional, query.may = query.may, False
    return replace(source, optional=True) if is_optional else source


def as_yours(query: Query) -> None:
    """ "They" are whoever the ability is working for."""
    if query.who in (q.YOU, q.THEIR, q.THAT):
        query.who = q.YOU
        _rename(query, (q.THEIR, q.THAT), q.YOU)


def _rename(query: Query, olds: tuple[int, ...], new: int) -> None:
    for each in [query, *query.parts, *filter(None, [query.onto])]:
        each.whose = new if each.whose in olds else each.whose
        each.to = new if each.to in olds else each.to
