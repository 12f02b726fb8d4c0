"""A card that is played by hand, among people at screens of their own."""

from potager.games import kit
from tests.by_hand.tables import BREW, game_of, with_controls
from tests.server.client import connect_client


def table_with_controls(server, **settings):
    cards, position = kit("nabis").card_rows(game_of("nabis")), with_controls("nabis").state.position()
    return server.online_table("Ada", "Bo", game="nabis", cards=cards, position=position, **settings)


def test_a_rival_is_told_of_each_step_and_sent_no_hidden_card(server):
    table = table_with_controls(server)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        bo.heard = ""
        ada.move("look at top 2 of 1's deck")
        assert not ada.now["can_undo"]
        ada.move("move Runner Bean from 1's deck to 1's hand")
        bo.catch_up()
        assert "Runner Bean" in repr(ada.log)
        assert "moved " in repr(bo.log)
        assert "Runner Bean" not in repr(bo.log)
        assert bo.heard.count("Runner Bean") == bo.heard.count('"unseen/0"')  # Which has the whole deck list.


def test_the_bot_of_a_player_who_runs_out_of_time_is_done_at_once(server):
    table = table_with_controls(server, timer=1)
    with connect_client(server, table, "Bo") as bo:
        while "did nothing by hand" not in repr(bo.log):
            bo.read_any()
        assert bo.now["scene"]["zones"]["compost/0"] == [BREW]
