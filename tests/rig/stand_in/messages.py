"""A message as Discord keeps it, and as a player sees it."""

import json
import re
import time

from tests.rig.stand_in.refusals import Refusal
from tests.rig.stand_in.sizes import check_message
from tests.rig.stand_in.world import LONG_AGO, Person, snowflake

EPHEMERAL, LOADING = 64, 128


def controls_in(drawing, *actions):
    """The ids of a drawing's enabled controls: all, or those of the form `hazard:ACTION:…`."""
    parts = [part for row in drawing.get("components") or [] for part in row.get("components", [])]
    ids = [part["custom_id"] for part in parts if "custom_id" in part and not part.get("disabled")]
    return [id_ for id_ in ids if not actions or id_.split(":")[1] in actions]


def text_of(drawing):
    return json.dumps([drawing.get("content") or "", drawing.get("embeds")], ensure_ascii=False)


def _mentions_in(drawing):
    """Return the users whom its content names and it allows. With no word, it allows all."""
    named = {int(user) for user in re.findall(r"<@!?(\d+)>", drawing["content"] or "")}
    allowed = drawing.get("allowed_mentions")
    if allowed is None or "users" in allowed.get("parse", ()):
        return named
    return named & set(map(int, allowed.get("users", ())))


class Message:
    def __init__(self, channel, drawing, files, author, answers=None):
        self.id, self.channel, self.flags = snowflake(), channel, drawing.get("flags", 0)
        self.drawing = {"content": "", "embeds": [], "components": []}
        self.author, self.nonce, self.posted = author, drawing.get("nonce"), time.monotonic()
        self.answers = answers  # an interaction
        self.published = False  # to the servers that follow an announcement channel
        self.attachments, self.mentions = [], set()
        if not (files or self.flags & LOADING or any(map(drawing.get, self.drawing))):
            raise Refusal(400, 50006, "Cannot send an empty message")
        self._draw(drawing, files)
        self.notified = self.mentions  # an edit notifies nobody
        channel.messages[self.id] = self

    def __repr__(self):
        return f"<Message {self.id} {self.controls()}>"

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        return text_of(self.drawing)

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
        if not self.private:
            self.channel.admit_edit()
        self._draw(drawing, files)
        self.flags &= ~LOADING

    def delete(self):
        del self.channel.messages[self.id]

    def as_json(self):
        answers = {"interaction_metadata": self.answers.as_metadata()} if self.answers else {}
        return (
            self.drawing
            | answers
            | {
                "id": str(self.id),
                "channel_id": str(self.channel.id),
                "application_id": str(self.author.id),
                "author": self.author.as_user(),
                "type": 0,
                "flags": self.flags,
                "attachments": self.attachments,
                "timestamp": LONG_AGO,
                "edited_timestamp": None,
                "mentions": [Person("someone", id=user).as_user() for user in self.mentions],
                "mention_roles": [],
                "mention_everyone": False,
                "pinned": False,
                "tts": False,
            }
        )

    def _draw(self, drawing, files):
        """What is left out stays. A list of attachments names all the old ones that do."""
        check_message(drawing, files)
        if "content" in drawing:
            self.mentions = _mentions_in(drawing)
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
