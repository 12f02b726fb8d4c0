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

# Each call to the browser costs more than the move that it makes, so a move takes as few as it can.
_HELPERS = """
    const everyLit = () => [
        ...(document.querySelector('dialog[open]') ?? document).querySelectorAll('[data-lit]')];
    const labelOf = each =>
        each.ariaLabel ?? (each.querySelector('.visually-hidden') ?? each).textContent.trim();
"""


def _script(parameters, body):
    return f"async ({parameters}) => {{ {_HELPERS} {body} }}"


_LIT = _script("", "return everyLit().map(labelOf);")
_LIT_WHEN_ASKED = _script(
    "",
    """for (const end = Date.now() + 15000; Date.now() < end; await new Promise(go => setTimeout(go, 4)))
        if (document.querySelector('[data-revision] [data-lit]')) return everyLit().map(labelOf);
    throw new Error('The table asks nothing');""",
)
# Another screen's move may have changed what is lit since it was read.
_PRESS = _script(
    "[index, label]", "const lit = everyLit()[index]; if (lit && labelOf(lit) === label) lit.click();"
)
# Where to click, if the control stands still and nothing covers it. The left edge shows where cards overlap.
_POINT = _script(
    "index",
    """await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
    const lit = everyLit()[index], { left, top } = lit.getBoundingClientRect();
    const moves = document.getAnimations().some(({ effect }) => effect.target.contains(lit));
    return !moves && lit.contains(document.elementFromPoint(left + 7, top + 17)) && [left + 7, top + 17];""",
)
# How many presses of the right arrow lead to a control.
_DISTANCE = _script(
    "index",
    """const lit = everyLit(), at = lit.indexOf(document.activeElement);
    return at < 0 ? index + 1 : (index - at + lit.length) % lit.length;""",
)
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
            labels = self.page.evaluate(_LIT_WHEN_ASKED)
            if _ENDINGS & set(labels):
                expect(self.button("Rematch")).to_be_visible()
                return
            press(_favourite(labels, chooser))
        raise AssertionError("The game did not end")

    def click_lit(self, index):
        if point := self.page.evaluate(_POINT, index):
            self.page.mouse.click(*point)
            return
        # Playwright scrolls and waits, at several times the cost.
        dialog = self.page.locator("dialog[open]")
        (dialog if dialog.count() else self.page).locator("[data-lit]").nth(index).click(
            position={"x": 6, "y": 16}
        )

    def key_lit(self, index):
        for _ in range(5):
            if not (presses := self.page.evaluate(_DISTANCE, index)):
                self.page.keyboard.press("Enter")
                return
            for _ in range(presses):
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
