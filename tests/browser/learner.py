"""Follows a tutorial as a learner does: by the one thing that is lit."""

# The next thing to touch, once the table stands still, and whatever is wrong with it.
_WANTED = """() => {
    const scope = document.querySelector('dialog[open]') ?? document.querySelector('[data-revision]');
    const lit = [...scope?.querySelectorAll('[data-lit]:not([inert] *)') ?? []];
    if (!lit.length) return null;
    const box = lit[0].getBoundingClientRect();
    // Cards in a full hand overlap from the right.
    const [x, y] = [box.left + Math.min(box.width / 2, 14), box.top + box.height / 2];
    const twins = lit.every(each => each.dataset.thing === lit[0].dataset.thing);
    const isClear = lit[0].contains(document.elementFromPoint(x, y));
    const step = document.querySelector('[data-revision]').dataset.revision;
    return {x, y, step: +step + 1, words: lit[0].textContent.trim(), isClear,
        isAlone: twins && lit.length < 4};
}"""
FINISH = "Play against Easy"


def follow(page, press):
    """Calls `press` with each thing to touch, until the tutorial is over. Returns the steps seen."""
    seen = []
    for _ in range(80):
        wanted = page.wait_for_function(_WANTED).json_value()
        seen += [wanted["step"]]
        if wanted["words"] == FINISH:
            return list(dict.fromkeys(seen))
        assert wanted["isClear"], wanted
        assert wanted["isAlone"], wanted
        press(wanted)
    raise AssertionError(f"The tutorial stuck at step {seen[-1]}")
