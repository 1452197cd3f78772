#!/usr/bin/env python3
"""Measure how soon the Gomoku engine is ready, its memory, and how well it keeps time (Linux)."""

import argparse
import statistics
import subprocess
import time
from pathlib import Path

QUIET_POSITION = ["BOARD", "2,12,1", "4,10,2", "DONE"]


class Engine:
    def __init__(self, program: Path) -> None:
        self.process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def tell(self, *lines: str) -> None:
        assert self.process.stdin
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def ask(self, *lines: str) -> float:
        """The milliseconds until the reply."""
        assert self.process.stdout
        began = time.perf_counter()
        self.tell(*lines)
        reply = next(line for line in self.process.stdout if not line.startswith("MESSAGE"))
        assert not reply.startswith(("ERROR", "UNKNOWN")), reply
        return 1000 * (time.perf_counter() - began)

    def end(self) -> float:
        """The peak of resident memory, in megabytes."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.tell("END")
        self.process.wait()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def launch(program: Path) -> float:
    began = time.perf_counter()
    engine = Engine(program)
    engine.ask("START 20")
    ready = 1000 * (time.perf_counter() - began)
    engine.end()
    return ready


def stop(engine: Engine, after: float) -> float:
    engine.tell(*QUIET_POSITION)
    time.sleep(after)
    return engine.ask("YXSTOP")


def summary(millis: list[float]) -> str:
    return f"{statistics.median(millis):.1f} ms median, {max(millis):.1f} worst of {len(millis)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="pbrain-fourfive")
    program = parser.parse_args().program.resolve()
    print("Launch to OK:", summary([launch(program) for _ in range(20)]))

    engine = Engine(program)
    engine.ask("START 15")
    engine.tell("INFO timeout_turn 200")
    print("A turn of 200 ms:", summary([engine.ask(*QUIET_POSITION) for _ in range(20)]))
    engine.tell("INFO timeout_turn 60000", "INFO thread_num 2")
    print("Stop to reply:", summary([stop(engine, 0.05 + step / 100) for step in range(20)]))
    print(f"Peak memory by default: {engine.end():.0f} MB")

    engine = Engine(program)
    engine.ask("START 15")
    engine.ask(f"INFO max_memory {30 << 20}", "INFO timeout_turn 1000", *QUIET_POSITION)
    print(f"Peak memory with 30 MB allowed: {engine.end():.0f} MB")


if __name__ == "__main__":
    main()
