"""Makes a parsed effect into the abilities that the rules run. It raises `BadInput` if they could not."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, Final, final

from potager.abilities import grammar
from potager.abilities.grammar import Effect, Link, Term
from potager.abilities.wording import head_spelling, step_spelling
from potager.engine.errors import BadInput
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import card_verbs as cv
from potager.games.vicious.rules import counts as n
from potager.games.vicious.rules import deck_verbs as dv
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules import lasting as la
from potager.games.vicious.rules import spot_verbs as sv
from potager.games.vicious.rules.extras import THIS_GAME
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.games.vicious.sheet.event_steps import as_everyones, as_yours, is_done_by_each
from potager.games.vicious.sheet.heads import check_head, check_step_under, watched_by
from potager.games.vicious.sheet.phrasing import query_of, says_of
from potager.games.vicious.sheet.settling import Scene, need, settle_count
from potager.games.vicious.sheet.verb_checks import is_several, settle_verb
from potager.model.abilities import USED, Ability, Measure, Step, Trigger
from potager.model.flow import connect
from potager.model.selectors import Selector
from potager.model.verbs import ChooseOne

_MAX_CARDS: Final = 200  # In one step, for one gardener.
_MAX_ROUNDS: Final = 9
_SHARED_OUT: Final = (cv.Move, dv.Draw, gv.Points, la.Lasting)


@final
class Built:
    """What one card's effect comes to."""

    def __init__(self, effect: Effect, kind: int, further: str, plant_names: set[str]) -> None:
        self.abilities: Final[list[Ability]] = []
        self.watched: Final[list[Query]] = []
        self.scores_secretly = False
        self.has_counters = False
        self._kind: Final = kind
        sources = [source for source in effect if source.steps]
        verbs = [step.verb for source in sources for step in source.steps]
        self.strikes_each: Final = kind == c.EVENT and is_done_by_each(verbs)
        is_placed = any(says_of(verb).does is sv.PlaceThis and query_of(verb, "who").pick for verb in verbs)
        self._is_given: Final = any(says_of(verb).does is sv.PlaceThis for verb in verbs) and kind == c.HELPER
        for source in sources:
            self._scene = Scene(kind, further, plant_names, is_placed or kind == c.PLANT)
            self.abilities.append(self._ability(source))

    def _ability(self, source: grammar.Ability) -> Ability:
        trigger: Trigger = says_of(source.trigger).does if source.trigger else USED
        self._trigger = trigger
        try:
            check_head(source, trigger, self._kind)
            watched = watched_by(source.trigger, trigger, self._scene)
            condition = self._condition(source.condition)
            if watched.test is not None:
                need(condition is None, "Give it one condition.")
                condition = self._measure(watched.test, 1, False, 0)
        except BadInput as error:
            raise BadInput(f"'{head_spelling(source)}:' can't work. {error}") from None
        costs = [
            grammar.Step(term, not trigger.commits and at == 0) for at, term in enumerate(source.actions)
        ]
        sources = [*costs, *source.steps]
        steps: list[Step] = []
        self._keeps_the_rest: grammar.Step | None = None
        for at, step in enumerate(sources):
            try:
                steps += self._steps(step, sources[at + 1 :], at < len(costs))
            except BadInput as error:
                raise BadInput(f"'{step_spelling(step)}' can't work. {error}") from None
        if self._keeps_the_rest is not None:
            need(
                not any(step.verb.opens_modes for step in steps),
                "Say 'look at the top cards', to choose what becomes of them.",
            )
            steps.append(_keeping_the_rest(self._keeps_the_rest))
        need(
            not self._kind & c.STAYING or not all(map(_is_worth_nothing, sources)),
            "This kind of card keeps its points, so it can't be worth nothing. Say 'lose 8 points if …'.",
        )
        ability = Ability(source, len(self.abilities), trigger, Selector(), steps)
        connect(ability)
        for first, following in pairwise(steps):
            if first.condition is not None and following.source.link is Link.OTHERWISE:
                first.is_cost = False
        inner = [each for step in steps for each in _queries_of(step)]
        watched.keeps_category = any(each.of_that_category or each.what == n.IT_FITS for each in inner)
        ability.condition, ability.recalls = condition, True
        self.watched.append(watched)
        return ability

    def _condition(self, source: grammar.Condition | None) -> Measure | None:
        if source is None:
            return None
        return self._measure(
            query_of(source.count, "whose"), source.number, source.at_most, -1 if source.at_most else 1
        )

    def _measure(self, query: Query, number: int, at_most: bool, bound: int) -> Measure:
        settle_count(query, self._scene, self.strikes_each and not self._scene.has_gardener, bound)
        self._check_count(query)
        return Measure(n.Tally(query), Selector(), number, at_most)

    def _check_count(self, query: Query) -> None:
        if self._trigger is t.SCORE:
            need(all(each.what != n.SCORE for each in query.inner()), "A score can't depend on scores.")
            is_of_a_turn = any(each.what == n.DEEDS and each.sign != THIS_GAME for each in query.inner())
            need(not is_of_a_turn, "There is no turn then. Say 'this season'.")
            self.scores_secretly |= n.reads_hands(query)
        elif self._trigger is t.STATIC:
            need(
                not n.reads_hands(query),
                "That would give a hand away. Count its 'cards', 'plants' or 'specialists'.",
            )
        else:
            is_own = all(
                each.whose in (q.UNSAID, q.YOU, q.THEIR) and each.what < n.HAS_MOST for each in query.inner()
            )
            need(
                is_own or not n.reads_hands(query),
                "Only its holder sees a hand. Count its 'cards', 'plants' or 'specialists'.",
            )

    def _steps(self, source: grammar.Step, later: list[grammar.Step], is_cost: bool) -> list[Step]:
        """One, or one for each of several gardeners or Plots that are chosen."""
        scene, says = self._scene, says_of(source.verb)
        need(not source.verb.has_x or source.x, "Say what X is, as in 'where X is herbs in your garden'.")
        if source.link is Link.MODE:  # No choice knows what another has done.
            scene = self._scene = self._before_modes.copy()
        if source.verb.phrase.opens_modes:
            self._before_modes: Scene = scene.copy()
            need(self._trigger not in (t.STATIC, t.SCORE), "Nobody chooses there.")
            step = Step(source, ChooseOne(), Selector())
            step.condition, step.per = self._condition(source.condition), None
            need(source.per is None, "A choice is made once.")
            return [step]
        does, query = says.does, query_of(source.verb, "who")
        if does is gv.ShowHand and query.what == gv.TO_ALL and query.who == q.YOU:
            query.whose = q.YOU
        elif query.what == cv.PLANT_FROM_DECK and does is cv.Move:
            query.to = q.UNSAID
        if query.who in (q.THAT, q.THEIR) and scene.subject is not None and not scene.has_gardener:
            query.who = scene.subject.who
            need(
                (scene.subject.rank is None and scene.subject.test is None) or self.strikes_each,
                "Who 'they' are may have changed by then. Name them again.",
            )
        if is_several(query):
            scene.subject = (
                query_of(source.verb, "who") if query_of(source.verb, "who").who & q.EACH else scene.subject
            )
        if self._kind == c.EVENT:
            source = as_everyones(does, query, source, self.strikes_each, scene.has_gardener)
        if does is dv.Draw and query.who == q.YOU and not query.into and any(map(_is_about_them, later)):
            need(
                query.quantity == q.EXACTLY,
                "Say 'look at the top 3 cards of the plant deck'.",
            )
            does, query.into, self._keeps_the_rest = dv.Look, q.HAND, source
        if does is dv.Look and any(_counts(step, n.IT_FITS) for step in later):
            need(query.into or query.what, "Everyone must see it. Say 'reveal'.")
            query.what = query.what or dv.REVEAL
        need(not is_cost or query.who == q.YOU, "A cost is paid by whoever uses the card.")
        need(not (query.may and source.optional), "Leave out one 'may'.")
        scene.is_scaled = source.per is not None or source.x is not None
        query.keeps_category = scene.has_category
        if self._is_given and self._trigger is not t.ON_ENTER and not scene.has_gardener:
            as_yours(query)
        settle_verb(does, query, says.unless_said, scene)
        for count in filter(None, (query.rank, query.test)):
            self._check_count(count)
        verb: SheetVerb = does(query)
        step = self._step(source, verb, later)
        if isinstance(verb, la.Lasting):
            self._time(verb, source.duration)
        check_step_under(self._trigger, step, verb)
        self.has_counters |= does is sv.AddCounters
        self._note(does, verb, source)
        if query.picks == 1:
            return [step]
        need(
            not is_cost and not (later and later[0].link in (Link.IF_DONE, Link.OTHERWISE)),
            "Only one can be chosen for a cost.",
        )
        return [step, *[_again(step) for _ in range(query.picks - 1)]]

    def _step(self, source: grammar.Step, verb: SheetVerb, later: list[grammar.Step]) -> Step:
        query, step = verb.query, Step(source, verb, Selector())
        step.number, step.max_amount = query.number, _MAX_CARDS if verb.repeats else grammar.MAX_NUMBER
        step.is_aimed = verb.is_aimed()
        step.asks = step.optional or step.is_aimed
        step.may_stop = query.may_pick_fewer or query.quantity in (q.UP_TO, q.ANY_NUMBER)
        step.is_distinct = query.is_other and verb.chooses_spot()
        is_tested = bool(later) and later[0].link in (Link.IF_DONE, Link.OTHERWISE)
        is_others = query.who not in (q.YOU, q.EACH | q.YOU)
        need(
            not (is_tested and (query.may or (is_others and is_several(query)))),
            "'If they do' can't follow each gardener separately, except on an event.",
        )
        condition = source.condition
        if condition and is_others and _is_each_ones(condition.count, False):
            need(
                not is_tested and not (later and later[0].link is Link.AND),
                "A condition on each gardener can cover only one step.",
            )
            need(
                query.test is None and (query.rank is None or query.narrowed == "who"),
                "Give it one condition.",
            )
            query.test, query.narrowed = self._each_ones(_as_test(condition)), "who"
        else:
            step.condition = self._condition(condition)
        count = source.per.count if source.per else source.x
        if count is None:
            return step
        is_counted = query.quantity in (q.EXACTLY, q.UP_TO, q.ALL_BUT) and _has_number(verb, source.verb)
        need(
            is_counted and isinstance(verb, (*_SHARED_OUT, dv.Look, sv.AddCounters)) and query.picks == 1,
            "It has no number to multiply.",
        )
        every = source.per.every if source.per else 1
        if is_others and _is_each_ones(count, is_several(query)):
            query.per, query.every = self._each_ones(query_of(count, "whose")), every
        else:
            step.per = self._measure(query_of(count, "whose"), every, False, 0)
        return step

    def _each_ones(self, count: Query) -> Query:
        need(
            all(each.what != n.THAT_MUCH for each in count.inner()),
            "'That many' can't follow each gardener separately, except on an event.",
        )
        settle_count(count, self._scene, True, 0)
        self._check_count(count)
        return count

    def _time(self, verb: la.Lasting, duration: Term | None) -> None:
        if self._trigger is t.STATIC:
            need(
                duration is None,
                "It lasts while the card stays. Leave the duration out, or start with 'enter:'.",
            )
        elif duration is not None:
            said = query_of(duration, "who")
            need(said.number <= _MAX_ROUNDS, f"It can last {_MAX_ROUNDS} rounds, or 'for good'.")
            verb.span, verb.rounds = said.which, said.number
        elif verb.query.what == la.COST and verb.query.which in (la.NEXT, la.NEXT_THIS_TURN):
            verb.span = la.FOR_GOOD if verb.query.which == la.NEXT else la.FOR_THIS_TURN
        else:
            need(
                self._kind == c.EVENT,
                "Say how long: add 'this turn', 'next turn', 'until your next turn' or 'for good'.",
            )
            verb.span = la.FOR_ROUNDS

    def _note(self, does: Any, verb: SheetVerb, step: grammar.Step) -> None:
        """What later steps can speak of."""
        scene, query = self._scene, verb.query
        is_taking = does is cv.Move and query.who == q.YOU and query.zone <= q.HAND and query.whose != q.YOU
        if verb.is_aimed() or (is_taking and not query.whose & q.EACH):
            scene.has_gardener = scene.has_gardener or query.whose != q.YOU or verb.chosen_gardener() != 0
        scene.has_spot |= verb.chooses_spot()
        is_the_rest = (
            query.zone == q.SEEN
            and query.quantity == q.ALL
            and not (
                query.sorts
                or query.tag
                or query.name
                or query.of_that_category
                or step.optional
                or step.condition
            )
        )
        scene.has_seen = does is dv.Look or (scene.has_seen and not is_the_rest and does is not dv.Order)
        scene.has_category |= does is gv.ChooseCategory
        scene.it_lies = q.UNSAID if does in (cv.Move, dv.Look, gv.ChooseCategory) else scene.it_lies
        scene.has_shown_hand |= does is gv.ShowHand
        scene.has_card |= does in (gv.ChooseCategory, cv.Move) or (does is dv.Look and query.what != 0)
        scene.has_found = does is dv.Look and query.what == dv.UNTIL_FOUND
        scene.has_amount |= does in (cv.Move, dv.Draw, dv.Look, gv.Points)


