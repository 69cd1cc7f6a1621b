"""What a server should show once its nights are over, worked out from the export alone."""

import re
from collections import Counter

from tests.rig.stand_in.messages import text_of

# A message's kind, by words that only it has. What a group matches tells it from its fellows.
KINDS = {
    "card": r'"🌙 Hazard night (\d+)"',
    "bracket": r"Hazard night (\d+): the bracket",
    "summons": r"Hazard night is starting",
    "moved": r"Hazard night has a new time",
    "reminder": r"Hazard night starts soon",
    "past reminder": r"Hazard night (\d+) was looking for players",
    "heat": r"🎲 \*\*Night (\d+, [^*]+)\*\*",
    "champion": r"Champion of Hazard night (\d+)",
    "called off": r'^\["🌙 The night is off',
    "dispute": r'^\["(?:Played|In play) in <#',
    "ruling": r"Dispute of round \d+ dismissed",
    "table": r'"🌙 Hazard night (\d+): (?:table \d+|the final)"',
    "round": r'"(?:Round \d+|Not counted)[^"]*`#(\d+)`"',
    "result": r"🏆 Game over",
}
TURNS = ("join", "main", "vote", "bet", "roll", "more")
# Once these have no buttons that matter, one that cannot be edited is only deleted.
NOT_REPOSTED = ("card", "dispute", "table")


def contents(message):
    """Return what a message holds, or a call draws. One message can hold several things."""
    text = text_of(message.drawing)
    found = ((kind, re.search(words, text)) for kind, words in KINDS.items())
    return [(message.channel.id, kind, *match.groups()) for kind, match in found if match]


def wanted(nights, rounds):
    """Return what must be there, and what may be."""
    must, may = Counter(), Counter()
    for night in nights:
        home, number, over = int(night["channel"]), str(night["number"]), night["state"] == "over"
        must[home, "card", number] += 1
        may[home, "past reminder", number] = 1  # all that is left of its notices of a time
        if night["state"] in ("over", "off"):
            must[(home, "champion", number) if over else (home, "called off")] += 1
        if night["stages"]:
            must[home, "bracket", number] += 1
        for stage in night["stages"]:
            for place, heat in enumerate(stage, 1):
                if len(stage) > 1:
                    (must if heat["game"] else may)[home, "heat", f"{number}, heat {place}"] += 1
                if heat["game"]:
                    channel = int(heat["channel"])
                    played = [round_ for round_ in rounds if round_["game"] == heat["game"]]
                    must[channel, "result"] += 1
                    (must if played else may)[channel, "table", number] += 1
                    for round_ in played:
                        told = must if round_["outcome"] else may
                        told[channel, "round", str(round_["number"])] += 1
    return must, may


def is_current(message, nights, users):
    """Return whether a message shows how things ended. `users` has each one's name, by id."""
    if message.controls(*TURNS, "dismiss") or message.broken_pictures:
        return False
    for _, kind, *which in contents(message):
        if kind in ("card", "bracket", "champion"):
            night = nights[int(which[0]) - 1]
            if not all(words in message.text for words in _words(kind, night, users)):
                return False
            if kind != "champion" and bool(message.controls()) != (night["state"] == "open"):
                return False
    return True


def _words(kind, night, users):
    if kind == "card":
        yield f"Entered, {len(night['entrants'])} of"
    elif night["champion"]:
        yield f"**{users[int(night['champion'])].name}** is the champion"
    if kind == "bracket":
        yield from (f"<#{h['channel']}>" for stage in night["stages"] for h in stage if h["game"])
    if night["state"] == "off":
        yield "The night is off"
