#!/usr/bin/env python3
"""Play rated games on three servers while they, PostgreSQL and the bus are killed or paused.

It fails if an acknowledged move is lost, or a result is not counted exactly once.
"""

import argparse
import json
import random
import secrets
import signal
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from cluster import BUS_PASSWORD, Cluster, cluster
from wire import POINTS, Connection, steps

GAME = {"gomoku": {"rule": "freestyle", "size": 15, "opening": "free", "seconds": 3600}}
PAIRS, MOVES, PASSWORD = 8, 24, "orchard-window"


class Pair:
    """Two accounts that play each other again and again."""

    def __init__(self, port: int, number: int) -> None:
        self.port, self.names = port, [f"black {number}", f"white {number}"]
        self.passes = [self.sign_up(name) for name in self.names]
        self.acknowledged: dict[str, int] = {}
        self.moved_at, self.longest_wait, self.is_stopping = time.monotonic(), 0.0, False

    def ask(self, own: str, question: object) -> Any:  # noqa: ANN401
        greeting = {"type": "ask", "pass": own, "question": question}
        return Connection(self.port, greeting).hear("answer")["answer"]

    def sign_up(self, name: str) -> str:
        question = {"sign-up": {"credentials": {"name": name, "password": PASSWORD}}}
        return str(self.ask(secrets.token_hex(16), question)["signed-in"]["pass"])

    def run(self) -> None:
        while True:
            try:
                lobby = self.ask(self.passes[0], "lobby")["lobby"]
                own = [challenge["id"] for challenge in lobby["challenges"] if challenge["own"]]
                if lobby["games"]:
                    self.play(*lobby["games"][0]["own"])
                elif self.is_stopping:
                    return
                elif own:
                    self.ask(self.passes[1], {"accept": own[0]})
                else:
                    self.ask(self.passes[0], {"challenge": {"game": GAME, "rated": True}})
            except OSError:
                if self.is_stopping and time.monotonic() > self.moved_at + 60:
                    raise
                time.sleep(0.2)

    def play(self, key: str, first_seat: int) -> None:
        players = []
        for own in self.passes[::-1] if first_seat else self.passes:
            player = {"secret": secrets.token_hex(16), "pass": own}
            players.append(Connection(self.port, {"type": "enter", "room": key, "player": player}))
            room = players[-1].hear("room")
        while room["stage"] == "waiting":
            room = players[-1].hear("room")
        count = len(steps(room))
        assert steps(room) == POINTS[:count] and count >= self.acknowledged.setdefault(key, 0), room
        while room["stage"] == "playing":
            request = {"step": POINTS[count]} if count < MOVES else "resign"
            players[count % 2].say(
                {"type": "request", "id": count + 1, "turn": room["turn"], "request": request}
            )
            assert players[count % 2].hear("done")["refusal"] is None
            self.acknowledged[key] = min(count + 1, MOVES)
            while len(steps(room)) <= count and room["stage"] == "playing":
                room = players[1 - count % 2].hear("room")
            count += 1
            self.longest_wait = max(self.longest_wait, time.monotonic() - self.moved_at)
            self.moved_at = time.monotonic()
            time.sleep(random.uniform(0.05, 0.25))

    def check_the_ratings(self) -> None:
        for name in self.names:
            [rating] = self.ask(self.passes[0], {"profile": {"name": name, "from": 0}})["profile"][
                "ratings"
            ]
            assert rating["games"] == len(rating["history"]) == len(self.acknowledged), (
                name,
                rating,
            )


def endure(servers: Cluster, kills: int) -> None:
    pairs = [Pair(servers.port, number) for number in range(PAIRS)]
    playing: list[Future[None]] = []

    def recover() -> None:
        began = time.monotonic()
        while any(pair.moved_at < began + 0.3 for pair in pairs):
            assert not any(game.done() and game.result() is None for game in playing)
            assert time.monotonic() < began + 60, "a game never went on"
            time.sleep(0.05)

    def trial(name: str, count: int, harm: Callable[[], object]) -> None:
        recover()
        for pair in pairs:
            pair.longest_wait = 0
        for _ in range(count):
            time.sleep(random.random())
            harm()
            recover()
        print(
            f"{name}: every game went on within {max(pair.longest_wait for pair in pairs):.1f} s",
            flush=True,
        )

    def pause() -> None:
        process, _ = servers.servers.pop(0)
        process.send_signal(signal.SIGSTOP)
        try:
            recover()
        finally:
            process.send_signal(signal.SIGCONT)
        # It has its chance to write what it holds, and must not.
        time.sleep(2)
        process.kill()
        servers.start(0)

    def hand_over() -> None:
        assert servers.replace(random.randrange(3), signal.SIGTERM) == 0

    with ThreadPoolExecutor(PAIRS) as threads:
        playing += [threads.submit(pair.run) for pair in pairs]
        try:
            trial(
                f"{kills} kills",
                kills,
                lambda: servers.replace(random.randrange(3), signal.SIGKILL),
            )
            trial("3 shutdowns", 3, hand_over)
            trial("a pause", 1, pause)
            for name, service in [("PostgreSQL", servers.database), ("the bus", servers.bus)]:
                trial(f"a crash of {name}", 1, service.restart)
        finally:
            for pair in pairs:
                pair.is_stopping = True
    for game, pair in zip(playing, pairs, strict=True):
        game.result()
        pair.check_the_ratings()
    games = sum(len(pair.acknowledged) for pair in pairs)
    stored = servers.query("SELECT record::json -> 'gomoku' ->> 'steps' FROM games")
    assert [step.split("/")[0] for step in stored] == POINTS[:MOVES] * games
    print(f"{games} games kept all their {len(stored)} moves, and each was rated once")

    log = servers.log.read_text()
    assert all("level" in json.loads(line) for line in log.splitlines())
    hidden = [
        BUS_PASSWORD,
        PASSWORD,
        *(it for pair in pairs for it in [*pair.passes, *pair.acknowledged]),
    ]
    assert not any(secret in log for secret in hidden)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--bus", choices=["nats", "redis"], default="nats")
    parser.add_argument("--kills", type=int, default=50)
    args = parser.parse_args()
    with cluster(args.program, args.bus) as servers:
        endure(servers, args.kills)


if __name__ == "__main__":
    main()