def _queries_of(step: Step) -> list[Query]:
    own = [step.verb.query] if isinstance(step.verb, SheetVerb) else []
    own += [measure.count.query for measure in step.measures() if isinstance(measure.count, n.Tally)]
    return [each for query in own for each in query.inner()]


def _is_worth_nothing(step: grammar.Step) -> bool:
    return says_of(step.verb).does is gv.Points and not query_of(step.verb, "who").sign


def _is_about_them(step: grammar.Step) -> bool:
    says = says_of(step.verb)
    if says.does is not cv.Move:
        return _counts(step, n.IT_FITS)
    return (query_of(step.verb, "who").zone or says.unless_said.get("zone")) == q.SEEN


def _counts(step: grammar.Step, what: int) -> bool:
    return step.condition is not None and query_of(step.condition.count, "whose").what == what


def _has_number(verb: SheetVerb, term: Term) -> bool:
    if isinstance(verb, la.Lasting):
        return len(term.numbers) > 0
    if isinstance(verb, gv.Points):
        return verb.query.what not in (gv.MULTIPLIED, gv.BY_SIZE)
    return verb.query.what != dv.UNTIL_FOUND or not isinstance(verb, dv.Look)


def _is_each_ones(count: Term, is_so_unless_said: bool) -> bool:
    """Whether a count is about the step's subject, and not about the ability's owner."""
    query = query_of(count, "whose")
    named = {each.whose for each in query.inner()}
    if named & {q.THEIR, q.THAT}:
        return True
    return is_so_unless_said and named == {q.UNSAID} and query.zone <= q.HAND and query.what != n.COUNTERS


def _as_test(condition: grammar.Condition) -> Query:
    test = Query()
    test.what, test.parts = n.TESTED, [query_of(condition.count, "whose")]
    if condition.at_most:
        test.at_most = condition.number
    else:
        test.at_least = condition.number
    return test


def _again(first: Step) -> Step:
    step = Step(replace(first.source, optional=False, condition=None, link=Link.AND), first.verb, Selector())
    step.number, step.max_amount, step.may_stop = first.number, first.max_amount, first.may_stop
    step.is_aimed = step.asks = step.is_distinct = True
    return step


def _keeping_the_rest(drawing: grammar.Step) -> Step:
    query = Query()
    query.zone, query.quantity, query.into, query.to = q.SEEN, q.ALL, q.HAND, q.YOU
    return Step(grammar.Step(drawing.verb), cv.Move(query), Selector())
