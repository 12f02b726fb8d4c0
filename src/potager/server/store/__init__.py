"""What the server keeps, in SQLite. Each other module here is one kind of thing that is kept."""

from potager.server.store.database import DAY, Store, StoreError, as_text

__all__ = ["DAY", "Store", "StoreError", "as_text"]
