"""The page: findings, then each section's charts, then the sample games."""

import base64
from importlib.metadata import version
from importlib.resources import files
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from potager.art import picture
from potager.art.palette import REPORT, THEMED, themed_css
from potager.engine.events import plain
from potager.engine.presenter import CardFace, verdict
from potager.lab.charts import Section
from potager.lab.page.drawing import anchor, drawn
from potager.lab.studies.study import Finding, Study, counted
from potager.records.schema import Record, packed
from potager.records.turns import turns

GENERATOR = h.meta(name="generator", content="Potager lab")
_KINDS = {
    "report": "Balance report",
    "compare": "Comparison",
    "sweep": "Sweep",
    "tune": "Tuning",
    "decks": "Search for the strongest",
    "test": "Deck test",
    "suggest": "Suggested changes",
}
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
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            GENERATOR,
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.meta(name="color-scheme", content="light dark"),
            h.link(rel="icon", href="data:,"),
            h.title[title],
            h.style[_style()],
        ],
        h.body[
            _header(study),
            h.nav(aria_label="Sections")[[h.a(href=f"#{topic}")[label] for topic, label in links]],
            h.main[
                h.section("#findings")[h.h2["Findings"], h.ul(".findings")[findings]],
                [_section(section) for section in sections],
                _replays(study, records, replay_link) if records else None,
            ],
            _footer(),
        ],
    ]
    return f"{page}\n"


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _style() -> Markup:
    folder, faces = files(__package__), []
    for family, file in _FONTS.items():
        source = _data_url("font/woff2", folder.joinpath("fonts").joinpath(file).read_bytes())
        faces.append(f'@font-face {{ font-family: "{family}"; font-weight: 200 900; src: url({source}); }}\n')
    rules = folder.joinpath("style.css").read_text(encoding="utf-8")
    return Markup(themed_css(THEMED | REPORT) + rules + "".join(faces))


def _picture(name: str, kind: str, use: str) -> h.Node:
    return h.img(class_=use, alt="", src=_data_url("image/svg+xml", picture(name, kind).encode()))


def _header(study: Study) -> h.Node:
    runner, about = study.runner, study.playtest.kit.about
    facts = {"Games": f"{runner.games:,}", "Bot": str(study.player), "Seed": str(study.seed)}
    if study.kind == "report":
        facts["Problems"] = str(sum(finding.level == "problem" for finding in study.findings) or "none found")
    stopped = (
        f"This study was stopped after {runner.games:,} of its {counted(runner.planned, 'game')}. "
        "Start it again to go on from there."
    )
    return h.header[
        h.div[
            h.p(".kind")[f"Potager lab · {_KINDS[study.kind]}"],
            h.h1[about.title],
            h.p(".subject")[study.subject],
            h.dl[[h.div[h.dt[name], h.dd[value]] for name, value in facts.items()]],
            runner.is_stopped and h.p(".stopped")[stopped],
        ],
        _picture(about.title, "cover", "cover"),
    ]


def _finding(finding: Finding, topics: set[str], face: CardFace | None) -> h.Node:
    links = [h.a(href=f"#{finding.topic}")["See the chart"]] * (finding.topic in topics)
    if finding.replay:
        links.append(h.a(href=f"#{anchor(finding.replay)}")["A sample game"])
    return h.li(class_=finding.level)[
        h.span(".level")[_LEVELS[finding.level]],
        h.div[h.p[finding.text], _face(face) if face else None, h.p(".links")[links] if links else None],
    ]


def _face(face: CardFace) -> h.Node:
    numbers = [f"{name} {value}" for name, value in face.figures.items() if value]
    cost = [f"{face.cost.count(part)} {part}" for part in dict.fromkeys(face.cost)]
    line = " · ".join(filter(None, [face.type_line, "cost " * bool(cost) + ", ".join(cost), *numbers]))
    words = h.div[h.b[face.name], h.small[line], h.span[face.text]]
    return h.div(".face")[_picture(face.name, face.kind, "art"), words]


def _section(section: Section) -> h.Node:
    charts = h.div(".charts")[[drawn(chart, section.charts) for chart in section.charts]]
    return h.section(id=section.topic)[h.h2[section.title], h.p(".lead")[section.lead], charts]


def _replays(study: Study, records: dict[str, Record], link: str | None) -> h.Node:
    lead = "Read one here, or download its record and open it in Potager to watch it at the table."
    games = [_replay(file, study.samples[file].caption, record, link) for file, record in records.items()]
    return h.section("#replays")[h.h2["Sample games"], h.p(".lead")[lead], h.ul(".games")[games]]


def _replay(file: str, caption: str, record: Record, link: str | None) -> h.Node:
    sheet = record.sheet
    ending = plain(verdict(sheet), record.names, None) if sheet.winners else "It was not finished."
    scores = ", ".join(str(total) for total in sheet.totals)
    links = [h.a(href=_data_url("application/gzip", packed(record)), download=file)["Download the record"]]
    if link is not None:
        links.insert(
            0, h.a(href=link.replace("{file}", quote(file)), target="_blank", rel="noopener")["Watch"]
        )
    log = h.div(".log", role="region", tabindex=0, aria_label=f"Game {int(file[:2])}")[
        h.p[record.notice], [h.p[h.b[turn.title], " ", " ".join(turn.lines)] for turn in turns(record, None)]
    ]
    return h.li(id=anchor(file))[
        h.h3[caption],
        h.p[f"{ending} Scores: {scores}."],
        h.p(".links")[links],
        h.details[h.summary["Turn by turn"], log],
    ]


def _footer() -> h.Node:
    return h.footer[
        h.p[
            "Each figure is followed by its 95% interval, which is the bar in a chart. "
            "Points are percentage points. The figures are of bots, and people may find plays that they miss."
        ],
        h.p[f"Made with Potager {version('potager')}. The same command gives the same figures."],
    ]
