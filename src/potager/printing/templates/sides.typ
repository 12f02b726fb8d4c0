// Each side on a page of its own.
#import "card.typ": *

#let job = json("job.json")
#let bleed = job.bleed * 1mm
#set document(date: none)
#set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: 0mm)
#for side in job.sides {
  page(place(dx: bleed, dy: bleed, card(side, bleed: bleed)))
}
