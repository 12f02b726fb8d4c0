// One side of a card, from its data.
#import "fitting.typ": *

#let saving = style.ink_saving
#let colour(name) = rgb(style.colours.at(name))
#let ink = colour("card-ink")
#let paper = if saving { white } else { colour("card") }
#let gold = colour("card-trim")
#let corner = 3.2mm

#let svg(source, ..size) = image(bytes(source), format: "svg", fit: "contain", ..size)
#let numerals(words, size) = text(size: size, weight: 900, fill: ink, words)
#let blend(first, second, share) = color.mix((first, 100% - share), (second, share), space: rgb)

#let amount(badge, size) = grid(
  columns: 2,
  align: horizon,
  column-gutter: if badge.text != "" and badge.symbol != "" { 0.1 * size } else { 0pt },
  numerals(badge.text, size),
  if badge.symbol != "" { svg(badge.symbol, width: 1.1 * size, height: 1.1 * size) },
)

#let pill(badge, size: 15pt) = {
  let alone = badge.text == ""
  let height = if alone { 2.1 * size } else { 1.42 * size }
  box(
    height: height,
    fill: paper,
    stroke: 0.6pt + ink,
    radius: height / 2,
    inset: if alone { (x: 0.115 * size) } else {
      (left: 0.42 * size, right: if badge.symbol == "" { 0.42 * size } else { 0.2 * size })
    },
    align(horizon, amount(badge, if alone { 1.7 * size } else { size })),
  )
}

#let points(frame) = box(width: 10mm, height: 10mm, {
  let paint = (fill: if saving { white } else { colour("sun") }, stroke: 0.8pt + ink)
  place(center + horizon, if frame.points_shape == "cell" {
    rotate(30deg, polygon.regular(size: 10.4mm, vertices: 6, ..paint))
  } else { circle(radius: 4.7mm, ..paint) })
  place(center + horizon, numerals(frame.points, if frame.points.len() > 2 { 11pt } else { 16pt }))
})

// Flat tints and no transparency, which some printers are slow with.
#let backdrop(frame) = {
  let wash = rgb(frame.wash)
  let glow(colour) = gradient.radial(
    (paper, 0%), (paper, 22%), (colour, 80%), (colour, 100%),
    space: rgb, relative: "parent",
  )
  let pale = glow(blend(wash, white, 50%))
  box(width: 92mm, height: 92mm, fill: glow(wash), if frame.pattern == "rings" {
    for ring in range(2, 11) { place(center + horizon, circle(radius: ring * 4.4mm, stroke: 0.8mm + pale)) }
  } else {
    let tip(angle) = (46mm + 46mm * calc.cos(angle), 46mm + 46mm * calc.sin(angle))
    let rays = range(24).map(ray => ((46mm, 46mm), tip(ray * 15deg), tip(ray * 15deg + 7.5deg)))
    place(polygon(fill: pale, ..rays.join()))
  })
}

#let thorns(hue, height) = for y in range(int(height / 8mm)).map(at => 2mm + at * 8mm) {
  let paint = if saving { (stroke: 0.6pt + hue) } else { (fill: hue) }
  place(dy: y, polygon(..paint, (-0.1mm, 0mm), (4.4mm, 2mm), (-0.1mm, 4mm)))
  place(dx: inner - 4.4mm, dy: y, polygon(..paint, (4.5mm, 0mm), (0mm, 2mm), (4.5mm, 4mm)))
}

#let window(face, height, outline) = {
  let frame = face.frame
  box(width: inner, height: height, radius: corner, clip: true, stroke: outline, {
    if not saving { place(center + horizon, backdrop(frame)) }
    place(center + horizon, svg(face.picture, width: inner - 4mm, height: height - 3mm))
    if frame.trim == "thorns" { thorns(rgb(frame.hue), height) }
    let inset = 1.3mm
    // A long cost in a low window runs on into a second column.
    let columns = frame.corner.map(pill).chunks(calc.max(1, int((height - 1.8mm) / 8.3mm)))
    let column(pills) = align(left, stack(spacing: 0.8mm, ..pills))
    place(dx: inset, dy: inset, stack(dir: ltr, spacing: 0.8mm, ..columns.map(column)))
    if frame.points != "" { place(right, dx: -inset + 0.3mm, dy: inset, points(frame)) }
    let row(badges) = stack(dir: ltr, spacing: 0.8mm, ..badges.map(pill))
    place(bottom + left, dx: inset, dy: -inset, row(frame.gives))
    place(bottom + right, dx: -inset, dy: -inset, row(frame.fights))
  })
}

