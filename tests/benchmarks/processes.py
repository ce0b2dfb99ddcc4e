#!/usr/bin/env python3
"""Times whole programs on Linux: launch, memory and idling beside an empty window, then simulate and render.

After `./run bench`:  xvfb-run -s "-screen 0 1920x1080x24" tests/benchmarks/processes.py
It needs xdotool and GNU time.
"""

import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
LINELAB = BUILD / "linelab"
SCENE = ROOT / "tests/cases/box-dropped-on-incline.toml"


@contextmanager
def window(*command: str | Path) -> Iterator[tuple[int, float, float]]:
    """Gives the process's id once it has shown a frame, and the seconds that took by the clock and the processor."""
    with tempfile.TemporaryDirectory() as settings:
        environment = os.environ | {"LD_PRELOAD": str(BUILD / "libframe_signal.so"), "XDG_CONFIG_HOME": settings}
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            try:
                assert process.stdout is not None
                processor = float(process.stdout.readline())
                yield process.pid, time.perf_counter() - start, processor
            finally:
                process.kill()


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def share_of_a_core(pid: int, seconds: float = 5) -> float:
    def used() -> float:
        return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9

    time.sleep(3)
    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def compare_launches(programs: list[Path], rounds: int = 31) -> None:
    """The programs take turns, so that a busy moment slows them alike."""
    results: dict[Path, list[tuple[float, float, float]]] = {program: [] for program in programs}
    for program in programs * rounds:
        with window(program) as (pid, clock, processor):
            time.sleep(0.5)
            results[program].append((clock, processor, resident_megabytes(pid)))
    for program, rows in results.items():
        clock, processor, memory = map(median, zip(*rows))
        print(f"{program.name}: first frame after {clock * 1e3:.0f} ms ({processor * 1e3:.0f} ms CPU), {memory:.0f} MB")


def measure_idling() -> None:
    with window(LINELAB, "--lesson", "incline") as (pid, _, _):
        print(f"paused: {share_of_a_core(pid):.2%} of a core")
    with window(LINELAB) as (pid, _, _):
        # This is how a window manager minimises a window.
        subprocess.run(["xdotool", "search", "--name", "linelab", "windowunmap", "%@"], check=True)
        print(f"minimised while playing: {share_of_a_core(pid):.2%} of a core")


def children_seconds() -> float:
    """GNU time cuts its times off at hundredths, which would flatter the short commands."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_command(name: str, *arguments: str | Path) -> None:
    def once() -> list[float]:
        command = ["time", "--format=%M", LINELAB, *arguments]
        before = children_seconds()
        report = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
        return [children_seconds() - before, float(report.split()[-1]) * 1024 / 1e6]

    seconds, memory = map(median, zip(*(once() for _ in range(9))))
    print(f"{name}: {seconds:.3f} s CPU, {memory:.1f} MB")


def main() -> None:
    compare_launches([BUILD / "empty_window", LINELAB])
    measure_idling()
    for rate in ("1e4", "1e5", "1e6"):
        measure_command(f"simulate --rate {rate}", "simulate", SCENE, "--rate", rate)
    with tempfile.TemporaryDirectory() as folder:
        for size in ("1600x900", "3840x2160"):
            measure_command(f"render --size {size}", "render", SCENE, "--size", size, "-o", Path(folder, "scene.png"))


if __name__ == "__main__":
    main()
