"""Works out how an ability's steps follow one another, from the words that were typed between them."""

from collections.abc import Sequence
from dataclasses import replace

from potager.abilities.connectives import Joint
from potager.abilities.grammar import MAX_MODES, VERB, Ability, Link, Step, Term, Vocabulary
from potager.abilities.steps import Draft
from potager.engine.errors import BadInput

_GOING_ON = (Joint.NONE, Joint.AND, Joint.THEN)
_CHOICES = (Joint.OR, Joint.BULLET)
_LINKS = {Joint.IF_DONE: Link.IF_DONE, Joint.TO: Link.IF_DONE, Joint.OTHERWISE: Link.OTHERWISE}


def linked(ability: Ability, drafts: Sequence[Draft], vocabulary: Vocabulary) -> Ability:
    """The ability with these steps, in the one form that all ways of typing it come to."""
    typed = _with_modes(_with_durations(_with_instead(list(drafts))), vocabulary)
    steps: list[Step] = []
    is_guarded = guards_sentence = False  # The steps since the last `Link.THEN`.
    for draft in typed:
        link = draft.step.link if draft.step.link is Link.MODE else _LINKS.get(draft.joint, Link.THEN)
        if link is Link.THEN and draft.joint in _GOING_ON:
            is_covered = is_guarded and draft.joint is Joint.AND if draft.opens_piece else guards_sentence
            link = Link.AND if is_covered else link
        if link in (Link.THEN, Link.MODE):
            is_guarded = guards_sentence = False
        elif not steps or (link is Link.OTHERWISE and not _may_be_skipped(steps)):
            raise BadInput("'If you do' or 'otherwise' needs a step before it that may not happen.")
        is_guarded |= draft.step.optional or draft.step.condition is not None or link is Link.IF_DONE
        guards_sentence |= draft.guards or (link is not Link.THEN and link is not Link.MODE)
        steps.append(replace(draft.step, link=link))
    return _with_guard_in_head(replace(ability, steps=tuple(steps)))


def _may_be_skipped(steps: list[Step]) -> bool:
    """Whether the latest branch has a `may`, an `if` or a cost."""
    for step in reversed(steps):
        if step.optional or step.condition or step.link is Link.IF_DONE or step.verb.phrase.is_cost:
            return True
        if step.link is not Link.AND:
            break
    return False


def _with_instead(drafts: list[Draft]) -> list[Draft]:
    """ "A. If so, B instead" is "B if so, and otherwise A"."""
    for at, draft in enumerate(drafts):
        if draft.instead:
            before = drafts[at - 1]
            if at == 0 or before.step.condition or before.joint in _LINKS:
                raise BadInput("'Instead' needs a plain step before it, whose place it takes.")
            drafts[at - 1] = replace(draft, joint=before.joint, opens_piece=before.opens_piece)
            drafts[at] = replace(before, joint=Joint.OTHERWISE, opens_piece=True)
        elif draft.joint is Joint.AND_OR and at:
            for each in (at - 1, at):
                drafts[each] = replace(drafts[each], step=replace(drafts[each].step, optional=True))
    return drafts


def _with_durations(drafts: list[Draft]) -> list[Draft]:
    """One that ends or begins a sentence is for each of its steps. A verb's usual one is left unsaid."""
    durations = [draft.step.duration for draft in drafts]
    for at in range(1, len(drafts)):
        if not drafts[at].opens_piece and drafts[at - 1].has_duration_in_front and not durations[at]:
            durations[at], drafts[at] = durations[at - 1], replace(drafts[at], has_duration_in_front=True)
    for at in range(len(drafts) - 1, 0, -1):
        if not drafts[at].opens_piece and drafts[at].joint is not Joint.THEN:
            durations[at - 1] = durations[at - 1] or durations[at]
    return [
        replace(draft, step=replace(draft.step, duration=_unusual(duration, draft.step)))
        for draft, duration in zip(drafts, durations, strict=True)
    ]


def _unusual(duration: Term | None, step: Step) -> Term | None:
    usual = step.verb.phrase.lasts
    return duration if duration and usual and duration.phrase.text != usual else None


def _with_modes(drafts: list[Draft], vocabulary: Vocabulary) -> list[Draft]:
    if not any(draft.step.verb.phrase.opens_modes for draft in drafts):
        if not any(draft.joint is Joint.OR for draft in drafts):
            return drafts
        drafts = _with_choose_one(drafts, vocabulary)
    first, *others = [at + 1 for at, draft in enumerate(drafts) if draft.step.verb.phrase.opens_modes]
    later = range(first + 1, len(drafts))
    starts = [at for at in later if drafts[at].joint in _CHOICES]
    # With no "or" to part them, each sentence is one. In "A, B or C", so is each part.
    is_a_list = not any(drafts[at].opens_piece for at in later)
    if not starts or is_a_list:
        starts += [
            at for at in later if drafts[at].joint is Joint.NONE and drafts[at].opens_piece != is_a_list
        ]
    if others or not 1 <= len(starts) < MAX_MODES:
        raise BadInput(f"An ability can have one 'choose one', with 2 to {MAX_MODES} choices parted by 'or'.")
    for at in [first, *starts]:
        drafts[at] = replace(drafts[at], step=replace(drafts[at].step, link=Link.MODE))
    return drafts


def _with_choose_one(drafts: list[Draft], vocabulary: Vocabulary) -> list[Draft]:
    """For a sentence such as "draw a card or heal 2". Its `may` or `if` is about the whole choice."""
    phrase = next((each for each in vocabulary.categories[VERB] if each.opens_modes), None)
    last = max(at for at, draft in enumerate(drafts) if draft.joint is Joint.OR)
    at = min(at for at, draft in enumerate(drafts) if draft.joint is Joint.OR) - 1
    while at > 0 and not drafts[at].opens_piece and drafts[at].joint is not Joint.THEN:
        at -= 1
    if phrase is None or at < 0:
        raise BadInput("'Or' has no choice to offer here.")
    if any(draft.opens_piece for draft in drafts[last + 1 :]):
        raise BadInput("A choice with 'or' must end its ability. Put the steps that follow before it.")
    first = drafts[at]
    condition = first.step.condition if first.guards else None
    opening = replace(first, step=Step(Term(phrase), first.step.optional, condition))
    bare = replace(first.step, optional=False, condition=None if first.guards else first.step.condition)
    return [*drafts[:at], opening, Draft(bare), *drafts[at + 1 :]]


def _with_guard_in_head(ability: Ability) -> Ability:
    """A condition that covers several steps, and all of them, is the ability's."""
    first, *others = ability.steps
    if ability.condition or not (first.condition and others) or first.optional:
        return ability
    if any(step.link is not Link.AND or step.optional or step.condition for step in others):
        return ability
    steps = (replace(first, condition=None), *[replace(step, link=Link.THEN) for step in others])
    return replace(ability, steps=steps, condition=first.condition)
