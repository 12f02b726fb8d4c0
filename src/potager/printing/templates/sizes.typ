// The size in points of each side's name and text.
#import "fitting.typ": *

#show: lettering
#for side in json("job.json").sides {
  context metadata(if side.type == "face" { (name: name-size(side), text: panel(side).size) })
}
