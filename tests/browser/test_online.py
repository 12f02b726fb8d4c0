"""Waiting rooms, tokens, chat, stand-ins, faults and My games."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE, Screen, containing
from tests.browser.test_screens import LANDSCAPING
from tests.duels import SEEDLING, TREATMENT, duel
from tests.server.client import connect_client
from tests.server.own_server import eventually, in_memory, own_server, summary
from tests.server.test_stand_ins import AHEAD

PLANTING = {"gardeners": [{"hand": ["herb"] * 5}, {"hand": ["Wormsworth"]}]}
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Off'); } })"


@pytest.fixture
def seat(open_screen):
    """Opens a table of `ServerProcess.online_table` by a person's private link."""
    return lambda table, name, *rest, **settings: open_screen(
        f"/table/{table}#seat={name}", *rest, **settings
    )


def invite(ada, title):
    """Returns the waiting room's path."""
    ada.page.get_by_role("region", name=title).get_by_role("button", name="Play with friends").click()
    return re.search("/table/.*", ada.page.get_by_role("textbox", name="Invite link").input_value())[0]


def sit_down(screen, name):
    screen.page.get_by_label("Your name").fill(name)
    screen.button("Sit down").click()


def say(screen, text):
    screen.page.get_by_role("textbox", name="Message").last.fill(text)
    screen.page.keyboard.press("Enter")


def chat_log(screen):
    return screen.page.get_by_role("group", name="Chat messages").last


def notice(screen):
    return screen.page.locator(".notice")


def controls(screen):
    return screen.page.locator(".controls")


def has_hand(screen):
    expect(screen.page.get_by_role("list", name="Your hand")).to_be_visible()


def is_watching(screen):
    expect(screen.page.locator("[data-hand]")).to_contain_text("You are watching")


def test_one_touch_lays_a_table_and_the_host_deals_for_those_who_come(open_screen):
    ada = open_screen("/", permissions=["clipboard-read"])
    path = invite(ada, "Vicious Gardens")
    expect(ada.page.get_by_role("img", name="Invite link, as a QR code")).to_be_visible()
    expect(ada.page.get_by_role("note")).to_contain_text('make play ARGS="--host 0.0.0.0"')
    ada.page.evaluate("() => { navigator.clipboard.writeText = undefined; }")  # As on plain http.
    ada.button("Copy link").click()
    expect(ada.button("Copied")).to_be_visible()
    assert ada.page.evaluate("navigator.clipboard.readText()") == ada.page.url

    bo = open_screen(path, PHONE, color_scheme="dark")
    assert bo.serious_axe_findings() == []
    sit_down(bo, "gardener")
    expect(bo.page.get_by_role("alert")).to_contain_text("Two seats are called")
    sit_down(bo, "Bo")
    ada.button("Add a bot").click()
    ada.button("Move Hazel up a seat").click()
    expect(ada.page.get_by_text("your friends see “Gardener”")).to_be_visible()
    ada.page.get_by_label("Your name").fill("Adda")
    ada.button("Save").click()
    ada.button("Change name").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Save").click()
    expect(bo.page.get_by_role("list", name="Seats").locator("bdi")).to_have_text(
        ["Ada", "Hazel", "Bo", "3 free seats"]
    )
    assert ada.serious_axe_findings() == bo.serious_axe_findings() == []
    ada.button("Deal for 3 players").click()
    has_hand(bo)
    expect(bo.page.locator('[data-thing^="gardener/"]')).to_have_count(3)


def test_each_nabis_player_brings_a_deck(server, open_screen):
    ada = open_screen("/")
    bo = open_screen(invite(ada, "NABIS"), PHONE)
    expect(bo.page.get_by_role("note")).to_contain_text("21+")
    sit_down(bo, "Bo")
    bo.page.get_by_label("Deck for Bo").select_option("listed:Tall Order")
    expect(ada.page.get_by_text("Plays Tall Order")).to_be_visible()
    expect(ada.page.get_by_label("Deck for Bo")).to_have_count(0)

    cards = server.http.get("/api/games/nabis/catalogue").json()["decks"][1]["cards"]
    bo.page.get_by_label("Deck for Bo").select_option("paste")
    lines = "\n".join(f"{copies} {name}" for name, copies in cards.items())
    bo.page.get_by_role("dialog").get_by_role("textbox").fill(lines)
    bo.button("Play this deck").click()
    expect(ada.page.get_by_text("Plays Bo's deck")).to_be_visible()
    bo.button("Deal the cards").click()
    has_hand(ada)


