// The size in points of each side's name and text.
#import "fitting.typ": *

#show: lettering
#for side in json("sides.json") {
  context metadata(if side.type == "face" { (name: name-size(side), text: panel(side).size) })
}
