"""Discord's limits on the size of a message."""

from tests.rig.stand_in.refusals import Refusal

FILE_BYTES = 10 << 20


def check_message(drawing, files):
    if any(size > FILE_BYTES for size in files.values()):
        raise Refusal(413, 40005, "Request entity too large")
    at_most(2000, "content", drawing.get("content"))
    at_most(25, "nonce", str(drawing.get("nonce", "")))
    at_most(100, "allowed users", (drawing.get("allowed_mentions") or {}).get("users"))
    at_most(10, "files", files)
    embeds = at_most(10, "embeds", drawing.get("embeds"))
    at_most(6000, "embeds' text", "".join(text for embed in embeds for text in _texts(embed)))
    _check_controls(at_most(5, "rows", drawing.get("components")))


def at_most(limit, name, part):
    """Return a text or a list, unless it is too long."""
    if len(part or "") > limit:
        raise Refusal(400, 50035, f"Invalid Form Body: {name} may be {limit} long at most")
    return part or ""


def _texts(embed):
    yield at_most(256, "title", embed.get("title"))
    yield at_most(256, "author", embed.get("author", {}).get("name"))
    yield at_most(4096, "description", embed.get("description"))
    yield at_most(2048, "footer", embed.get("footer", {}).get("text"))
    for field in at_most(25, "fields", embed.get("fields")):
        yield at_most(256, "field name", field["name"])
        yield at_most(1024, "field value", field["value"])


def _check_controls(rows):
    controls = [control for row in rows for control in at_most(5, "row", row.get("components"))]
    ids = [at_most(100, "custom_id", c["custom_id"]) for c in controls if "custom_id" in c]
    if len(set(ids)) < len(ids):
        raise Refusal(400, 50035, "Invalid Form Body: a custom_id is duplicated")
    for control in controls:
        at_most(80, "label", control.get("label"))
        at_most(150, "placeholder", control.get("placeholder"))
        for option in at_most(25, "options", control.get("options")):
            for part in ("label", "value", "description"):
                at_most(100, f"option's {part}", option.get(part))
