// A card's measures, and the largest sizes at which its words fit them.
#let style = json("style.json")
#let display = ("Fraunces", ..style.fallbacks)
#let body = ("Nunito Sans", ..style.fallbacks)

#let card-width = 63.5mm
#let card-height = 88.9mm
// Nothing that matters is nearer the cut than this.
#let rim = 3.2mm
#let inner = card-width - 2 * rim
#let name-height = 9.6mm
#let price-height = 9.5mm
#let foot-height = 6mm
#let padding = 2mm

// A word too long for any line may break anywhere, unless its letters join or stack.
#let long-word = regex("[\\p{Latin}\\p{Greek}\\p{Cyrillic}\\p{Hebrew}\\p{N}\\p{P}\\p{S}\\p{M}]{24,}")
// Not by a show rule, each use of which would keep its own copy of the pattern's large tables.
#let breakable(words) = {
  let done = 0
  for found in words.matches(long-word) {
    [#words.slice(done, found.start)#found.text.clusters().join(h(0.001pt))]
    done = found.end
  }
  [#words.slice(done)]
}

#let name-text(face, size) = {
  set par(leading: 0.36em)
  text(font: display, size: size * 1pt, dir: if face.right_to_left { rtl } else { ltr }, breakable(face.name))
}

#let rules-text(face, size, rule: 0.4pt) = {
  set text(size: size * 1pt)
  set par(leading: 0.5em)
  let parting = pad(y: 0.52em, line(length: 100%, stroke: rule))
  stack(..face.lines.map(words => block(width: 100%, breakable(words))).intersperse(parting))
}

#let sizes(most, least) = range(int(most * 4), int(least * 4) - 1, step: -1).map(n => n / 4)

// The first of the sizes that fits, or else the last. It halves them, as each try is slow and is kept.
#let largest(sizes, fits) = {
  if fits(sizes.first()) { return sizes.first() }
  let (too-large, found) = (0, sizes.len() - 1)
  while found - too-large > 1 {
    let middle = calc.quo(too-large + found, 2)
    if fits(sizes.at(middle)) { found = middle } else { too-large = middle }
  }
  sizes.at(found)
}

// These scripts wrap without spaces.
#let word = regex("[^\\s\\-\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}]+")

#let name-size(face) = {
  let fits-one-line(size) = measure(name-text(face, size)).width <= inner
  if fits-one-line(11.5) { return largest(sizes(15, 11.5), fits-one-line) }
  let whole = face.name.matches(word).map(found => found.text).filter(each => long-word not in each)
  let fits(size) = {
    let narrow(each) = measure(name-text((..face, name: each), size)).width <= inner
    measure(name-text(face, size), width: inner).height <= name-height - 2.2mm and whole.all(narrow)
  }
  largest(sizes(11.5, 1), fits)
}

// The panel first takes a little of the picture's room, then the text shrinks, and then both give more.
#let panel(face) = {
  if face.lines == () { return (size: 10, height: 0mm) }
  let taken = if face.frame.price == () { 0mm } else { price-height }
  let room(size) = if size >= 9 { 26mm } else if size >= 7.5 { 34mm } else { 47mm - taken }
  let height(size) = measure(rules-text(face, size), width: inner - 2 * padding).height + 2 * padding + 0.8mm
  let size = largest(sizes(10, 1), size => height(size) <= room(size))
  (size: size, height: calc.max(height(size), 19mm - taken / 2))
}

#let lettering(content) = {
  set text(font: body, weight: 600, fallback: false, hyphenate: false, overhang: false)
  content
}
