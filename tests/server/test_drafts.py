"""Choices of many parts."""

from tests.duels import BOT, CABBAGE, SEEDLING, duel, under_attack
from tests.server.client import connect_client
from tests.server.test_table import stored


def choice(prompt, label):
    return next(each for each in prompt["choices"] if each["label"] == label)


def test_a_draft_is_answered_to_one_client_and_stores_nothing(server):
    table = server.table("Ada", BOT, game="nabis", position=duel(mine=[SEEDLING, CABBAGE]))
    before = stored(server, table)
    with connect_client(server, table) as ada, connect_client(server, table) as other:
        one = ada.ask("draft", draft=choice(ada.now["prompt"], f"Attack with {CABBAGE}")["draft"])["prompt"]
        both = ada.ask("draft", draft=choice(one, f"Add {SEEDLING}")["draft"])["prompt"]
        assert one["preview"] != both["preview"]
        assert stored(server, table) == before
        ada.move(*choice(both, "Attack with 2 fighters")["moves"])
        assert other.read()["type"] == "update"
        assert other.now["sheet"]["totals"] == [25, 22]


def test_a_draft_is_refused_when_it_is_stale_or_not_yours(server):
    with connect_client(
        server, server.table("Ada", "Bo", game="nabis", position=duel(mine=[SEEDLING]))
    ) as client:
        assert client.ask("draft", draft="attack 0")["message"] == "It is Ada’s move."
        client.send({"type": "look", "seat": 0})
        assert "has changed" in client.ask("draft", draft="attack 0", revision=9)["message"]
        assert client.ask("draft", draft="attack -1 ² 99")["prompt"] == client.now["prompt"]


def test_a_block_is_previewed_before_any_draft(server):
    with connect_client(server, server.table("Ada", BOT, game="nabis", position=under_attack(ada=()))) as ada:
        assert ada.question().startswith("Choose blockers")
        assert ada.now["prompt"]["preview"]


def test_an_attack_by_hundreds_that_is_offered_is_taken(server):
    table = server.table("Ada", BOT, game="nabis", position=duel(mine=[SEEDLING] * 520))
    with connect_client(server, table, max_size=None) as ada:
        prompt = ada.ask("draft", draft=choice(ada.now["prompt"], "Attack with all")["draft"])["prompt"]
        prompt = ada.ask("draft", draft=choice(prompt, f"Keep back {SEEDLING}")["draft"])["prompt"]
        assert ada.move(*choice(prompt, "Attack with 519 fighters")["moves"])["sheet"]["totals"] == [25, -494]


def test_a_long_draft_of_blocks_is_edited_touch_by_touch(server):
    table = server.table("Ada", BOT, game="nabis", position=under_attack((), attackers=30, blockers=30))
    with connect_client(server, table) as ada:
        ada.question()
        prompt = ada.ask("draft", draft="block " + " ".join(f"{at}-{at}" for at in range(28)))["prompt"]
        for thing in ("garden/0/3", "garden/1/29", "garden/0/29", "garden/0/3", "garden/1/28"):
            draft = next(each["draft"] for each in prompt["choices"] if each["picks"] == [thing])
            prompt = ada.ask("draft", draft=draft)["prompt"]
        assert ada.move(*choice(prompt, "Block with 29")["moves"])["sheet"]["totals"] == [23, 25]


def test_a_confirmation_that_was_never_offered_is_refused(server):
    with connect_client(
        server, server.table("Ada", BOT, game="nabis", position=duel(mine=[SEEDLING]))
    ) as ada:
        for text in ("confirm #abc 0", "confirm #0 99", "confirm #0 0"):
            assert "no longer on offer" in ada.move(text)["message"]
