"""simcord's page, which is made for inspecting one message, made fit for play.

simcord has no hooks for this, so we extend its classes; pyproject.toml pins its version.
"""

import asyncio
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from simcord import ChannelHandle, Env, MemberActor, Preview, SetupError
from simcord.backend.cdn import CDN_BASE
from simcord.components import walk_components
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._pages import _Page as Tab
from simcord.preview._server import PreviewServer

from bot.cli.demo import typed
from bot.cli.demo.clock import DemoClock
from bot.drawing.dice import EMOJI_NAMES, face_picture

_ADDITIONS = {"/app.js": "phone.js", "/preview.css": "phone.css"}

Json = dict[str, Any]
File = tuple[str, bytes, str]  # type, content, name


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text += files("bot.cli.demo").joinpath(addition).read_text(encoding="utf-8")
        return response


class Page(Preview):
    _PAGE_LEASE_SECONDS = 24 * 3600.0  # a tab is still good after lunch

    def __init__(
        self,
        env: Env,
        clock: DemoClock,
        channel: ChannelHandle,
        viewers: tuple[MemberActor, ...],
        port: int,
        locale: str,
    ) -> None:
        super().__init__(
            env,
            channel,
            viewers,
            layout="channel",
            display="responsive",
            width=390,
            height=844,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets=_dice(env),
            port=port,
        )
        self._server = _Server(self, port)
        self._clock = clock
        self._home = channel
        self._whereabouts: Mapping[int, int] = {}
        self._one_at_a_time = asyncio.Lock()
        self._calls_shown: dict[str, int] = {}  # how many of the bot's calls, by tab
        self._files: dict[str, File] = {}  # all that a tab has been told of
        for part in ("embed_description", "embed_field_value"):  # Discord names mentions there
            _FIELD_POLICIES[part]["mentions"] = True

    def follow(self, whereabouts: Mapping[int, int]) -> None:
        """Show these users, by id, these channels: the page has no way to open a thread."""
        self._whereabouts = whereabouts

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """A tab that is fixed on no message keeps up with the newest."""

    def _page_payload(self, page: Tab) -> Json:
        self._bring_up_to_date(page)
        for asset in page.assets.values():
            if asset.digest:
                content = self._blobs[asset.digest].data
                self._files[asset.id] = asset.contentType, content, asset.filename
        return super()._page_payload(page)

    def _bring_up_to_date(self, tab: Tab) -> None:
        """simcord would show what clocks and computers do only after the next tap."""
        calls = len(self.env.http_requests)
        channel = self._whereabouts.get(tab.viewer.id, self._home.id)
        moves = channel != tab.channel_id and not self._one_at_a_time.locked()
        if moves:
            tab.channel_id, tab.target_id, tab.window_end_id = channel, None, None
        if moves or self._calls_shown.get(tab.id) != calls or tab.status == "stale":
            self._calls_shown[tab.id] = calls
            self._advance_presentation_time()
            self._publish(tab, reason="refresh")

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_how: Any) -> File:
        """simcord vets each picture slowly, and withdraws it if the next throw comes meanwhile."""
        self._get_page(context_id)
        if asset_id not in self._files:
            raise SetupError("There is no such file.")
        return self._files[asset_id]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> Json:
        async with self._one_at_a_time:
            await self._clock.catch_up()
            tab = self._get_page(context_id)
            self._bring_up_to_date(tab)
            shown = self.env.backend.get_channel(tab.channel_id)
            self.channel = ChannelHandle(self.env, self._home.guild, shown)  # where it is sent
            # simcord refuses whatever crosses any change to the channel. Discord does not.
            action = {**body, "published_revision": tab.revision}
            if action.get("kind") == "send_message" and action["content"].lstrip().startswith("/"):
                return await self._run_typed(tab, action)
            if "custom_id" in action:
                action["control_key"] = _place_now(tab, action["target_id"], action["custom_id"])
            return await super()._action(context_id, action)

    async def _run_typed(self, tab: Tab, action: Json) -> Json:
        text = action["content"].strip()
        action["kind"] = "run_command"
        if command := typed.command_in(text, tab.command_catalog["entries"]):
            action.update(
                command_id=command["commandId"],
                path=command["path"],
                schema_fingerprint=command["schemaFingerprint"],
                options=typed.options_in(text, command, self._ids()),
            )
        receipt = await super()._action(tab.id, action)
        if receipt["rejected"]:
            subject = receipt["diagnostics"][0].get("subject") or {}
            receipt["advice"] = typed.advice(command, subject.get("commandOption"))
        return receipt

    def _ids(self) -> dict[str, int]:
        roles = self.env.backend.guilds[self.viewers[0].guild.id].roles.values()
        return {str(each.name).lower(): each.id for each in (*self.viewers, *roles, self._home)}


def _dice(env: Env) -> dict[str, tuple[str, bytes]]:
    """simcord drops an emoji's image, so the page is handed each one, by its address."""
    ids = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
    return {
        f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", face_picture(face))
        for face, name in EMOJI_NAMES.items()
        if name in ids  # none is, if Pillow cannot load
    }


def _place_now(tab: Tab, message: str, custom_id: str) -> str | None:
    """simcord knows a control by its place, which an edit may have given to another."""
    controls = walk_components(tab.snapshot["messages"].get(message, {}).get("components", []))
    return next((c["control_key"] for c in controls if c.get("custom_id") == custom_id), None)
