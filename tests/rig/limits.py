"""Discord's size limits, which discord.py does not check."""

from dataclasses import replace


def in_language(context, code):
    tables = {
        game: replace(table, options=replace(table.options, language=code))
        for game, table in context.tables.items()
    }
    return replace(context, tables=tables)


def assert_fits(message):
    assert len(message.content or "") <= 2000
    assert len(message.embeds) <= 10
    assert sum(map(len, message.embeds)) <= 6000
    for embed in message.embeds:
        assert len(embed.title or "") <= 256
        assert len(embed.description or "") <= 4096
        assert all(0 < len(f.name) <= 256 and 0 < len(f.value) <= 1024 for f in embed.fields)
    rows = message.view.to_components() if message.view else []
    controls = [control for row in rows for control in row["components"]]
    assert len(rows) <= 5
    assert all(len(row["components"]) <= 5 for row in rows)
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert len(control["custom_id"]) <= 100
        assert len(control.get("label", "")) <= 80
        assert len(control.get("placeholder", "")) <= 150
        for option in control.get("options", []):
            assert len(option["label"]) <= 100
            assert len(option.get("description", "")) <= 100
