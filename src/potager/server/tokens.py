"""A token holds seats. The server keeps only its hash, which is called a key."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """A token is too random to be guessed from its hash, so the hash needs no salt and no slowness."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else ""


def held_by(key: str, keys: list[str]) -> list[int]:
    return [seat for seat, each in enumerate(keys) if each == key] if key else []
