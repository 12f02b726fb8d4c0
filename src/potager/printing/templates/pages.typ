// Sheets of paper, with the pages of sides-0.pdf, sides-1.pdf and so on placed on them.
#import "fitting.typ": card-height, card-width, lettering

#let job = json("job.json")
#let (width, height, bleed) = (job.width * 1mm, job.height * 1mm, job.bleed * 1mm)
#set document(title: job.title, description: job.credit, date: none)
#set page(width: width, height: height, margin: 0mm)
#show: lettering

#let draw(lines, stroke) = for (x, y, to-x, to-y) in lines {
  place(line(start: (x * 1mm, y * 1mm), end: (to-x * 1mm, to-y * 1mm), stroke: stroke))
}

// In the wider margin, just beyond the cut lines.
#let caption(words) = {
  let (beside, beneath) = job.margins.map(margin => margin * 1mm - 4.8mm)
  let line = box(width: width, text(size: 6.5pt, fill: luma(90), words))
  if beneath >= beside { place(center + horizon, dy: height / 2 - beneath, line) } else {
    place(center + horizon, dx: beside - width / 2, rotate(-90deg, line))
  }
}

#for sheet in job.pages {
  page({
    draw(sheet.lines_under, 0.4pt + black)
    for at in sheet.places {
      let side = image(
        "sides-" + str(calc.quo(at.side, job.batch)) + ".pdf",
        page: calc.rem(at.side, job.batch) + 1,
        width: card-width + 2 * bleed,
        height: card-height + 2 * bleed,
      )
      place(center + horizon, dx: at.x * 1mm - width / 2, dy: at.y * 1mm - height / 2, rotate(at.turn * 1deg, side))
    }
    draw(sheet.lines_over, 0.25pt + luma(175))
    caption((job.title, sheet.caption, job.advice).join(" · "))
  })
}
