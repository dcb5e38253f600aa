"""Chooses round numbers for the axis of a chart."""

import math


def round_ticks(lowest: float, highest: float, about: int, whole: bool = True) -> list[float]:
    """List evenly spaced, round numbers that span 0 and both values. `whole` allows no fractions."""
    lowest, highest = min(lowest, 0), max(highest, 0)
    least = max((highest - lowest) / about, 1 if whole else 0) or 1
    power = 10 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= least)
    first = math.floor(lowest / step)
    return [step * place for place in range(first, max(math.ceil(highest / step), first + 1) + 1)]
