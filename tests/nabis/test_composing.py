"""The parts of the language that every game has, as they work in NABIS."""

import pytest

from tests.nabis.duel import Table, cast, growing, heirloom, nabis, plant, side, through_json, treatment

DECK = ["Oak", "Sativa", "Sprout", "Aphid", "Auto"]


def saved(table):
    return Table(table.game, table.game.from_position(through_json(table.state.position())))


def test_tags_and_names():
    ivy = plant("", "Ivy", tags="vine, evergreen")
    assert cast("Vines you control get +2/+2.", side(ivy, "Oak")).me.figures == {"Ivy": "3/3", "Oak": "3/4"}
    assert cast('destroy all cards named "Oak"', side(ivy, "Oak")).me.figures == {"Ivy": "1/1"}
    assert cast("heal 1 per your vine", side(ivy, plant("changeling", "Mimic"), "Oak")).hp == (27, 25)


def test_choose_one_offers_only_what_can_be_done():
    table = cast("choose one: destroy chosen heirloom; or heal 2; or draw 1")
    assert table.choices() == ["option 2", "option 3"]
    assert (saved(table).play("option 2").hp, table.play("option 3").me.hand) == ((27, 25), ["Rock"])


def test_up_to_two_are_different_and_may_be_none():
    table = cast("damage 2 to up to 2 fighters; tap them", side(), side("Oak", "Oak", "Rock"))
    assert table.copy().play("decline").rival.tapped == []
    table = saved(table.play("choose enemy Rock"))
    assert table.choices() == ["choose enemy Oak", "decline"]
    assert table.play("choose enemy Oak").rival.tapped == ["Oak", "Rock"]


def test_another_target_is_not_the_first():
    table = cast("Deal 1 damage to any target and 2 damage to another target.", side(), side("Oak"))
    assert table.copy().play("choose opponent").choices() == ["choose enemy Oak"]
    assert table.play("choose enemy Oak").choices() == ["choose opponent"]


def test_up_to_two_targets_may_include_the_opponent_once():
    hero = plant("Whenever this is targeted by a Treatment, gain 3 life.", "Hero", toughness=5)
    table = cast("damage 2 to up to 2 targets", side(), side(hero)).play("choose opponent")
    assert table.choices() == ["choose enemy Hero", "decline"]
    assert saved(table).play("choose enemy Hero").hp == (25, 26)


def test_damage_is_divided_a_point_at_a_time():
    table = cast("divide 3 damage", side(), side("Sprout")).play("choose enemy Sprout")
    table = saved(table).play("choose opponent", "choose enemy Sprout")
    assert (table.hp, table.rival.garden) == ((25, 24), [])


@pytest.mark.parametrize(
    ("move", "hp", "held"), [("choose opponent", (25, 23), 0), ("option 1", (23, 25), 2)]
)
def test_a_chosen_player(move, hp, held):
    table = cast("Target player draws two cards and loses 2 life.").play(move)
    assert (table.hp, len(table.me.hand)) == (hp, held)


def test_the_cards_of_a_chosen_player():
    table = cast("Tap all creatures target player controls.", side("Oak"), side("Sprout")).play(
        "choose opponent"
    )
    assert (table.me.tapped, table.rival.tapped) == (["Sativa"], ["Sprout"])


def test_the_opponent_chooses_a_sacrifice_and_its_figures_are_remembered():
    table = cast(
        "opponent sacrifices 1 fighter; heal X where X is its toughness",
        side(),
        side(growing("Oak", counters=1), "Rock"),
    )
    assert table.state.to_move == 1
    assert saved(table).play("choose own Oak").hp == (30, 25)


def test_amounts_from_a_card_and_from_an_event():
    fling = treatment(
        "As an additional cost, sacrifice a creature.\nDeal damage equal to its power to any target."
    )
    table = nabis(side("Sativa", growing("Oak", counters=2), hand=[fling]), side("Rock"))
    assert saved(table.play("play It", "choose own Oak")).play("choose opponent").hp == (25, 20)
    thorn = plant("Whenever this is dealt damage, you gain that much life.", "Thorn")
    assert cast("damage 4 to all plants", side(thorn)).hp == (29, 25)
    jar = growing(
        heirloom("Sacrifice this: You gain 1 life for each charge counter on it."), more={"charges": 3}
    )
    assert nabis(side(jar)).play("use It").hp == (28, 25)


