#!/usr/bin/env python3
"""A Swiss tournament of 30 `fourfive join` on three servers, one of which is killed in each round.

The table must be the one that its games give, as `gomoku judge` reads them from the exported SGF.
"""

import argparse
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from cluster import Cluster, cluster
from wire import Message

PLAYERS, ROUNDS = 30, 5


def play(servers: Cluster) -> None:
    def start(*words: str) -> subprocess.Popen[bytes]:
        environment = {**os.environ, "FOURFIVE_HOME": str(servers.home)}
        return subprocess.Popen(
            [servers.program, *words, "--json"], env=environment, stdout=subprocess.PIPE
        )

    def run(*words: str) -> Message:
        return dict(json.loads(start(*words).communicate()[0]))

    terms = f"--game gomoku --size 15 --system swiss --players {PLAYERS} --rounds {ROUNDS}"
    link = run("tournament", "create", f"127.0.0.1:{servers.port}", *terms.split())["link"]
    names = [f"player {number}" for number in range(PLAYERS)]
    players = [
        start("join", link, "--computer", str(1 + number % 4), "--name", name, "--pace", "100")
        for number, name in enumerate(names)
    ]
    try:
        deadline, kills = time.monotonic() + 600, 0
        while not (table := run("tournament", "show", link))["finished"]:
            assert time.monotonic() < deadline, table
            time.sleep(0.3)
            if (table["round"] or 0) > kills:
                kills += 1
                servers.replace(kills % 3, signal.SIGKILL)
        assert kills and all(
            json.loads(player.communicate(timeout=90)[0]) == table for player in players
        )
    finally:
        for player in players:
            player.kill()

    file, results = servers.home / "games.sgf", {name: dict[str, float]() for name in names}
    run("tournament", "export", link, str(file))
    for record in re.split(r"(?m)^(?=\(;)", file.read_text())[1:]:
        file.write_text(record)
        game = run("gomoku", "judge", str(file))
        black, white = game["players"]["black"], game["players"]["white"]
        assert game["ended_by"] not in ("resignation", "time") and white not in results[black], game
        results[black][white] = {"black-wins": 1, "white-wins": 0, "draw": 0.5}[game["status"]]
        results[white][black] = 1 - results[black][white]
    points = {name: sum(results[name].values()) for name in names}
    merit = {
        name: (
            points[name],
            sum(map(points.__getitem__, met)),
            sum(points[other] * won for other, won in met.items()),
        )
        for name, met in results.items()
    }
    rows = table["standings"]
    assert {
        row["name"]: (row["points"], row["buchholz"], row["sonneborn_berger"]) for row in rows
    } == merit
    assert [merit[row["name"]] for row in rows] == sorted(merit.values(), reverse=True)
    assert all(row["games"] == len(results[row["name"]]) == ROUNDS for row in rows)
    print(f"{PLAYERS} players finished {ROUNDS} rounds with the right table, through {kills} kills")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--bus", choices=["nats", "redis"], default="redis")
    args = parser.parse_args()
    with cluster(args.program, args.bus) as servers:
        play(servers)


if __name__ == "__main__":
    main()
