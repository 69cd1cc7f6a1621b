"""Before the bets: calling the main, voting on it, and handing the box on."""

from dataclasses import replace

from bot.game.events import Cause, MainProposed, MainRejected, MainUpheld, Nominated
from bot.game.refusals import Refused, Why
from bot.game.round.cycle import ask_for_main, open_betting, stop_round, under_way
from bot.game.step import Step
from bot.game.table.position import (
    last_orders,
    main_rule_of,
    may_pass,
    open_mains,
    opponents,
    require_in_play,
    teammates,
    window_seconds,
)
from bot.game.table.state import Calling, PlayerId, Round, Voting


def call_main(step: Step, player: PlayerId, main: int) -> None:
    phase = step.require_caster(player)
    rule = main_rule_of(step.table)
    if not isinstance(phase, Calling):
        raise Refused(Why.MAIN_IS_SET, main=phase.main)
    if rule.by_dice:
        raise Refused(Why.MAIN_IS_THROWN)
    if main not in open_mains(step.table, phase.round):
        raise Refused(Why.MAIN_NOT_ALLOWED, main=main)
    propose_main(step, phase.round, main)


def propose_main(step: Step, round_: Round, main: int) -> None:
    round_ = under_way(step, round_)
    voters = [seat.player for seat in opponents(step.table, round_)]
    if main_rule_of(step.table).voted and voters:
        step.tell(MainProposed())
        step.wait_for(Voting(round_, main, dict.fromkeys(voters)), window_seconds(step.table))
    else:
        open_betting(step, round_, main)


def vote(step: Step, player: PlayerId, accept: bool) -> None:
    require_in_play(step.table, player)
    phase = step.table.in_round()
    if not isinstance(phase, Voting):
        raise Refused(Why.NO_VOTE)
    if player not in phase.votes:
        raise Refused(Why.NOT_VOTER)
    if phase.votes[player] is not None:
        raise Refused(Why.ALREADY_VOTED)
    count_votes(step, replace(phase, votes={**phase.votes, player: accept}))


def count_votes(step: Step, voting: Voting) -> None:
    """Put these votes on the table, and close the vote if its result is certain."""
    step.change(phase=voting)
    votes = list(voting.votes.values())
    if 2 * votes.count(False) > len(votes):
        step.tell(MainRejected(voting.main))
        ask_for_main(step, replace(voting.round, rejected=(*voting.round.rejected, voting.main)))
    elif 2 * votes.count(True) >= len(votes):
        accept_main(step, voting)


def accept_main(step: Step, voting: Voting) -> None:
    if False in voting.votes.values():
        step.tell(MainUpheld(voting.main))
    open_betting(step, voting.round, voting.main)


def pass_box(step: Step, player: PlayerId, to: PlayerId | None) -> None:
    round_ = step.require_caster(player).round
    if not may_pass(step.table):
        if last_orders(step.table):
            raise Refused(Why.MUST_CAST)
        raise Refused(Why.CLOSING_TIME if step.table.terms.closing else Why.TOO_LATE_TO_PASS)
    if to is None:
        stop_round(step, Cause.PASSED)
        return
    if to not in teammates(step.table, player):
        raise Refused(Why.NOT_TEAMMATE)
    if round_.nominated:
        raise Refused(Why.ALREADY_NOMINATED)
    step.tell(Nominated(player, to, round_.stakes))
    ask_for_main(step, replace(round_, caster=to, nominated=True))
