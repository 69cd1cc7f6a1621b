"""A message as Discord keeps it, and as a player sees it."""

import json
import re

from tests.rig.stand_in.world import APPLICATION, BOT, LONG_AGO, snowflake

EPHEMERAL, LOADING = 64, 128


def controls_in(drawing, *actions):
    """The ids of a drawing's enabled controls: all, or those of the form `hazard:ACTION:…`."""
    parts = [part for row in drawing.get("components") or [] for part in row.get("components", [])]
    ids = [part["custom_id"] for part in parts if "custom_id" in part and not part.get("disabled")]
    return [id_ for id_ in ids if not actions or id_.split(":")[1] in actions]


class Message:
    def __init__(self, channel, drawing, files):
        self.id, self.channel, self.flags = snowflake(), channel, drawing.get("flags", 0)
        self.drawing = {"content": "", "embeds": [], "components": []}
        self.attachments = []
        self._draw(drawing, files)
        channel.messages[self.id] = self

    def __repr__(self):
        return f"<Message {self.id} {self.controls()}>"

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        return json.dumps([self.drawing["content"], self.drawing["embeds"]], ensure_ascii=False)

    @property
    def countdowns(self):
        return [int(moment) for moment in re.findall(r"<t:(\d+):R>", self.text)]

    @property
    def broken_pictures(self):
        wanted = set(re.findall(r'attachment://([^"]+)', self.text))
        return wanted - {attachment["filename"] for attachment in self.attachments}

    def controls(self, *actions):
        return controls_in(self.drawing, *actions)

    def edit(self, drawing, files):
        self.flags &= ~LOADING
        self._draw(drawing, files)

    def delete(self):
        del self.channel.messages[self.id]

    def as_json(self):
        return self.drawing | {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "application_id": str(APPLICATION),
            "author": BOT.as_user(),
            "type": 0,
            "flags": self.flags,
            "attachments": self.attachments,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _draw(self, drawing, files):
        """What is left out stays. A list of attachments names all the old ones that do."""
        for part, old in self.drawing.items():
            self.drawing[part] = drawing.get(part, old) or type(old)()
        if "attachments" in drawing:
            kept = {str(attachment["id"]) for attachment in drawing["attachments"] or []}
            self.attachments = [old for old in self.attachments if old["id"] in kept]
        for name, size in files.items():
            url = f"http://127.0.0.1/attachments/{name}"
            where = {"url": url, "proxy_url": url}
            self.attachments.append(
                {"id": str(snowflake()), "filename": name, "size": size, **where}
            )
