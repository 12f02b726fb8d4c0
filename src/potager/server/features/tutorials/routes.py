"""The page's route for tutorials. Nothing of one is stored."""

import asyncio
from functools import cache

from fastapi import APIRouter, Response

from potager.engine.errors import BadInput
from potager.engine.kit import Kit
from potager.engine.lesson import read_lesson
from potager.server.features.tutorials.messages import Tutorial
from potager.server.features.tutorials.scripted_play import build_tutorial
from potager.server.http.requests import Refused, json_response
from potager.server.registry import GameRegistry


def tutorial_routes(registry: GameRegistry) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.get("/games/{name}/tutorial")
    async def tutorial(name: str) -> Response:
        try:
            return json_response(await asyncio.to_thread(_tutorial, registry.kit(name)))
        except BadInput as error:
            raise Refused(404, str(error)) from None

    return router


@cache
def _tutorial(kit: Kit) -> Tutorial:
    if kit.lesson is None:
        raise BadInput(f"{kit.about.title} has no tutorial.")
    return build_tutorial(kit, read_lesson(kit.lesson))
