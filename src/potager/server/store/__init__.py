"""What the server keeps, in SQLite. Each other module here is one kind of thing that is kept."""

from potager.server.store.database import DAY, Store, StoreError, as_text, check_format

__all__ = ["DAY", "Store", "StoreError", "as_text", "check_format"]
