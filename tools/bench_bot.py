#!/usr/bin/env python3
"""Measure bots of the bot protocol side by side: attack, survival, and memory (Linux)."""

import argparse
import json
import math
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

Summary = dict[str, Any]
THINKING_SECONDS = 20


def referee(script: Path, command: str, seed: int, garbage: float) -> Summary:
    flags = f"--pieces 500 --ms 50 --seed {seed} --garbage {garbage} --"
    run = subprocess.run(
        [sys.executable, script, *flags.split(), *shlex.split(command)],
        capture_output=True,
        text=True,
        check=False,
    )
    summary: Summary = json.loads(run.stdout.splitlines()[-1])
    print(json.dumps(summary), file=sys.stderr)
    return summary


def compare(script: Path, commands: list[str], seeds: int, garbage: float, figure: str) -> None:
    """The bots take turns, seed by seed, so that a slow spell of the machine falls on all."""
    rounds = [
        [referee(script, command, seed, garbage) for command in commands]
        for seed in range(1, seeds + 1)
    ]
    for command, games in zip(commands, zip(*rounds, strict=True), strict=True):
        values = [game[figure] for game in games]
        error = 1.96 * statistics.stdev(values) / math.sqrt(seeds)
        pieces, late, illegal = (
            sum(game[key] for game in games) for key in ("pieces", "late", "illegal")
        )
        survived = sum(game["end"] == "survived" for game in games)
        print(
            f"{command}, garbage {garbage}: {figure} {statistics.mean(values):.3f} ± {error:.3f},",
            f"survived {survived} of {seeds}, late {late} of {pieces}, illegal {illegal}",
            flush=True,
        )


def peak_megabytes(command: str) -> float:
    """After it has been left thinking about an empty board, and again after one move."""
    start = {"type": "start", "board": [[None] * 10] * 40, "queue": list("TIOLJS"), "hold": "Z"}
    with subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as bot:
        assert bot.stdin
        assert bot.stdout
        print(json.dumps(start), file=bot.stdin, flush=True)
        time.sleep(THINKING_SECONDS)
        print(json.dumps({"type": "suggest"}), file=bot.stdin, flush=True)
        move = next(reply for reply in map(json.loads, bot.stdout) if "moves" in reply)["moves"][0]
        for message in ({"type": "play", "move": move}, {"type": "new_piece", "piece": "T"}):
            print(json.dumps(message), file=bot.stdin, flush=True)
        time.sleep(THINKING_SECONDS)
        status = Path(f"/proc/{bot.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("referee", type=Path, help="tbp_referee.py")
    parser.add_argument("commands", nargs="+", help="our bot's command, and then any others")
    args = parser.parse_args()
    print(f"Peak memory: {peak_megabytes(args.commands[0]):.0f} MB", flush=True)
    compare(args.referee, args.commands, 10, 0, "attack_per_piece")
    compare(args.referee, args.commands, 40, 0.7, "pieces")


if __name__ == "__main__":
    main()
