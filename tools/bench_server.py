#!/usr/bin/env python3
"""Time Gomoku moves through a real server on loopback, or kill it at random instants."""

import argparse
import json
import os
import random
import secrets
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

from wire import POINTS, Connection, steps

TERMS = {
    "game": {"gomoku": {"rule": "freestyle", "size": 15, "opening": "free"}},
    "seats": [{}, {}],
}


class Game:
    """Both players of one room."""

    def __init__(self, port: int) -> None:
        self.key = Connection(port, {"type": "create", "terms": TERMS}).hear("created")["room"]
        self.secrets = [secrets.token_hex(16) for _ in range(2)]
        self.acknowledged = 0

    def enter(self, port: int) -> None:
        self.players = []
        for secret in self.secrets:
            greeting = {"type": "enter", "room": self.key, "player": {"secret": secret}}
            self.players.append(Connection(port, greeting))
            self.room = self.players[-1].hear("room")
        while self.room["stage"] == "waiting":
            self.room = self.players[-1].hear("room")

    def move(self) -> float:
        """Return the seconds until the opponent had it."""
        count = len(steps(self.room))
        mover, opponent = self.players[count % 2], self.players[1 - count % 2]
        request = {"id": count + 1, "turn": self.room["turn"], "request": {"step": POINTS[count]}}
        began = time.perf_counter()
        mover.say({"type": "request", **request})
        while len(steps(self.room)) <= count:
            self.room = opponent.hear("room")
        took = time.perf_counter() - began
        self.acknowledged = count + 1
        assert mover.hear("done")["refusal"] is None
        return took


@contextmanager
def server(program: Path, home: str) -> Iterator[tuple[subprocess.Popen[bytes], int]]:
    command = [str(program), "serve", "--listen", "127.0.0.1:0", "--json"]
    environment = {**os.environ, "FOURFIVE_HOME": home}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            assert process.stdout
            yield process, int(json.loads(process.stdout.readline())["url"].rpartition(":")[2])
        finally:
            process.kill()


def latency(program: Path, home: str) -> None:
    times = []
    with server(program, home) as (_, port):
        for _ in range(12):
            game = Game(port)
            game.enter(port)
            times += [1000 * game.move() for _ in POINTS]
    median, worst = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"{len(times)} moves: {median:.2f} ms median, {worst:.2f} ms at the 99th percentile")


def kills(program: Path, home: str, count: int) -> None:
    game, moves, unacknowledged = None, 0, 0
    for kill in range(count + 1):
        with server(program, home) as (process, port):
            if game:
                game.enter(port)
                kept = steps(game.room)
                assert kept == POINTS[: len(kept)] and len(kept) >= game.acknowledged, (
                    f"kill {kill}"
                )
                unacknowledged += len(kept) > game.acknowledged
            game = Game(port)
            game.enter(port)
            Timer(random.Random(kill).uniform(0.002, 0.04), process.kill).start()
            try:
                for _ in POINTS:
                    game.move()
            except ConnectionError:
                moves += game.acknowledged
    print(f"{count} kills lost none of {moves} acknowledged moves")
    print(f"{unacknowledged} came between storing a move and telling of it")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--kills", type=int)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if args.kills:
            kills(args.program, home, args.kills)
        else:
            latency(args.program, home)


if __name__ == "__main__":
    main()
