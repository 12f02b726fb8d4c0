"""Drives the page as a person does: by what is lit, never by move strings."""

import random
import re
from pathlib import Path

from playwright.sync_api import expect

from potager.games import GAMES

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=15_000)

# What can be played, with an open dialog's cards first.
_LIT = """() => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('[data-lit]')]
    .map(each => each.ariaLabel ?? (each.querySelector('.visually-hidden') ?? each).textContent.trim())"""

# Another screen's move may have changed what is lit since it was read.
_PRESS = """([index, label]) => {
    const lit = (document.querySelector('dialog[open]') ?? document).querySelectorAll('[data-lit]')[index];
    const words = lit?.ariaLabel ?? (lit?.querySelector('.visually-hidden') ?? lit)?.textContent.trim();
    if (words === label) lit.click();
}"""
_CUT = """({ now, delivered, silently }) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        WebSocket.prototype.send = send;
        if (delivered) this.send(text);
        this.send = () => {};
        this.onmessage = null;
        if (!silently) this.close();
    };
    if (now) dispatchEvent(new Event('online'));
}"""
# The server starts a countdown when the page says that it is ready.
_PAUSE = """() => {
    const { send } = WebSocket.prototype, kept = [];
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === 'ready') kept.push(() => this.send(text));
        else send.call(this, text);
    };
    window.runCountdowns = () => {
        WebSocket.prototype.send = send;
        kept.forEach(sendNow => sendNow());
    };
}"""
# Most of axe's time would go on rules that can find nothing serious, and on describing what passed.
_SERIOUS = """async () => {
    const slight = ({ impact }) => ['minor', 'moderate'].includes(impact);
    const rules = {};
    for (const { id } of axe._audit.rules.filter(slight)) rules[id] = { enabled: false };
    const { violations } = await axe.run({ rules, resultTypes: ['violations'], selectors: false });
    return violations.filter(each => !slight(each))
        .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(node => node.html)]);
}"""
_ENDINGS = {"Rematch", "Score sheet"}


class Screen:
    def __init__(self, context, url, path, pace):
        self.faults = []
        self.page = page = context.new_page()
        page.set_default_timeout(15_000)
        page.add_init_script(f"localStorage['potager.v1.pace'] ??= {pace}")
        if path.startswith("/table/"):
            for game in GAMES:
                page.add_init_script(f"localStorage['potager.v1.primed.{game}'] = true")
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(url) or self.faults.append(request.url))
        page.goto(url + path)
        if path.startswith("/table/"):
            page.wait_for_selector("[data-revision], a.button, main footer")

    def settle(self):
        """Wait until the table asks something, or the game is over."""
        self.page.wait_for_selector("[data-revision] [data-lit]", state="attached")

    def thing(self, name):
        return self.page.locator(f'[data-thing="{name}"]').first

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def touch(self, *names):
        """Names with a slash or an underscore are things on the table. The rest are buttons."""
        for name in names:
            self.settle()
            is_thing = "/" in name or "_" in name or name in ("compost", "retired")
            (self.thing(name) if is_thing else self.button(name)).click()
        self.settle()

    def expect_plot(self, seat, category, words):
        expect(self.thing(f"plot/{seat}/{category}")).to_have_accessible_name(containing(f"Plot: {words}"))

    def lit_things(self):
        self.settle()
        return sorted(
            set(
                self.page.eval_on_selector_all(
                    "[data-thing][data-lit]", "all => all.map(each => each.dataset.thing)"
                )
            )
        )

    @property
    def log(self):
        return self.page.get_by_role("group", name="Log").first

    def cut_socket(self, now=True, delivered=False, silently=False):
        """The socket fails at the next thing sent on it, which is a ping if it is to fail `now`."""
        self.page.evaluate(_CUT, {"now": now, "delivered": delivered, "silently": silently})

    def pause_countdowns(self):
        """So that a test on a busy machine has time to act in one."""
        self.page.evaluate(_PAUSE)

    def run_countdowns(self):
        self.page.evaluate("runCountdowns()")

    def play_one(self, chooser):
        """Play something that is lit, if anything is."""
        labels = self.page.evaluate(_LIT)
        if labels and not _ENDINGS & set(labels):
            index = _favourite(labels, chooser)
            self.page.evaluate(_PRESS, [index, labels[index]])
            return True
        return False

    def play_to_the_end(self, press, seed=1):
        """Play like an eager beginner. `press(index)` plays the lit control with that index."""
        chooser = random.Random(seed)
        for _ in range(3000):
            self.settle()
            labels = self.page.evaluate(_LIT)
            if _ENDINGS & set(labels):
                expect(self.button("Rematch")).to_be_visible()
                return
            press(_favourite(labels, chooser))
        raise AssertionError("The game did not end")

    def click_lit(self, index):
        dialog = self.page.locator("dialog[open]")
        # The left edge stays in reach where cards overlap.
        (dialog if dialog.count() else self.page).locator("[data-lit]").nth(index).click(
            position={"x": 6, "y": 16}
        )

    def key_lit(self, index):
        focused = (
            "() => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('[data-lit]')]"
        )
        focused += ".indexOf(document.activeElement)"
        for _ in range(100):
            if self.page.evaluate(focused) == index:
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError("The arrow keys never reached that control")

    def serious_axe_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        self.page.evaluate("Promise.all(document.getAnimations().map(each => each.finished))")
        return self.page.evaluate(_SERIOUS)


def containing(words):
    return re.compile(re.escape(words))


def _favourite(labels, chooser):
    for wanted in ("Pay.", "Show my hand", "End it anyway", "Plant all", ". Buy ", ". Beat ", "Plant Wild"):
        for index, label in enumerate(labels):
            if wanted in label:
                return index
    useful = [index for index, label in enumerate(labels) if label != "Cancel"]
    plants = [index for index in useful if "Draw a Plant" in labels[index]]
    return chooser.choice(useful + 2 * plants)
