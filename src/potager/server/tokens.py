"""Secrets: a token, which holds seats, and a player's cookie. The server keeps only their hashes."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    """A secret is too random to be guessed from its hash, so the hash needs no salt and no slowness."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest() if secret else ""


def held_by(key: str, keys: list[str]) -> list[int]:
    return [seat for seat, each in enumerate(keys) if each == key] if key else []