#let ground(frame, bleed) = {
  let (width, height) = (card-width + 2 * bleed, card-height + 2 * bleed)
  let hue = rgb(frame.hue)
  let fill = if frame.other_hue == "" { hue } else {
    let other = rgb(frame.other_hue)
    gradient.linear((hue, 0%), (hue, 38%), (other, 62%), (other, 100%), space: rgb)
  }
  box(width: width, height: height, fill: fill, clip: true, if frame.trim == "stripes" {
    for at in range(-1, 26) {
      let stroke = 1.9mm + if frame.other_hue == "" { blend(hue, white, 13%) } else { white.transparentize(87%) }
      place(line(start: (at * 7mm + 5mm, -5mm), end: (-5mm, at * 7mm + 5mm), stroke: stroke))
    }
  })
}

#let narrowed(content, width) = context {
  let full = measure(content).width
  if full <= width { content } else { scale(width / full * 100%, reflow: true, box(width: full, content)) }
}

#let front(face, bleed) = context {
  let frame = face.frame
  let hue = rgb(frame.hue)
  let outline = if saving { (paint: hue, thickness: 0.8pt, dash: if frame.trim == "stripes" { "dashed" }) }
  let words = panel(face)
  let price = if frame.price == () { 0mm } else { price-height }
  let band(height, content, ..paint) = box(width: inner, height: height, ..paint, align(center + horizon, content))
  let plate = band.with(fill: paper, radius: corner * 0.8, stroke: outline)
  if not saving { place(dx: -bleed, dy: -bleed, ground(frame, bleed)) }
  set text(fill: if saving { hue } else { paper })
  place(dx: rim, dy: rim, stack(
    window(face, card-height - 2 * rim - name-height - price - words.height - foot-height, outline),
    band(name-height, name-text(face, name-size(face))),
    ..if price > 0mm {
      let amounts = stack(dir: ltr, spacing: 2.4mm, ..frame.price.map(badge => amount(badge, 15pt)))
      (plate(price - 1.2mm, narrowed(amounts, inner - 2 * padding)), 1.2mm)
    },
    ..if face.lines != () {
      let rules = rules-text(face, words.size, rule: 0.4pt + colour("card-rule"))
      (plate(words.height, text(fill: ink, rules), inset: (x: padding)),)
    },
    band(foot-height, align(bottom, stack(
      spacing: 1mm,
      narrowed(text(size: 7.5pt, weight: 900, face.type_line), inner),
      narrowed(text(size: 5pt, face.small_print), inner),
    ))),
  ))
}

#let cover(side, bleed) = {
  let hue = rgb(side.back.hue)
  let trim = if saving { hue } else { gold }
  let middle = place.with(center + horizon)
  let border(inset, thickness) = middle(rect(
    width: card-width - 2 * inset,
    height: card-height - 2 * inset,
    radius: 8mm - inset,
    stroke: thickness + trim,
  ))
  if not saving { middle(rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: hue)) }
  border(4.2mm, if saving { 0.8pt } else { 1.8pt })
  border(5.6mm, 0.4pt)
  middle(dy: -4mm, svg(side.back.emblem, width: 46mm, height: 46mm))
  middle(dy: 27mm, narrowed(text(font: display, size: 13pt, fill: trim, side.title), 46mm))
  middle(dy: 33mm, text(size: 5.5pt, tracking: 0.6pt, fill: trim, "UNOFFICIAL"))
}

// As large as the cut card. The bleed spills outside it.
#let card(side, bleed: 0mm) = lettering(box(
  width: card-width,
  height: card-height,
  if side.type == "face" { front(side, bleed) } else { cover(side, bleed) },
))
