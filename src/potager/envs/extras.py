"""What to tell someone who imports an interface without its library."""


def missing(extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    return ModuleNotFoundError(
        f"potager.envs.{extra} needs the module {error.name}. "
        f'In a clone of Potager, run: pip install ".[{extra}]"',
        name=error.name,
    )
