"""A rush of slow work holds up no call to Discord, whose name is looked up on a thread."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.cli.safeguards import back_up_daily
from bot.drawing.puzzle.ids import NewPractice
from bot.models.puzzles import Level
from bot.store.file import folder
from tests.rig.puzzles import Solver
from tests.rig.stand_in import until
from tests.rig.stand_in.world import Person
from tests.sending import slow_puzzles


async def test_no_work_of_ours_needs_the_default_executor(sim):
    asyncio.get_running_loop().set_default_executor(closed := ThreadPoolExecutor())
    closed.shutdown()
    await sim.restart()
    solver = await Solver.open(sim, sim.ann, "puzzle")
    await solver.tap(*solver.answer, "Practice", 7)
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    stats = await sim.slash(sim.ann, "stats")
    sim.bot.clock._known.set()  # simcord's replies have no date
    backing_up = asyncio.create_task(back_up_daily(sim.bot))
    await until(lambda: backing_up.done() or folder.copies(sim.path))
    backing_up.cancel()

    assert "Practice" in solver.text
    assert [len(each.attachments) for each in (sim.newest, stats.response)] == [1, 1]
    assert len(folder.copies(sim.path)) == 1


@pytest.mark.usefixtures("new_python")  # or the bot would have imported what `slow_puzzles` patches
async def test_two_hundred_at_practice_are_all_answered_and_so_is_another_server(discord, fast_bot):
    def has_its_puzzle(tap):
        return any(call.offers("practice") for call in tap.calls)

    elsewhere, practice = discord.add_channel(), str(NewPractice(True, Level.HARD))
    # The clocks are slow, so that a busy machine is not taken for a queue.
    async with fast_bot(speed=0.2, module=slow_puzzles.__name__):
        opened = await discord.slash(Person("ann"), discord.channel, "puzzle")
        puzzle = await until(lambda: opened.original)
        await discord.click(opened.person, puzzle, practice)
        [move, *_] = await until(lambda: puzzle.controls("practice"))

        slow_puzzles.HOLD.touch()
        taps = [await discord.click(Person(f"player{n}"), puzzle, practice) for n in range(200)]
        moved = await discord.click(opened.person, puzzle, move)
        asked = [*taps, moved, await discord.slash(Person("ben"), elsewhere, "daily")]
        await until(lambda: all(each.calls and each.calls[0].status for each in asked), seconds=60)

        assert [each for each in asked if not each.response] == []
        assert (has_its_puzzle(moved), any(map(has_its_puzzle, taps))) == (True, False)
        slow_puzzles.HOLD.unlink()
        await until(lambda: all(map(has_its_puzzle, taps)), seconds=60, every=0.2)
