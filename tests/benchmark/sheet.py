"""The benchmark's output: Markdown tables of measurements beside their references."""

from statistics import median

from tests.benchmark.goals import HEADLINES


def heading(title, *columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def time_of(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1e3:.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs"


def times(ratio):
    return f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.3g}×"


def against(work, measured, reference, goal=None, show=time_of, *, where=""):
    """`where` tells the row from its namesakes in other tables."""
    ratio, verdict = measured / reference, ""
    if goal:
        is_met = goal.is_met_by(f"{work} ({where})" if where else work, ratio)
        verdict = f"{times(goal.most)} {'met' if is_met else '**missed**'}"
    row(work, show(measured), show(reference), times(ratio), verdict)


def headlines():
    heading("The goals", "Work", "Goal", "Median", "Worst", "Met in", "The worst was")
    for goal in HEADLINES:
        cells = "", "", "not run", ""
        if ratios := goal.ratios.values():
            met = f"{sum(ratio <= goal.most for ratio in ratios)} of {len(ratios)}"
            worst = max(goal.ratios, key=goal.ratios.get)
            cells = times(median(ratios)), times(max(ratios)), met, worst
        row(goal.work, times(goal.most), *cells)


RATIOS = "Work", "Wayfare", "Reference", "Ratio", "Goal"
