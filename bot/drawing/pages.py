"""A table's whole message: the news above, the table below, and its buttons."""

import asyncio
from collections.abc import Sequence
from itertools import groupby

from discord import Embed

from bot.drawing import ids
from bot.drawing import telling as news
from bot.drawing.buttons import lobby_rows, round_rows
from bot.drawing.charts import stacks_chart
from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.dice_pictures import dice_picture
from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.notices import ruling_embed
from bot.drawing.result import result_embed, standings
from bot.drawing.table_embeds import lobby_embed, round_embed, task
from bot.drawing.text import GREY, Names
from bot.game.events import RoundClosed, Thrown
from bot.game.position import awaited
from bot.game.table import Lobby, Over
from bot.manager.scenes import Scene
from bot.news import News, Redrawn, Ruling
from bot.outbox import Page, Role

# Discord allows 10 embeds and 6,000 characters. Four, with lines around each and then the largest
# table, fit. The share is fixed so that a message keeps the same news through edits.
_NEWS_EMBEDS, _NEWS_CHARACTERS = 4, 4000


async def draw(scene: Scene, page: Page, epoch: float, pictures: bool) -> Message:
    if page.role is Role.PASSED:
        embeds, files = _news(scene, page.news, pictures, hindsight=True)
        return Message(None, embeds, panel(_dispute(page.news)), files)
    table, items, names = scene.tables[page.game], page.news, Names(scene.people, ENGLISH)
    phase, history = table.phase, scene.histories.get(page.game, {})
    embeds, files = _news(scene, items, pictures, hindsight=False)
    if isinstance(phase, Lobby):
        embed, rows = lobby_embed(table, names, epoch, pictures), lobby_rows(table)
    elif isinstance(phase, Over):
        embed = result_embed(table, phase, items, names)
        rows = [[button("Play again", ids.PlayAgain(table.game), Style.success), *_dispute(items)]]
        if pictures and any(len(stacks) > 1 for stacks in history.values()):
            lines = [
                (place, names.plain(seat.player), history[seat.player])
                for place, seat in standings(table)
            ]
            files["stacks.png"] = await asyncio.to_thread(stacks_chart, lines)
            embed.set_image(url="attachment://stacks.png")
    else:
        embed, rows = round_embed(table, phase, names, epoch), round_rows(table, phase, names)
        rows[-1] += _dispute(items)
    users = [scene.people[player].user for player in awaited(table) if player in scene.people]
    content = None
    # Anyone can ask for the table again, so that must not be a way to ping people.
    if users and any(not isinstance(item, Redrawn) for item in items):
        content = f"{' '.join(f'<@{user}>' for user in users)}, your turn to {task(table, names)}."
    return Message(content, [*embeds, embed], panel(*rows), files, users if content else ())


def _dispute(items: Sequence[News]) -> list[Control]:
    closed = [item.round for item in items if isinstance(item, RoundClosed) and not item.cause]
    return [button("Dispute", ids.OpenDisputeForm(round_.number)) for round_ in closed[-1:]]


def _news(
    scene: Scene, items: Sequence[News], pictures: bool, *, hindsight: bool
) -> tuple[list[Embed], dict[str, bytes]]:
    names = Names(scene.people, ENGLISH)
    told = [(item, _tell(scene, item, names, pictures)) for item in items]
    while _overflows([telling for _, telling in told if telling is not None]):
        del told[next((i for i, (item, _) in enumerate(told) if not isinstance(item, Ruling)), 0)]
    files, tellings = {}, []
    for item, telling in told:
        if pictures and isinstance(item, Thrown) and isinstance(telling, Embed):
            dice = item.throws[-1].dice
            name = "dice-{}-{}.png".format(*dice)
            files[name] = dice_picture(dice)
            telling.set_image(url=f"attachment://{name}")
        if telling is None and hindsight:
            telling = news.line_in_hindsight(item, names)
        if telling is not None:
            tellings.append(telling)
    return _merge_lines(tellings), files


def _tell(scene: Scene, item: News, names: Names, pictures: bool) -> Embed | str | None:
    if isinstance(item, Thrown):
        return news.throw_embed(item, names, pictures)
    if isinstance(item, RoundClosed):
        return news.closing_embed(item, names)
    if isinstance(item, Ruling) and item.entry in scene.rulings:
        return ruling_embed(scene.rulings[item.entry], names)
    return news.line(item, names)


def _overflows(tellings: list[Embed | str]) -> bool:
    too_many = sum(isinstance(telling, Embed) for telling in tellings) > _NEWS_EMBEDS
    return too_many or sum(len(telling) + 1 for telling in tellings) > _NEWS_CHARACTERS


def _merge_lines(tellings: list[Embed | str]) -> list[Embed]:
    embeds: list[Embed] = []
    for are_lines, run in groupby(tellings, key=lambda telling: isinstance(telling, str)):
        if are_lines:
            embeds.append(Embed(description="\n".join(map(str, run)), colour=GREY))
        else:
            embeds += [telling for telling in run if isinstance(telling, Embed)]
    return embeds