def test_a_private_link_moves_a_seat_and_the_old_device_can_be_signed_out(server, open_screen, seat):
    table = server.online_table("Ada", "Bo", position=PLANTING)
    laptop = seat(table, "Ada")
    assert laptop.page.url == f"{server.url}/table/{table}"
    laptop.button("Players").click()
    laptop.page.get_by_text("Move to another device").click()
    link = laptop.page.get_by_role("textbox", name="Private link").input_value()
    assert laptop.serious_axe_findings() == []

    phone = open_screen(link.removeprefix(server.url), PHONE)
    phone.touch("Chat and players")
    phone.button("Players").click()
    phone.page.get_by_text("Move to another device").click()
    phone.button("Sign out my other devices").click()
    is_watching(laptop)
    phone.page.reload()
    has_hand(phone)


def test_neither_a_bad_link_nor_a_friends_costs_a_seat(server, seat):
    table = server.online_table("Ada", "Bo", position=PLANTING)
    ada = seat(table, "Ada")
    address = ada.page.url
    for bad in "Nobody", "%F0%9F%8C%B1":
        ada.page.goto(f"{address}#seat={bad}")
        expect(notice(ada)).to_contain_text("That private link holds no seat")
        expect(ada.thing("hand/0:herb")).to_be_visible()
    ada.page.goto(f"{address}#seat=Bo")
    expect(ada.thing("hand/1:Wormsworth")).to_be_visible()
    ada.page.get_by_role("link", name="Potager home").click()
    ada.page.get_by_role("link", name="Your move").click()
    expect(ada.thing("hand/0:herb")).to_be_visible()


def test_with_storage_off_a_tab_keeps_its_seat_through_a_reload(browser, server):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(NO_STORAGE)
        context.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', { value: false })")
        page = Screen(context, server.url, "/", 0).page
        page.get_by_role("region", name="Vicious").get_by_role("button", name="Play with friends").click()
        expect(page.get_by_text("This browser keeps no cookies")).to_be_visible()
        context.clear_cookies()
        page.reload()
        expect(page.get_by_role("button", name="Change name")).to_be_visible()


def test_chat_stays_text_and_a_teams_stays_in_the_team(server, seat):
    table = server.online_table("Ada", "Bo", "Cy", ("Di", "greedy"), teams=2)
    ada, bo, cy = seat(table, "Ada"), seat(table, "Bo"), seat(table, "Cy", PHONE)
    ada.page.get_by_label("Only to my team").check()
    say(ada, "Go for the herbs")
    ada.page.get_by_label("Only to my team").uncheck()
    say(ada, "<img src=x> <b>hello</b>")
    expect(chat_log(bo)).to_have_text("Ada <img src=x> <b>hello</b>")
    expect(cy.button("Chat and players, 2 unread")).to_be_visible()
    cy.page.reload()
    cy.button("Chat and players, 2 unread").click()
    expect(chat_log(cy)).to_contain_text("Ada, to the team Go for the herbs")
    assert cy.serious_axe_findings() == ada.serious_axe_findings() == []
    cy.page.reload()
    expect(cy.button("Chat and players")).to_have_accessible_name("Chat and players")
    stored = (Path(__file__).parents[1] / "fixtures/browser-chat-v1.json").read_text("utf-8")
    cy.page.evaluate("localStorage.clear()")
    cy.page.evaluate(
        "items => Object.assign(localStorage, JSON.parse(items))", stored.replace("TABLE", table)
    )
    cy.page.reload()
    expect(cy.button("Chat and players")).to_have_accessible_name("Chat and players")


def test_the_turn_is_told_by_title_sound_and_notification(server, seat):
    table = server.online_table("Ada", "Bo", position=PLANTING)
    ada, bo = seat(table, "Ada"), seat(table, "Bo")
    expect(controls(bo)).to_contain_text("Waiting for Ada")
    expect(bo.page).to_have_title("Vicious Gardens · Potager")
    bo.page.evaluate(
        """() => {
            window.calls = [];
            document.hasFocus = () => false;
            OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => calls.push('sound');
            window.Notification = class {
                static requestPermission = async () => 'granted';
                constructor(title) { if (!window.works) throw new TypeError(); calls.push(title); }
                close() {}
            };
        }"""
    )
    bo.button("Settings").click()
    bo.page.get_by_label("Play a sound").check()
    bo.page.get_by_label("Notify me").click()
    expect(bo.page.get_by_role("alert")).to_contain_text("can’t show notifications")
    bo.page.evaluate("window.works = true")
    bo.page.get_by_label("Notify me").check()
    bo.page.evaluate("calls.length = 0")

    ada.button("Undo").click(force=True)
    expect(notice(ada)).to_contain_text("you are at the start of the turn")
    ada.touch("End turn")
    ada.button("End it anyway").click()
    expect(bo.page).to_have_title(containing("Your turn"))
    assert set(bo.page.evaluate("calls")) == {"sound", "Your turn in Vicious Gardens"}


