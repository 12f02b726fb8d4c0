// Each side on a page of its own.
#import "card.typ": *

#let bleed = json("job.json").bleed * 1mm
#set document(date: none)
#set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: 0mm)
#for side in json("sides.json") {
  page(place(dx: bleed, dy: bleed, card(side, bleed: bleed)))
}
