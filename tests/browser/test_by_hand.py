"""A card that is played by hand, through the real controls."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.by_hand.tables import BREW, POSITIONS, TREE, sheet
from tests.server.sheets import send


def test_a_game_is_won_with_a_card_that_is_played_by_hand(server, open_screen):
    card_set = send(server, "sets", sheet("nabis").read_bytes(), game="nabis", use="extra").json()["id"]
    ada, bo = POSITIONS["nabis"]["players"]
    position = {"players": [ada, bo | {"hp": 5}]}
    table = server.table("Ada", ("Bo", "greedy"), game="nabis", card_set=card_set, position=position)
    screen, watcher = open_screen(f"/table/{table}", PHONE), open_screen(f"/table/{table}#")
    said = screen.page.get_by_role("log", name="Announcements")

    def choose(*labels):
        for label in labels:
            screen.page.get_by_role("dialog").get_by_role("button", name=label).first.click()
        screen.settle()

    screen.touch(f"hand/0:{BREW}", f"Play {BREW}", "Look")
    choose("Your deck", "2")
    screen.page.reload()
    screen.touch("Ancient Oak")
    assert screen.serious_axe_findings() == []
    choose("Your Garden")
    expect(said).to_contain_text("You moved Ancient Oak from your deck to your Garden")
    expect(watcher.log).to_contain_text("Ada looked at the top 2 cards of their deck")
    expect(watcher.log).not_to_contain_text("Runner Bean")

    screen.button("Add or remove").dblclick()
    choose("A card in Bo’s Garden", "Back", "A card in your Garden", TREE, "Charge counters: 0", "+3")
    screen.touch("Undo")
    expect(said).to_contain_text("Taken back")
    screen.touch("Done", "By hand")
    choose(TREE)
    screen.touch("Add or remove")
    choose("A card in your Garden", "Sativa", "+2")
    expect(watcher.log).to_contain_text(
        "Ada changed the charge counters of Sativa in their Garden from 0 to 2"
    )
    screen.touch("Change a number")
    choose("Bo’s HP", "−5")
    expect(screen.button("Rematch")).to_be_visible()
    expect(said).to_contain_text("You won.")
