"""What a screen's credential holds at a table, and the requests for new tokens."""

from sqlite3 import Connection

from potager.engine.errors import BadInput
from potager.server import limits, tokens
from potager.server.store import Store, credentials
from potager.server.tables.connection import Screen
from potager.server.tables.room_phase import House


async def admit(store: Store, table_id: str, screen: Screen) -> str:
    """Returns the screen's key. A browser that brings a token keeps its seats, unless it has others here."""
    key, players = await store.read(
        lambda db: [credentials.key_at(db, table_id, each) for each in (screen.credential, screen.player)]
    )
    if key and screen.player and not players:
        await store.transact(lambda db: credentials.adopt(db, table_id, screen.credential, screen.player))
    return key


async def still_holds(store: Store, screen: Screen) -> bool:
    return await store.read(lambda db: credentials.stands_for(db, screen.credential, screen.key))


async def add(house: House, screen: Screen) -> str:
    token = _new_token(house, screen)

    def write(db: Connection) -> None:
        _check_holder(db, screen)
        credentials.grant(db, screen.key, tokens.hashed(token))

    await house.store.transact(write)
    return token


async def renew(house: House, screen: Screen) -> tuple[str, list[str]]:
    """Returns the one token that now holds these seats, and the tables at which it does."""
    token = _new_token(house, screen)

    def write(db: Connection) -> list[str]:
        _check_holder(db, screen)
        player = screen.player if credentials.stands_for(db, screen.player, screen.key) else ""
        table_ids = credentials.revoke(db, screen.key)
        credentials.grant(db, screen.key, tokens.hashed(token), player)
        return table_ids

    table_ids = await house.store.transact(write)
    screen.credential = tokens.hashed(token)
    return token, table_ids


def _new_token(house: House, screen: Screen) -> str:
    house.addresses.spend(screen.address, limits.SEAT_CHANGES)
    return tokens.new_token()


def _check_holder(db: Connection, screen: Screen) -> None:
    """Inside the write, as another screen may have renewed the token a moment ago."""
    if not credentials.stands_for(db, screen.credential, screen.key):
        raise BadInput("This screen holds no token.")
