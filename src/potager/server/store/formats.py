"""The format in which each kind of row is written. To raise one, add its upgrade to `migrations`."""

TABLE_FORMAT = 8
WAITING_ROOM_FORMAT = 3
CHAT_FORMAT = 1
SET_FORMAT = 1
DECK_FORMAT = 1