@pytest.mark.parametrize(
    ("words", "survivors"),
    [
        ("Target creature you control fights target creature you don't control.", (0, 1)),
        ("Target creature you control deals damage equal to its power to target enemy creature.", (1, 1)),
    ],
)
def test_a_fight_and_a_one_sided_one(words, survivors):
    table = cast(words, side("Sprout"), side("Oak")).play("choose own Sprout", "choose enemy Oak")
    assert (len(table.me.figures), len(table.rival.figures)) == survivors
    assert table.rival.cards["Oak"]["damage"] == 2


def test_a_filter_on_a_trigger():
    scout = plant("Whenever another creature with power 3 or greater enters under your control, gain 1 life.")
    table = nabis(side(scout, "Sativa", "Sativa", "Auto", hand=["Sprout", "Oak"]))
    assert (table.play("play Sprout").hp, table.play("play Oak").hp) == ((25, 25), (26, 25))


def test_what_you_have_is_in_your_own_garden():
    kite = plant("This gets +2/+2 while you have an Heirloom.")
    assert (nabis(side(kite), side("Spade")).me.figures, nabis(side(kite, "Spade")).me.figures) == (
        {"It": "1/1"},
        {"It": "3/3"},
    )


def test_a_spell_is_no_canna():
    table = nabis(side(heirloom("Whenever you cast a green spell, gain 1 life."), hand=["Sativa", "Sprout"]))
    assert (table.play("play Sativa").hp, table.play("play Sprout").hp) == ((25, 25), (26, 25))


def test_a_card_knows_whom_it_damaged():
    bat = plant(
        "Whenever a creature dealt damage by this creature this turn dies, put a +1/+1 counter on this.",
        toughness=5,
    )
    table = nabis(side(bat, "Auto", "Auto", hand=["Snip", "Snip"]), side(growing("Oak", damage=1), "Sprout"))
    table = saved(table.attack("It").play("pass", "block with Oak", "pass"))
    assert table.play("play Snip", "choose enemy Sprout").me.figures["It"] == "1/5"
    assert table.play("play Snip", "choose enemy Oak").me.figures["It"] == "2/6"


@pytest.mark.parametrize(
    ("duration", "figures"),
    [("this turn", ["3/4", "3/4"]), ("until your next turn", ["5/4", "3/4"]), ("for good", ["5/4", "5/4"])],
)
def test_durations(duration, figures):
    table = cast(f"boost all plants power 2 {duration}", side("Oak"))
    assert [saved(table.idle()).me.figures["Oak"] for _ in range(2)] == figures


def test_a_frozen_card_misses_one_untapping():
    table = cast("tap all plants; freeze all plants", side(), side("Oak"))
    assert (table.idle().rival.tapped, table.idle(2).rival.tapped) == (["Oak"], [])


def test_what_happened_this_turn_and_the_last():
    raid = plant("When this enters, if you attacked this turn, gain 3 life.")
    table = nabis(side("Sativa", "Sprout", hand=[raid]))
    assert (table.copy().play("play It").hp, table.attack("Sprout").play("pass", "pass", "play It").hp) == (
        (25, 25),
        (28, 23),
    )
    altar = heirloom(
        "At the beginning of each upkeep, if an opponent lost life last turn, gain 1 life.", "Altar"
    )
    table = cast("damage 1 to opponent", side(altar))
    assert (table.idle().hp, table.idle().hp) == ((26, 24), (26, 24))


def test_scrying_is_known_only_to_its_owner():
    table = cast("scry 2", side(deck=DECK))
    assert table.choices() == ["put away Oak", "put away Sativa", "put back Oak", "put back Sativa"]
    assert "Oak" not in str(table.state.view(1)["players"][0]["more"])
    table = saved(table).play("put away Oak", "put back Sativa")
    assert table.me.deck == [*DECK[1:], "Oak"]
    assert table.log == ["Ann put a card at the bottom of the deck.", "Ann put a card on top of the deck."]
    sample = table.game.sample(table.state.view(0), 3).position()["players"][0]["deck"]
    assert (sample[0], sample[-1]) == ("Sativa", "Oak")


