"""JSON for the path of a move. What is packed once can be put into many messages at the cost of a copy."""

import threading

import msgspec

_ENCODER = msgspec.json.Encoder()


class _Scratch(threading.local):
    """Without one, the encoder starts small, and spends as long growing as it does encoding."""

    def __init__(self) -> None:
        self.buffer = bytearray()


_SCRATCH = _Scratch()


def as_json(value: object) -> bytes:
    buffer = _SCRATCH.buffer
    _ENCODER.encode_into(value, buffer)
    return bytes(buffer)


def packed(value: object) -> msgspec.Raw:
    return msgspec.Raw(as_json(value))
