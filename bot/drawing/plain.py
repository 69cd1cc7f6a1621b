"""A message without its embeds, for a channel where we have lost Embed Links."""

from dataclasses import replace

from discord import Embed

from bot.drawing.message import Message
from bot.i18n.language import Language

_LONGEST_CONTENT = 2000


def in_plain_text(message: Message, lang: Language) -> Message:
    """Turn embeds into text. The table comes last, so what does not fit goes from the top."""
    if not message.embeds:
        return message
    warning = lang.say(
        "⚠️ I lack **Embed Links** here, so this is plain text. Ask an admin to allow that."
    )
    head = [*filter(None, [message.content]), warning]
    body = [line for embed in message.embeds for line in _text_of(embed).splitlines()]
    while len(content := "\n".join([*head, *body])) > _LONGEST_CONTENT:
        del body[0]
    return replace(message, content=content, embeds=(), files={})


def _text_of(embed: Embed) -> str:
    fields = (f"**{field.name}**\n{field.value}" for field in embed.fields)
    parts = embed.title and f"**{embed.title}**", embed.description, *fields, embed.footer.text
    return "\n".join(filter(None, parts))
