"""Sealed dice: they follow from a secret that is fixed before the bets, and shown after."""

import hashlib
import hmac

Dice = tuple[int, int]

SECRET_BYTES = 32
NO_SALT = 0  # for a throw that no person asked for
_FAIR_BYTES = 252  # the largest multiple of six in a byte, so that no face is favoured


def seal_of(secret: str) -> str:
    """What is shown in place of a secret (in hex) while its round is in play."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def sealed_dice(secret: str, n: int, salt: int | str) -> Dice:
    """The dice of a round's throw number `n`, counted from 1."""
    return dice_from(hmac.digest(bytes.fromhex(secret), f"{n}:{salt}".encode(), "sha256"))


def dice_from(digest: bytes) -> Dice:
    faces: list[int] = []
    while len(faces) < 2:
        faces += faces_in(digest)
        digest = hashlib.sha256(digest).digest()
    return faces[0], faces[1]


def faces_in(digest: bytes) -> list[int]:
    return [byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES]
