"""The examples that end each command's `--help`. A test holds them to the flags."""


def examples(*lines: str) -> str:
    # The \b keeps the lines from being joined.
    return "\b\nFor example:\n" + "\n".join(f"  potager {line}" for line in lines)
