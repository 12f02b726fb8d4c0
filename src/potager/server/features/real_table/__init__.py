"""For owners of a box: the score pad and printed costs."""
