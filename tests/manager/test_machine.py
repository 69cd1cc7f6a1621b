"""Random moves, legal or not, with clocks, restarts, voids and disputes, on shared tables."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import count

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.drawing.explanations import explain
from bot.drawing.moderation.notices import summary
from bot.drawing.table.messages import draw
from bot.drawing.text import Names
from bot.export.verify import verify
from bot.game import moves
from bot.game.refusals import Refused
from bot.game.table.state import Backing, Team
from bot.i18n.catalogues import CODES
from bot.i18n.language import ENGLISH
from bot.manager.moderation import admin, disputes, rulings
from bot.manager.table import opening
from bot.models.people import Person
from bot.store import file, players, purses
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Verdict
from bot.store.table import games
from tests.rig.limits import assert_fits, in_language
from tests.rig.manager import MODERATOR, SERVER, ManagerRig, export_from, problems
from tests.rig.rules import combination_name

USERS, CHANNELS, STARTING_PURSE = [1, 2, 3, 4, 5], [100, 101, 102], 400

users, channels = st.sampled_from(USERS), st.sampled_from(CHANNELS)
any_player = st.integers(-2, 6)
any_side_bet = st.just(moves.NoSideBet()) | st.builds(
    moves.PlaceSideBet,
    st.sampled_from(Backing),
    st.sampled_from([60, 12, Fraction(1), *moves.NamedStake]) | st.integers(-5, 120),
    st.booleans(),
)
any_move = st.one_of(
    any_side_bet,
    st.builds(moves.Join, st.sampled_from([None, *Team])),
    st.builds(moves.CallMain, st.integers(4, 10)),
    st.builds(moves.Vote, st.booleans()),
    st.builds(moves.PassBox, st.none() | any_player),
    st.builds(moves.Bench, any_player),
    st.builds(moves.Roll, st.booleans()),
    st.builds(
        moves.PlaceBet, st.integers(-5, 120) | st.sampled_from([Fraction(1, 2), *moves.NamedStake])
    ),
    st.sampled_from(
        [moves.Leave(), moves.End(), moves.Begin(), moves.AddComputer(), moves.RemoveComputer()]
    ),
)
any_stakes = st.sampled_from(
    [{}, {"fixed_bet": 30}, {"max_bet": 100}, {"rounds": 4}, {"rounds": 6}, {"minutes": 2}]
)


class DrawingRig(ManagerRig):
    def __init__(self, path, seed):
        super().__init__(path, seed)
        self.undrawn = []

    def show(self, context):
        self.undrawn.append(context)
        super().show(context)

    async def draw_everything(self):
        while self.undrawn:
            context = self.undrawn.pop()
            context = in_language(context, CODES[context.messages.version % len(CODES)])
            for spec in context.messages.specs:
                assert_fits(await draw(context, spec, epoch=0, pictures=False))


class Tables(RuleBasedStateMachine):
    def __init__(self, path, options, tally):
        super().__init__()
        self.runner, self.path, self.options, self.tally = asyncio.Runner(), path, options, tally
        self.granted = dict.fromkeys(USERS, STARTING_PURSE)
        self.rig, self.disputes = None, []

    def run(self, work):
        return self.runner.run(work)

    def record(self):
        """The export. Most steps ask for it many times, so it is kept until the file changes."""
        [(version,)] = self.onlooker.execute("PRAGMA data_version")
        if version != self.exported_version:
            with self.onlooker as db:
                db.execute("BEGIN")
                self.exported, self.exported_version = export_from(db), version
        return self.exported

    def open_onlooker(self):
        self.onlooker, self.exported_version = file.open_for_reading(self.path), None

    def attempt(self, work):
        """A refusal must leave every counter and every round as it was."""
        before = self.record()
        try:
            return self.run(work) or True
        except Refused as refusal:
            explain(refusal, ENGLISH)  # which raises if its words need a fact that it lacks
            assert self.record() == before
            return None

    @initialize(luck=st.integers(0, 10**6), computers=st.integers(0, 2), stakes=any_stakes)
    def open(self, luck, computers, stakes):
        self.rig = DrawingRig(self.path, luck)
        self.run(self.rig.open())
        self.open_onlooker()
        settings = {"starting_purse": STARTING_PURSE, "stack": 100}
        self.run(self.rig.database.write(admin.change_settings, SERVER, settings))
        for channel in CHANNELS:
            self.start(channel, USERS[: channel - 98], computers, stakes)
            self.play_sensibly(channel, 15)
            self.dispute(back=0)
            self.dispute(back=1)
            if self.options["variant"] == "gaming-house":
                self.crowd_round_a_chance(
                    channel, [(5, moves.PlaceSideBet(Backing.MAIN, 60, True))]
                )

    @rule(
        channel=channels,
        people=st.lists(users, min_size=1, unique=True),
        computers=st.integers(0, 3),
        stakes=any_stakes,
    )
    def start(self, channel, people, computers, stakes):
        request = self.rig.request(people[0], channel)
        self.attempt(self.rig.act(opening.start, request, self.options | stakes, computers))
        for user in people[1:]:
            self.attempt(self.rig.move(user, moves.Join(), channel))

    @rule(channel=channels, times=st.integers(1, 12))
    def play_sensibly(self, channel, times):
        for _ in range(times):
            self.run(self.rig.play_on(channel))

    @rule(channel=channels, tries=st.lists(st.tuples(users, any_move), min_size=1, max_size=4))
    def try_anything(self, channel, tries):
        for user, move in tries:
            self.attempt(self.rig.move(user, move, channel))

    @precondition(lambda self: self.options["variant"] == "gaming-house")
    @rule(channel=channels, tries=st.lists(st.tuples(users, any_side_bet), min_size=2, max_size=5))
    def crowd_round_a_chance(self, channel, tries):
        for _ in range(25):
            context = self.run(self.rig.context(channel))
            if context is None or context.table.phase.kind == "throwing":
                break
            self.run(self.rig.play_on(channel))
        self.try_anything(channel, tries)

    @rule(channel=channels)
    def run_out_a_clock(self, channel):
        if self.run(self.rig.context(channel)):
            self.run(self.rig.tick(channel))

    @rule(hours=st.integers(0, 30))
    def restart(self, hours):
        self.rig.pass_time(hours=hours)
        self.onlooker.close()  # so that the file is left alone, as at a real stop
        self.run(self.rig.restart())
        self.open_onlooker()

    @rule(back=st.integers(0, 8), user=st.none() | users)
    def void(self, back, user):
        self.attempt(self.rig.void(max(1, len(self.record()["rounds"]) - back), user))

    @rule(back=st.integers(0, 5))
    def dispute(self, back):
        rig, number = self.rig, max(1, len(self.record()["rounds"]) - back)
        for user in USERS:
            work = disputes.raise_dispute, rig.request(user), number, "hm"
            with suppress(Refused):
                self.disputes.append(self.run(rig.act(*work)))
                return

    @rule(act=st.sampled_from([Act.DISMISS, Act.UPHOLD]))
    def answer_a_dispute(self, act):
        for dispute in self.open_disputes()[:1]:
            self.attempt(self.answer(dispute, act))

    def open_disputes(self):
        found = [modlog.find(self.onlooker, SERVER, dispute.id) for dispute in self.disputes]
        return [dispute for dispute in found if dispute.verdict is Verdict.OPEN]

    async def answer(self, dispute, act):
        """What the moderator is told must be so, by the exported record."""
        rig = self.rig
        ruled = await rig.act(disputes.answer, rig.request(MODERATOR), dispute.id, act)
        said = summary(ruled.entry, Names({}, ENGLISH))
        closed = modlog.find(self.onlooker, SERVER, dispute.id)
        [round_] = (r for r in self.record()["rounds"] if r["number"] == dispute.round)
        voids = [bet["void"] for bet in round_["bets"]]
        in_play = round_["outcome"] is None
        stands = round_["outcome"] not in (None, "off") and not all(voids)
        assert closed.verdict is not Verdict.OPEN
        assert (closed.verdict is Verdict.MOOT) == (not in_play and not stands)
        assert closed.verdict is not Verdict.UPHELD or any(voids)
        if closed.verdict is Verdict.DISMISSED:
            assert ("stands" in said, "goes on" in said) == (stands, in_play)
            assert ("not void" in said) == (stands and any(voids))

    def every_dispute_can_be_closed_with_a_true_answer(self):
        for dispute in self.open_disputes():
            self.run(self.answer(dispute, Act.DISMISS))
        assert self.open_disputes() == []

    @rule(channel=channels, user=st.none() | users)
    def kick_or_end(self, channel, user):
        ruling = partial(rulings.kick, user=user) if user else rulings.end
        decide = partial(ruling, request=self.rig.request(MODERATOR, channel), reason="rowdy")
        self.attempt(self.rig.act(decide))

    @rule(user=users, amount=st.integers(-400, 200).filter(bool))
    def adjust(self, user, amount):
        rig, person = self.rig, Person(user, f"player {user}")
        work = admin.adjust, rig.request(MODERATOR), person, amount, "why", rig.manager.now()
        with suppress(Refused):
            self.run(rig.database.write(*work))
            self.granted[user] += amount

    @rule(user=users)
    def claim_daily(self, user):
        rig = self.rig
        if self.attempt(
            rig.database.write(purses.claim_daily, rig.request(user), rig.manager.now())
        ):
            self.granted[user] += 500

    @invariant()
    def counters_are_conserved(self):
        """Everyone holds what they were granted, and what the bets that stand have won them."""
        record = self.record()
        expected = {str(user): granted for user, granted in self.granted.items()}
        for round_ in record["rounds"]:
            sign = {"nick": 1, "chance": 1, "out": -1, "main": -1}.get(round_["outcome"], 0)
            for bet in (bet for bet in round_["bets"] if not bet["void"]):
                for user, gain in ((round_["caster"], sign), (bet["user"], -sign)):
                    expected[user] = expected.get(user, 0) + gain * bet["amount"]
            for bet in (bet for bet in round_["side_bets"] if sign and not bet["void"]):
                gain = bet["wins"] if bet["on"] == round_["outcome"] else -bet["amount"]
                expected[bet["user"]] = expected.get(bet["user"], 0) + gain
        for player in record["players"]:
            assert player["purse"] + player["stacks"] == expected[player["user"]]

    @invariant()
    def every_message_fits(self):
        self.run(self.rig.draw_everything())

    @invariant()
    def no_stack_is_below_zero(self):
        running = [
            context.table for context in self.rig.shown.values() if not context.table.is_over
        ]
        assert all(seat.stack >= 0 for table in running for seat in table.seated)

    @invariant()
    def nobody_wins_a_game_in_which_they_played_no_round(self):
        """By the record alone, in which a void bet was never played. A team plays as one."""
        played = defaultdict(set)
        for round_ in self.record()["rounds"]:
            bettors = {bet["user"] for bet in round_["bets"] if not bet["void"]}
            if bettors and round_["outcome"] not in (None, "off"):
                played[round_["game"]] |= {round_["caster"], *bettors}
            if round_["outcome"] not in (None, "off"):
                aside = (bet for bet in round_["side_bets"] if not (bet["void"] or bet["rail"]))
                played[round_["game"]] |= {bet["user"] for bet in aside}
        db = self.onlooker
        for (game,) in db.execute("SELECT id FROM games WHERE day IS NOT NULL").fetchall():
            table = games.load(db, game).table
            for winner in map(table.seat, table.phase.winners):
                side = [s for s in table.seats if s == winner or (s.team and s.team == winner.team)]
                assert played[game] & {players.public_id(db, s.player)[0] for s in side}

    def teardown(self):
        if self.rig is None:
            return
        try:
            assert problems(self.path) == []
            self.every_dispute_can_be_closed_with_a_true_answer()
            self.run(self.fall_silent_then_void_everything())
            self.nobody_wins_a_game_in_which_they_played_no_round()
            assert problems(self.path) == []
        finally:
            self.onlooker.close()
            self.run(self.rig.close())
            self.runner.close()

    async def fall_silent_then_void_everything(self):
        rig = self.rig
        for channel in CHANNELS:
            for _ in range(300):
                if await rig.context(channel):
                    await rig.tick(channel)
            assert await rig.context(channel) is None
        rounds = self.record()["rounds"]
        self.tally["throws"] += verify(rounds).throws
        self.tally.update("rail" if b["rail"] else "seat" for r in rounds for b in r["side_bets"])
        for round_ in rounds:
            with suppress(Refused):
                await rig.void(round_["number"])
        assert await rig.holdings(*USERS) == [(self.granted[user], 0) for user in USERS]


def test_the_books_survive_anything(combination, thorough, tmp_path):
    paths, tally = (tmp_path / f"{n}.db" for n in count()), Counter()

    @seed(combination_name(combination))
    def machine():
        return Tables(next(paths), combination, tally)

    runs = 4 if thorough else 3
    quick = settings(max_examples=runs, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=quick)
    assert tally["throws"] > 20
    assert bool(tally["seat"] and tally["rail"]) == (combination["variant"] == "gaming-house")
