"""What a review's worker does. It is apart from the queue, so that the worker need not import the web app."""

import msgspec

from potager.engine.errors import BadInput
from potager.records.review.reviewing import review
from potager.records.schema import Record
from potager.server.features.replays.messages import Reviewing
from potager.workers import report_progress


def reviewed(record: bytes) -> Reviewing:
    try:
        return Reviewing(1.0, review=review(msgspec.json.decode(record, type=Record), report_progress))
    except BadInput as error:
        return Reviewing(1.0, refusal=str(error))