def test_a_bot_plays_for_someone_out_of_time_until_they_take_the_seat_back(server, seat):
    table = server.online_table(
        "Ada", "Bo", position=PLANTING | {"turn": 1}, first=1, timer=5, seconds_left=600
    )
    ada = seat(table, "Ada", PHONE)
    expect(controls(ada)).to_contain_text("Waiting for Bo")
    with connect_client(server, table, "Bo") as bo:  # Her time starts only now that her page is up.
        while bo.now["prompt"]:
            bo.move(*bo.now["prompt"]["choices"][-1]["moves"])
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"0:0\d"))
    expect(ada.page.get_by_role("status")).to_contain_text("A bot is playing for you. Your time ran out.")
    ada.button("Take my seat back").click()
    expect(ada.page.get_by_role("status")).to_have_count(0)
    assert "0" not in server.http.get(f"/api/tables/{table}").json()["away"]


def test_a_table_says_that_it_waits_and_whoever_resigned_is_not_told_of_a_win(server, seat):
    table = server.online_table("Ada", "Bo", position=AHEAD)
    ada = seat(table, "Ada")
    with connect_client(server, table, "Ada") as elsewhere:
        elsewhere.do("replace", seat=1)
        elsewhere.do("resign", seat=0)
    expect(ada.page.get_by_role("status")).to_contain_text("The game waits until someone is back.")
    with connect_client(server, table, "Bo") as bo:
        bo.do("resign", seat=1)
    sheet = ada.page.get_by_role("dialog", name="You resigned, and your bot won.")
    expect(sheet).to_contain_text("Ada resigned")
    expect(sheet.get_by_role("img", name="Winner")).to_have_count(0)

    ada.page.evaluate("localStorage['potager.v1.name'] = '\"you\"'")  # As an earlier release would keep it.
    sheet.get_by_role("link", name="Home").click()
    expect(ada.page.get_by_role("region", name="My games")).to_contain_text("Finished: you resigned")
    ada.button("Play with friends").first.click()
    expect(ada.page.get_by_label("Your name")).to_have_value("")


def test_resigning_asks_first_and_the_host_can_cover_for_someone_gone(server, seat):
    table = server.online_table("Ada", "Bo", "Cy", first=1)
    ada, cy = seat(table, "Ada"), seat(table, "Cy")
    cy.button("Players").click()
    cy.button("Resign").click()
    cy.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()
    expect(cy.page.get_by_role("status")).to_contain_text("You resigned")
    assert cy.serious_axe_findings() == []

    expect(ada.thing("gardener/1")).to_have_accessible_name(containing("not connected"))
    expect(cy.button("Let a bot play")).to_have_count(0)
    ada.button("Let a bot play for Bo").click()
    ada.settle()
    expect(ada.thing("gardener/1")).to_have_accessible_name(containing("a bot is playing"))
    with connect_client(server, table, "Bo"):
        expect(ada.thing("gardener/1")).to_have_accessible_name(re.compile(r"points$"))


@pytest.mark.parametrize("stopper", ["Hold on", TREATMENT])
def test_a_window_is_a_prompt_and_a_countdown_for_its_holder_alone(server, seat, stopper):
    table = server.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING], [TREATMENT]))
    ada, bo = seat(table, "Ada"), seat(table, "Bo", PHONE)
    ada.page.evaluate(
        """() => new MutationObserver(() => window.seen += document.querySelector('.controls').textContent)
            .observe(document.body, { childList: true, characterData: true, subtree: true })"""
    )
    bo.pause_countdowns()
    ada.thing(f"hand/0:{SEEDLING}").click()
    bo.page.locator('.dock:has-text("Play a Treatment?")').get_by_role("button", name=stopper).click()
    expect(controls(ada)).to_contain_text("Waiting for Bo")
    if stopper != TREATMENT:
        bo.touch(f"hand/1:{TREATMENT}")
    bo.touch(f"Play {TREATMENT}")
    seen = ada.page.evaluate("window.seen")
    bo.thing("garden/0/3").click()
    expect(ada.log).to_contain_text(f"Bo played {TREATMENT}")
    assert "Bo may step in" in seen
    assert "Hold on" not in seen


def test_a_payment_outlasts_a_lost_connection_and_news_of_others(server, seat):
    plots = {"herb": {"plants": 1}, "fruit": {"plants": 1}}
    position = {"gardeners": [{"hand": ["Landscaper"], "plots": plots}, LANDSCAPING["gardeners"][1]]}
    table = server.online_table("Ada", "Bo", position=position)
    ada = seat(table, "Ada")
    ada.touch("hand/0:Landscaper", "Pay another way")
    other = "herb" if "Fruit" in ada.button("Pay").get_attribute("aria-label") else "fruit"
    ada.touch(f"plot/0/{other}")
    ada.cut_socket()
    with connect_client(server, table, "Bo") as bo:
        ada.settle()
        bo.do("resign", seat=1)
    expect(ada.thing("gardener/1")).to_have_accessible_name(containing("a bot is playing"))
    expect(ada.button("Pay")).to_have_accessible_name(containing(other.capitalize()))


