"""What a night is worth in points."""

from math import inf

from bot.game.night.state import Heat, Night
from bot.game.table.state import PlayerId

ROUNDS_TO_COUNT = 6
NIGHTS_A_WEEK = 1  # that count for each person


def scores(night: Night) -> dict[PlayerId, int]:
    """Score a point for each entrant who made a move, and went out earlier or below you."""
    if night.champion is None or night.plan.rounds < ROUNDS_TO_COUNT:
        return {}
    last = {
        player: (stage, heat)
        for stage, heats in enumerate(night.stages)
        for heat in heats
        for player in heat.players
    }
    results = [heat.result for heats in night.stages for heat in heats if heat.result]
    moved = {player for result in results for player in result.moved}

    def beat(player: PlayerId, other: PlayerId) -> bool:
        (stage, heat), (others_stage, others_heat) = last[player], last[other]
        if player == night.champion:  # who may have been the only one left, and had no final
            return other != player
        if other == night.champion or stage != others_stage:
            return stage > others_stage
        return heat is others_heat and _place(heat, player) < _place(heat, other)

    return {player: sum(beat(player, other) for other in moved) for player in last}


def _place(heat: Heat, player: PlayerId) -> float:
    """Return a player's place in a heat. Those who have none finish last, together."""
    return heat.result.places.get(player, inf) if heat.result else inf
