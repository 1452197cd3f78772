#!/usr/bin/env python3
"""Measure the library and very large RenLib files, on generated data, on Linux."""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from desktop import desktop, resident_megabytes

STEPS = 600


def timed(command: list[str | Path], home: Path) -> str:
    began = time.perf_counter()
    env = os.environ | {"FOURFIVE_HOME": str(home)}
    child = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    return f"{time.perf_counter() - began:.1f} s, {usage.ru_maxrss / 1024:.0f} MB of memory"


def measure_database(program: Path, lab: Path, folder: Path, games: int) -> None:
    file, home = folder / "games.rif", folder / f"home-{games}"
    subprocess.run([lab, "library", "database", file, str(games)], check=True)
    cost = timed([program, "gomoku", "library", "import", file], home)
    size = (home / "library.sqlite").stat().st_size
    print(f"{games:,} games in {file.stat().st_size / 1e6:.0f} MB: imported in {cost}", end="")
    print(f", {size / 1e6:.0f} MB of disk", flush=True)
    subprocess.run([lab, "library", "times", home, str(games)], check=True)


def measure_tree(program: Path, lab: Path, folder: Path, megabytes: int) -> None:
    file, copy = folder / "tree.lib", folder / "copy.lib"
    subprocess.run([lab, "library", "tree", file, str(megabytes)], check=True)
    cost = timed([program, "gomoku", "convert", file, "--output", copy], folder)
    is_same = file.read_bytes()[20:] in copy.read_bytes()
    print(f"{megabytes} MB of RenLib: read and written in {cost}; the same bytes: {is_same}")
    with desktop() as screen:
        log, began = folder / "frames", time.perf_counter()
        process = screen.launch(program, file, FOURFIVE_FRAME_LOG=str(log))
        screen.focus(process)
        opened = time.perf_counter() - began
        time.sleep(2)
        first = len(log.read_text().splitlines())
        keys = random.Random(1).choices(["Right", "Down", "Left", "Home"], [20, 8, 6, 1], k=STEPS)
        screen.press("--delay 40 " + " ".join(keys))
        work = sorted(int(line.split()[0]) / 1000 for line in log.read_text().splitlines()[first:])
        memory = resident_megabytes(process.pid, "VmHWM")
    print(
        f"the window opens it in {opened:.1f} s and {memory:.0f} MB; frames while stepping take "
        f"{statistics.median(work):.1f} ms median, {work[len(work) * 99 // 100]:.1f} ms at the "
        f"99th percentile, {work[-1]:.1f} ms at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("target/release/fourfive"))
    program = parser.parse_args().program.resolve()
    lab = program.with_name("fourfive-lab")
    with tempfile.TemporaryDirectory() as folder:
        for tenths in [1, 10]:
            measure_database(program, lab, Path(folder), 20_000 * tenths)
            measure_tree(program, lab, Path(folder), 10 * tenths)


if __name__ == "__main__":
    main()
