"""Two additions to simcord's page, which is made for inspecting one message and not for play.

simcord has no hook for this, so we extend its server; pyproject.toml pins its minor version.
"""

from importlib.resources import files
from typing import Any

from simcord import Preview
from simcord.preview._server import PreviewServer

_ADDITIONS = {"/app.js": "phone.js", "/preview.css": "phone.css"}


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text += files("bot.demo").joinpath(addition).read_text(encoding="utf-8")
        return response


def made_for_play(preview: Preview, port: int | None) -> Preview:
    preview._server = _Server(preview, port or 0)
    return preview
