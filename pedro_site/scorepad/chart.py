"""The race to the target, as coordinates for `templates/scorepad/chart.html`."""

from dataclasses import dataclass

from pedro_site.engine import Side
from pedro_site.engine.seats import ZERO

from .sheet import Sheet

# The plot's edges in the template's viewBox.
LEFT, RIGHT, TOP, BOTTOM = 30, 312, 10, 120
# So that the first hands do not stretch across the whole width.
FEWEST_HANDS = 6


@dataclass(frozen=True, slots=True)
class Runner:
    side: Side
    name: str
    points: str
    end: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Chart:
    runners: list[Runner]
    zero_y: int
    target_y: int


def race_chart(sheet: Sheet) -> Chart:
    target = sheet.pad.rules.target
    totals = [ZERO, *(line.outcome.totals for line in sheet.counted)]
    values = [target, *(total[side] for total in totals for side in Side)]
    lowest, highest = min(values), max(values)
    step = (RIGHT - LEFT) / max(FEWEST_HANDS, len(sheet.counted))

    def height(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest))

    def runner(side: Side) -> Runner:
        path = [(round(LEFT + step * n), height(total[side])) for n, total in enumerate(totals)]
        return Runner(side, sheet.pad.sides[side], " ".join(f"{x},{y}" for x, y in path), path[-1])

    return Chart([runner(side) for side in Side], height(0), height(target))
