"""Finding the distances at which a row of numbers repeats."""

from cmath import exp, pi
from collections.abc import Sequence
from math import sqrt

_PADDED = 16_384
"""Many times the samples, so that a peak falls close to a frequency that is tried."""
_PEAKS = 4
_HARMONICS = (1, 2, 3, 4)
_ALIKE = 0.004


def likely_periods(samples: Sequence[float], shortest: float, longest: float) -> list[float]:
    """A thin line's harmonics can be stronger than it is, so each peak is taken for several."""
    mean = sum(samples) / len(samples)
    padded = [complex(sample - mean) for sample in samples] + [0j] * (_PADDED - len(samples))
    # Weighted against the slow swells that the land itself makes.
    power = [abs(wave) * sqrt(at) for at, wave in enumerate(_spectrum(padded)[: _PADDED // 3])]
    lobe = _PADDED // len(samples) * 3 // 2
    tried = range(max(lobe, int(_PADDED / longest)), len(power) - lobe)
    peaks = [at for at in tried if 0 < power[at] == max(power[at - lobe : at + lobe])]
    periods: list[float] = []
    for peak in sorted(peaks, key=power.__getitem__, reverse=True)[:_PEAKS]:
        for period in (_PADDED / _summit(power, peak) * times for times in _HARMONICS):
            is_new = all(abs(period / other - 1) > _ALIKE for other in periods)
            if is_new and shortest <= period <= longest:
                periods.append(period)
    return periods


def _summit(power: Sequence[float], peak: int) -> float:
    """The top of the parabola through a peak and its neighbours."""
    before, top, after = power[peak - 1 : peak + 2]
    bend = before - 2 * top + after
    return peak + (before - after) / (2 * bend) if bend else peak


def _spectrum(samples: list[complex]) -> list[complex]:
    """The fast Fourier transform, of a power of two samples."""
    if len(samples) == 1 or not any(samples[1:]):
        return samples[:1] * len(samples)
    even, odd, turn = _spectrum(samples[::2]), _spectrum(samples[1::2]), -2j * pi / len(samples)
    pairs = [
        (one, other * exp(turn * at)) for at, (one, other) in enumerate(zip(even, odd, strict=True))
    ]
    return [one + other for one, other in pairs] + [one - other for one, other in pairs]