@pytest.mark.parametrize(
    "fault", [{}, {"delivered": True}, {"silently": True}], ids=["lost", "unanswered", "dead"]
)
@pytest.mark.slow("dead")
def test_a_move_in_flight_is_played_once(server, seat, fault):
    ada = seat(server.online_table("Ada", "Bo", position=PLANTING), "Ada")
    ada.cut_socket(now=False, **fault)
    ada.touch("hand/0:herb")
    ada.expect_plot(0, "herb", "1")
    expect(notice(ada)).to_have_count(0)


def test_my_games_lists_what_a_browser_stored_in_version_1_with_my_move_first(server, open_screen):
    table, hidden = server.online_table("Ada", "Bo", position=PLANTING), server.online_table("Cy", "Bo")
    stored = (Path(__file__).parents[1] / "fixtures/browser-seats-v1.json").read_text("utf-8")
    bo = open_screen("/", PHONE)
    bo.page.evaluate(
        "items => Object.assign(localStorage, JSON.parse(items))",
        stored.replace("TABLE", table).replace("HIDDEN", hidden),
    )
    bo.page.reload()
    invite(bo, "Marvin")
    assert "seat." not in bo.page.evaluate("Object.keys(localStorage).join()")
    bo.page.evaluate("localStorage.clear()")
    bo.page.get_by_role("link", name="Potager").click()
    games = bo.page.get_by_role("region", name="My games").get_by_role("listitem")
    expect(games).to_contain_text(["Waiting room", "Waiting for Ada"])
    with connect_client(server, table, "Ada") as ada:
        ada.do("resign", seat=0)
        ada.until(lambda now: now["to_move"] == 1)
    bo.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(games).to_contain_text(["Your move", "Waiting room"])
    assert bo.serious_axe_findings() == []

    bo.button("Remove from the list").click()
    bo.page.reload()
    expect(games).to_have_count(1)
    bo.page.goto(f"{server.url}/table/{table}")
    has_hand(bo)


@pytest.mark.slow
def test_a_tab_that_reconnects_by_itself_leaves_a_waiting_table_waiting(server, seat):
    table = server.online_table("Ada", ("Al", "greedy"), timer=600, seconds_left=4)
    ada = seat(table, "Ada")
    expect(ada.button("Take my seat back")).to_be_visible(timeout=40_000)
    with ada.page.expect_websocket() as opening:
        ada.cut_socket()
    opening.value.wait_for_event("framereceived", lambda frame: '"company"' in frame)
    assert summary(server, table)["away"] == {"0": "timed_out"}
    ada.page.reload()
    eventually(lambda: not summary(server, table)["away"])


def test_a_rematch_laid_in_my_absence_has_my_seat(server, seat):
    table = server.online_table("Ada", "Bo", victories_to_end=1)
    bo = seat(table, "Bo")
    bo.page.goto(f"{server.url}/rules/vicious")
    with connect_client(server, table, "Ada") as ada:
        with connect_client(server, table, "Bo") as elsewhere:
            elsewhere.do("resign", seat=1)
        ada.do("resign", seat=0)
        ada.until(lambda now: now["to_move"] is None)
        ada.do("rematch")
    bo.page.goto(f"{server.url}/table/{ada.attendance['rematch']}")
    expect(bo.button("Deal the cards")).to_be_visible()
    bo.page.get_by_role("link", name="Potager").click()
    bo.page.get_by_role("link", name="Watch the replay").click()
    expect(bo.page).to_have_url(containing(f"/replay/{summary(server, table)['replay']}"))


def test_a_page_that_meets_a_limit_says_so_and_waits_before_it_tries_again(browser, tmp_path):
    with own_server(tmp_path, limits={"MAX_SOCKETS": 1}) as server, browser.new_context() as context:
        table, page, sockets = server.table("Ada"), context.new_page(), []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.clock.install(time=0)
        page.clock.pause_at(1)
        with connect_client(server, table):
            page.goto(server.link(table))
            expect(page.get_by_role("heading")).to_contain_text("which is its limit. Trying again")
        eventually(lambda: not in_memory(server, "Sockets"))
        page.clock.run_for(9_900)
        page.evaluate("dispatchEvent(new Event('online'))")
        assert len(sockets) == 1
        page.clock.run_for(10_200)
        expect(page.get_by_role("list", name="Your hand")).to_be_visible()
