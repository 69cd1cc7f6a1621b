"""Making Python's garbage collector cheap for a process that runs for weeks."""

import gc


def calm_collector() -> None:
    """Call once the imports are done. At its defaults it takes a tenth of every move."""
    gc.freeze()  # modules and classes live for ever, and need not be looked over again
    gc.set_threshold(20_000)  # a move's own objects are freed by their counts, almost all of them
