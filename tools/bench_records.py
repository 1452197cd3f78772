#!/usr/bin/env python3
"""Measure the time and memory that `gomoku judge` takes over very large SGF files, on Linux."""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

LETTERS = "abcdefghijklmno"


def bushy(nodes: int, notes: str = "") -> Iterator[str]:
    """Variations of ten moves each, like an opening library."""
    for index in range(nodes // 10):
        row = LETTERS[index % 15]
        yield "(" + "".join(f";{'BW'[n % 2]}[{LETTERS[n]}{row}]{notes}" for n in range(10)) + ")\n"


def annotated(nodes: int) -> Iterator[str]:
    return bushy(nodes, "C[好棋]LB[aa:A]")


def nested(nodes: int) -> Iterator[str]:
    """One line of passes, each in a variation inside the last."""
    yield from (f"(;{'BW'[n % 2]}[]" for n in range(nodes))
    yield ")" * nodes


def measure(program: Path, shape: Callable[[int], Iterator[str]], nodes: int) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".sgf") as file:
        file.writelines(["(;SZ[15]"])
        file.writelines(shape(nodes))
        file.write(")")
        file.flush()
        began = time.perf_counter()
        command = [str(program), "gomoku", "judge", file.name, "--json"]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds, megabytes = time.perf_counter() - began, Path(file.name).stat().st_size / 1e6
    print(
        f"{shape.__name__}, {nodes:,} nodes in {megabytes:.0f} MB: "
        f"{'refused' if status else 'read'} in {seconds:.2f} s and {usage.ru_maxrss / 1024:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("target/release/fourfive"))
    program = parser.parse_args().program.resolve()
    for shape in [bushy, annotated, nested]:
        for nodes in [1_000_000, 2_000_000, 4_000_000, 6_000_000]:
            measure(program, shape, nodes)


if __name__ == "__main__":
    main()
