"""Games that test one seat: other bots against the study's, and the automaton's ladder."""

from potager.lab import figures
from potager.lab.arms import Arm, Edition, Player, Seating, shared_out
from potager.lab.charts import Dots, Mark, Section
from potager.lab.figures import spelt, worded
from potager.lab.rules import seated
from potager.lab.studies.seatings import allows, with_hero
from potager.lab.studies.study import Level, Played, Study

# From the weakest up, each with its share of the games. The search bot's cost the most by far.
_CHALLENGERS = {
    Player("random"): ("Moves at random", 1.0),
    Player("easy"): ("Slips once in five moves", 2.0),
    Player("greedy"): ("Takes what looks best", 2.0),
    Player("search", 16): ("Looks ahead", 1.0),
}


def skill_arms(study: Study, games: int) -> list[Arm]:
    heroes = [hero for hero in _CHALLENGERS if hero.bot != study.player.bot]
    shares = shared_out(games, [_CHALLENGERS[hero][1] for hero in heroes])
    editions = [Edition(study.rules, with_hero(study.playtest))]
    return [
        Arm(str(hero), share, study.seed_for("skill"), editions, study.player, hero)
        for hero, share in zip(heroes, shares, strict=True)
    ]


def report_skill(study: Study, played: list[Played]) -> None:
    playtest = study.playtest
    is_solo = playtest.game.players == 1
    fair = 1 / (len(playtest.kit.teams(playtest.game)) or playtest.seats)
    rivals = playtest.kit.automata(playtest.game)[0] if is_solo else f"{study.player} in every other seat"
    wins = {each.arm.hero: figures.share(each.tally.sum("hero")) for each in played if each.arm.hero}
    marks = [Mark(_CHALLENGERS[hero][0], figure, tag=str(hero)) for hero, figure in wins.items()]
    study.facts["skill"] = [
        {"bot": str(hero), "against": rivals, "wins": figure} for hero, figure in wins.items()
    ]
    told = [
        f"one that {_CHALLENGERS[hero][0].lower()} wins {worded(figure, 'share')}"
        for hero, figure in wins.items()
        if figure.value is not None
    ]
    if told:
        is_telling = any(figure.is_outside(fair, fair) for figure in wins.values())
        opening = "Skill matters." if is_telling else "Skill makes no clear difference."
        against = rivals if is_solo else f"the {study.player} bot"
        even = "" if is_solo else f" An equal would win {spelt(fair, 'share', 0)}."
        text = f"{opening} Against {against}, a bot {'; '.join(told).removeprefix('one ')}.{even}"
        replay = study.sample(played[::-1], "hero wins", "A challenger wins")
        study.find("fine" if is_telling else "note", "skill", text, replay)
    else:
        study.find("unsure", "skill", "There were not enough games to say how much skill matters.")
    chart = Dots(
        "One seat’s wins",
        f"the bot named, against {rivals}",
        "share",
        marks,
        None if is_solo else fair,
        is_wide=True,
    )
    lead = (
        "One seat is given to a weaker or a stronger bot. The further apart "
        "their wins, the less the game is luck."
    )
    study.sections.append(Section("skill", "How much skill matters", lead, [chart]))


def ladder_seatings(study: Study) -> dict[str, Seating]:
    difficulties = {
        difficulty.label: Seating(difficulty.options, hero=0) for difficulty in study.playtest.ladder()
    }
    return {label: seating for label, seating in difficulties.items() if allows(study.playtest, seating)}


def ladder_arms(study: Study, games: int) -> list[Arm]:
    """Every difficulty is dealt the same games."""
    difficulties = ladder_seatings(study)
    return [
        Arm(label, share, study.seed_for("ladder"), [Edition(study.rules, [seating])], study.player)
        for (label, seating), share in zip(
            difficulties.items(), shared_out(games, [1.0] * len(difficulties)), strict=True
        )
    ]


def report_ladder(study: Study, played: list[Played]) -> None:
    solo = seated(study.playtest, played[0].arm.editions[0].seatings[0].options)
    name = solo.kit.automata(solo.game)[0]
    marks = [Mark(each.arm.key, figures.share(each.tally.sum("hero"))) for each in played]
    study.facts["ladder"] = [{"rung": mark.label, "wins": mark.figure} for mark in marks]
    easiest, hardest = marks[0].figure, marks[-1].figure
    if easiest.value is None or hardest.value is None:
        study.find("unsure", "ladder", f"There were not enough games to measure {name}’s ladder.")
    else:
        text = (
            f"The {study.player} bot beats {name} in {worded(easiest, 'share')} "
            "of games at the easiest setting, "
            f"and in {worded(hardest, 'share')} at the hardest."
        )
        level: Level = "fine" if easiest.low > hardest.high else "note"
        study.find(
            level,
            "ladder",
            text,
            study.sample(played[-1:], "hero loses", f"{name} wins at the hardest setting"),
        )
    chart = Dots("The player’s wins", f"{study.player}, against {name}", "share", marks, 0.5, is_wide=True)
    lead = "The solo game at each setting, on the same deals."
    study.sections.append(Section("ladder", f"{name}’s difficulty ladder", lead, [chart]))
