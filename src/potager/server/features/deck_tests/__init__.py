"""The deck builder's tests and suggestions, which are small studies that any player may start."""
