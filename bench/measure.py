"""What the benchmarks share: finding the programs, reading memory, and judging targets."""

import os
import re
import sys
from pathlib import Path
from typing import NoReturn

BUILD = Path(os.environ.get("PARLOR_BUILD", Path(__file__).resolve().parent.parent / "build"))
PARLOR = str(BUILD / "parlor")
PARLOR_GUI = str(BUILD / "parlor-gui")


def peak_megabytes(pid: int) -> float:
    """Return the most resident memory that a running process has held."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found is not None
    return int(found.group(1)) * 1024 / 1e6


def environment(home: str) -> dict[str, str]:
    """Return this environment with a scratch home, so that a run touches nobody's files."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": home, "XDG_RUNTIME_DIR": home}


def figure(value: float) -> str:
    """Return a value to three significant digits, or whole if it has more before the point."""
    return f"{value:.3g}" if value < 1000 else f"{value:.0f}"


class Targets:
    """Prints each figure beside its target, and remembers whether any fell short."""

    def __init__(self) -> None:
        """Start with nothing missed."""
        self.missed = False

    def at_most(self, what: str, value: float, limit: float, unit: str) -> None:
        """Judge a figure that should be small."""
        self._report(what, f"{figure(value)}{unit}", f"at most {limit:g}{unit}", value <= limit)

    def at_least(self, what: str, value: float, limit: float, unit: str) -> None:
        """Judge a figure that should be large."""
        self._report(what, f"{figure(value)}{unit}", f"at least {limit:g}{unit}", value >= limit)

    def finish(self) -> NoReturn:
        """Exit, with status 1 if a target was missed."""
        sys.exit(int(self.missed))

    def _report(self, what: str, value: str, target: str, met: bool) -> None:
        """Print one line."""
        self.missed |= not met
        print(f"{'ok    ' if met else 'MISSED'} {what}: {value} ({target})", flush=True)
