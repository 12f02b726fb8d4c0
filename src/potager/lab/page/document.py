"""The page: findings, then each section's charts, then the sample games."""

import base64
from importlib.metadata import version
from importlib.resources import files
from urllib.parse import quote

from potager.art import picture
from potager.engine.events import plain
from potager.engine.presenter import Card, verdict
from potager.lab.charts import Section
from potager.lab.page.drawing import drawn
from potager.lab.page.markup import Html, tag
from potager.lab.studies.study import Finding, Study, counted
from potager.records.schema import Record, packed
from potager.records.turns import turns

GENERATOR = '<meta name="generator" content="Potager lab">'
_HEAD = f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">{GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">"""
_KINDS = {"report": "Balance report", "compare": "Comparison", "sweep": "Sweep", "tune": "Tuning"}
_LEVELS = {"problem": "Problem", "note": "Note", "fine": "Fine", "unsure": "Unsure"}
_FONTS = {"Fraunces": "fraunces.woff2", "Nunito Sans": "nunito-sans.woff2"}
_MAX_FACES = 12


def page_of(study: Study, records: dict[str, Record], replay_link: str | None) -> str:
    """`replay_link` is the address at which a record can be watched, with {file} for its name."""
    title = f"{study.playtest.kit.about.title}: {_KINDS[study.kind].lower()}"
    sections = [section for section in study.sections if section.charts]
    links = [("findings", "Findings"), *((each.topic, each.title) for each in sections)]
    links += [("replays", "Sample games")] * bool(records)
    topics = {section.topic for section in sections}
    faces = dict(list(study.faces.items())[:_MAX_FACES])
    findings = [_finding(each, topics, faces.get(each.card or "")) for each in study.findings]
    body = tag(
        "body",
        _header(study),
        tag("nav", [tag("a", label, href=f"#{topic}") for topic, label in links], aria_label="Sections"),
        tag(
            "main",
            tag("section", tag("h2", "Findings"), tag("ul.findings", findings), id="findings"),
            map(_section, sections),
            _replays(study, records, replay_link) if records else None,
        ),
        _footer(),
    )
    return f"{_HEAD}{tag('title', title)}{tag('style', _style())}</head>{body}</html>\n"


def _style() -> Html:
    folder, faces = files(__package__), []
    for family, file in _FONTS.items():
        data = base64.b64encode(folder.joinpath("fonts").joinpath(file).read_bytes()).decode()
        source = f"url(data:font/woff2;base64,{data})"
        faces.append(f'@font-face {{ font-family: "{family}"; font-weight: 200 900; src: {source}; }}\n')
    return Html(folder.joinpath("style.css").read_text(encoding="utf-8") + "".join(faces))


def _picture(name: str, kind: str, use: str) -> Html:
    data = base64.b64encode(picture(name, kind).encode()).decode()
    return Html(f'<img class="{use}" alt="" src="data:image/svg+xml;base64,{data}">')


def _header(study: Study) -> Html:
    runner, about = study.runner, study.playtest.kit.about
    facts = {"Games": f"{runner.games:,}", "Bot": str(study.player), "Seed": str(study.seed)}
    if study.kind == "report":
        facts["Problems"] = str(sum(finding.level == "problem" for finding in study.findings) or "none found")
    stopped = (
        f"This study was stopped after {runner.games:,} of its {counted(runner.planned, 'game')}. "
        "Start it again to go on from there."
    )
    return tag(
        "header",
        tag(
            "div",
            tag("p.kind", f"Potager lab · {_KINDS[study.kind]}"),
            tag("h1", about.title),
            tag("p.subject", study.subject),
            tag("dl", [tag("div", tag("dt", name), tag("dd", value)) for name, value in facts.items()]),
            tag("p.stopped", stopped) if runner.is_stopped else None,
        ),
        _picture(about.name, "cover", "cover"),
    )


def _finding(finding: Finding, topics: set[str], face: Card | None) -> Html:
    links = [tag("a", "See the chart", href=f"#{finding.topic}")] * (finding.topic in topics)
    if finding.replay:
        links.append(tag("a", "A sample game", href=f"#{_anchor(finding.replay)}"))
    return tag(
        f"li.{finding.level}",
        tag("span.level", _LEVELS[finding.level]),
        tag(
            "div",
            tag("p", finding.text),
            _face(face) if face else None,
            tag("p.links", links) if links else None,
        ),
    )


def _face(face: Card) -> Html:
    numbers = [f"{name} {value}" for name, value in face.figures.items() if value]
    cost = [f"{face.cost.count(part)} {part}" for part in dict.fromkeys(face.cost)]
    line = " · ".join(filter(None, [face.type_line, "cost " * bool(cost) + ", ".join(cost), *numbers]))
    words = tag("div", tag("b", face.name), tag("small", line), tag("span", face.text))
    return tag("div.face", _picture(face.name, face.kind, "art"), words)


def _section(section: Section) -> Html:
    charts = tag("div.charts", [drawn(chart, section.charts) for chart in section.charts])
    return tag("section", tag("h2", section.title), tag("p.lead", section.lead), charts, id=section.topic)


def _anchor(file: str) -> str:
    return "game-" + file.partition("-")[0]


def _replays(study: Study, records: dict[str, Record], link: str | None) -> Html:
    lead = "Read one here, or download its record and open it in Potager to watch it at the table."
    games = [_replay(file, study.samples[file].caption, record, link) for file, record in records.items()]
    return tag(
        "section", tag("h2", "Sample games"), tag("p.lead", lead), tag("ul.games", games), id="replays"
    )


def _replay(file: str, caption: str, record: Record, link: str | None) -> Html:
    sheet = record.sheet
    ending = plain(verdict(sheet), record.names, None) if sheet.winners else "It was not finished."
    scores = ", ".join(str(total) for total in sheet.totals)
    download = "data:application/gzip;base64," + base64.b64encode(packed(record)).decode()
    links = [tag("a", "Download the record", href=download, download=file)]
    if link is not None:
        links.insert(
            0, tag("a", "Watch", href=link.replace("{file}", quote(file)), target="_blank", rel="noopener")
        )
    log = [tag("p", tag("b", turn.title), " ", " ".join(turn.lines)) for turn in turns(record, None)]
    story = tag(
        "div.log", tag("p", record.notice), log, role="region", tabindex=0, aria_label=f"Game {int(file[:2])}"
    )
    return tag(
        "li",
        tag("h3", caption),
        tag("p", f"{ending} Scores: {scores}."),
        tag("p.links", links),
        tag("details", tag("summary", "Turn by turn"), story),
        id=_anchor(file),
    )


def _footer() -> Html:
    return tag(
        "footer",
        tag(
            "p",
            "Each figure is followed by its 95% interval, which is the bar in a "
            "chart. Points are percentage points. "
            "The figures are of bots, and people may find plays that they miss.",
        ),
        tag("p", f"Made with Potager {version('potager')}. The same command gives the same figures."),
    )
