"""The benchmark's output: Markdown tables of measurements beside their references."""


def heading(title, *columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def time_of(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1e3:.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs"


def against(work, measured, reference, goal=None, show=time_of):
    ratio = measured / reference
    verdict = "" if goal is None else f"{goal:.2g}× {'met' if ratio <= goal else '**missed**'}"
    row(work, show(measured), show(reference), f"{ratio:.2f}×", verdict)


RATIOS = "Work", "Wayfare", "Reference", "Ratio", "Goal"
