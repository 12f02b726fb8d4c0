// Sides in rows with no gaps, at a point to the pixel.
#import "card.typ": *

#let job = json("job.json")
#let (across, down) = job.cell.map(pixels => pixels * 1pt)
#set page(width: job.columns * across, height: job.rows * down, margin: 0pt, fill: white)
#for (at, side) in job.sides.enumerate() {
  place(
    dx: calc.rem(at, job.columns) * across,
    dy: calc.quo(at, job.columns) * down,
    // A hair of bleed leaves no pale seam between cells.
    box(width: across, height: down, clip: true, place(scale(
      across / card-width * 100%,
      origin: top + left,
      box(width: card-width, height: card-height, card(side, bleed: 0.3mm)),
    ))),
  )
}
