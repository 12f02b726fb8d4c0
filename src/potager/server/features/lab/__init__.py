"""The Lab page's studies. Each is a `potager lab` or `potager print` command, in a process of its own."""