def test_ordering_and_digging():
    assert cast("arrange 2", side(deck=DECK)).play("put back Oak", "put back Sativa").me.deck[:2] == [
        "Sativa",
        "Oak",
    ]
    table = cast("dig 3 for 1 plant to hand rest to compost", side(deck=DECK))
    assert table.choices() == ["take Oak", "take Sprout"]
    assert "option 1" in cast("dig 3 for up to 1 plant to hand rest to compost", side(deck=DECK)).choices()
    table.play("take Sprout")
    assert (table.me.hand, table.me.deck, sorted(table.me.compost)) == (
        ["Sprout"],
        DECK[3:],
        ["It", "Oak", "Sativa"],
    )
    table = cast("sift 3 for plants to hand rest to bottom", side(deck=DECK))
    assert (sorted(table.me.hand), table.me.deck) == (["Oak", "Sprout"], [*DECK[3:], "Sativa"])


def test_a_search_is_shown_unless_any_card_will_do():
    assert cast("search 1 plant to hand", side(deck=DECK)).play("take Oak").me.seen == ["Oak"]
    table = cast("search 1 card to hand", side(deck=DECK)).play("take Oak")
    assert (table.me.hand, table.me.seen, "Oak" in str(table.log)) == (["Oak"], [], False)
    assert cast("search 1 heirloom to hand", side(deck=DECK)).choices() == ["option 1"]


def test_choosing_from_the_opponents_hand():
    table = cast("pluck 1 non canna card", side(), side(hand=["Oak", "Sativa"]))
    assert table.choices() == ["pick enemy Oak"]
    table = saved(table).play("pick enemy Oak")
    assert (table.rival.compost, table.rival.seen) == (["Oak"], ["Sativa"])


@pytest.mark.parametrize(
    ("cost", "poor", "rich"),
    [
        ("sacrifice 2 chosen plants", side("Oak"), side("Oak", "Oak")),
        ("discard 2", side(hand=["Rock"]), side(hand=["Rock", "Rock"])),
        ("lose 5 hp", side(hp=4), side(hp=6)),
        ("exile chosen plant from compost", side(compost=["Spade"]), side(compost=["Oak"])),
        (
            "remove 2 counters from chosen plant",
            side(growing("Oak", counters=1)),
            side(growing("Oak", counters=2)),
        ),
        ("sacrifice chosen plant, sacrifice chosen plant", side("Oak"), side("Oak", "Sprout")),
    ],
)
def test_a_cost_is_paid_in_full_or_not_at_all(cost, poor, rich):
    jar = heirloom(f"once {cost}: damage 3 to opponent")
    assert nabis(poor | {"garden": [jar, *poor["garden"]]}).choices("use") == []
    table = nabis(rich | {"garden": [jar, *rich["garden"]]}).play("use It")
    while table.abilities:
        assert "decline" not in table.choices()
        table.play(table.choices()[0])
    assert table.hp[1] == 22


def test_a_card_cannot_be_discarded_to_pay_for_itself():
    for make in (treatment, plant):
        dear = make("As an additional cost to cast this spell, discard a card.\nplay: heal 1")
        assert nabis(side("Sativa", hand=[dear])).choices("play") == []
        assert nabis(side("Sativa", hand=[dear, "Rock"])).choices("play") == ["play It"]


def test_unless_you_pay():
    table = nabis(
        side("Auto"),
        side("Auto", plant("At the beginning of your upkeep, sacrifice this unless you pay {R}.")),
    )
    table.play("end turn")
    assert (table.copy().play("accept").rival.tapped, table.play("decline").rival.compost) == (
        ["Auto"],
        ["It"],
    )


def test_an_ability_with_only_a_cost_can_be_used_again_and_again():
    table = nabis(side(plant("{R}: This gets +1/+0 until end of turn."), *["Auto"] * 20)).play(
        *["use It"] * 20
    )
    assert saved(table).me.figures == {"It": "21/1"}
