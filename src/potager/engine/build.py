"""Which build is running."""

from potager.engine import chance


def build_name() -> str:
    return "plain Python" if chance.__file__.endswith((".py", ".pyc")) else "compiled"
