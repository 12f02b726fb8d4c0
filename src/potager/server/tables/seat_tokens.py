"""What a client's credential holds at a table, and the requests for new tokens."""

from sqlite3 import Connection

from potager.engine.errors import BadInput
from potager.server import limits, tokens
from potager.server.store import Store, credentials
from potager.server.tables.client import Client
from potager.server.tables.room_phase import Services


async def admit(store: Store, table_id: str, client: Client) -> str:
    """Returns the client's key. A browser that brings a token keeps its seats, unless it has others here."""
    key, players = await store.read(
        lambda db: [credentials.key_at(db, table_id, each) for each in (client.credential, client.player)]
    )
    if key and client.player and not players:
        await store.transact(lambda db: credentials.adopt(db, table_id, client.credential, client.player))
    return key


async def still_holds(store: Store, client: Client) -> bool:
    return await store.read(lambda db: credentials.stands_for(db, client.credential, client.key))


async def add(services: Services, client: Client) -> str:
    token = _new_token(services, client)

    def write(db: Connection) -> None:
        _check_holder(db, client)
        credentials.grant(db, client.key, tokens.hashed(token))

    await services.store.transact(write)
    return token


async def renew(services: Services, client: Client) -> tuple[str, list[str]]:
    """Returns the one token that now holds these seats, and the tables at which it does."""
    token = _new_token(services, client)

    def write(db: Connection) -> list[str]:
        _check_holder(db, client)
        player = client.player if credentials.stands_for(db, client.player, client.key) else ""
        table_ids = credentials.revoke(db, client.key)
        credentials.grant(db, client.key, tokens.hashed(token), player)
        return table_ids

    table_ids = await services.store.transact(write)
    client.credential = tokens.hashed(token)
    return token, table_ids


def _new_token(services: Services, client: Client) -> str:
    services.rate_limiter.spend(client.address, limits.SEAT_CHANGES)
    return tokens.new_token()


def _check_holder(db: Connection, client: Client) -> None:
    """Inside the write, as another client may have renewed the token a moment ago."""
    if not credentials.stands_for(db, client.credential, client.key):
        raise BadInput("This screen holds no token.")
