#!/usr/bin/env python3
"""Measure the window's start, idle load, frame work, key response and memory under Xvfb.

Run it on an otherwise idle Linux machine, after
`cargo build --release --workspace --bins --examples`.
"""

import argparse
import random
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from desktop import Desktop, desktop, resident_megabytes, wait_until

IDLE_SECONDS = 10
HISTORY_GAMES = 10_000
# Parts of the window: left, top, width and height. The first has no text on the home screen.
LAST_ROW = (870, 712, 70, 10)
MENU_BAR = (0, 10, 300, 24)
ALL_MODES = "430 147"


def shows_text(screen: Desktop, part: tuple[int, int, int, int]) -> bool:
    return len(set(screen.pixels(*part))) > 20


def first_frame_seconds(program: Path, *args: str) -> float:
    """From launch, with an empty home, until the menu bar's text is on the screen."""
    with desktop() as screen:
        began = time.perf_counter()
        screen.launch(program, *args)
        wait_until(lambda: shows_text(screen, MENU_BAR), "a frame shows", poll=0.002)
        return time.perf_counter() - began


def cpu_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def play_blocks(screen: Desktop) -> None:
    """Random moves for about a minute, in games short enough that none ends."""
    choices = random.Random(1)
    for piece in range(1, 120):
        shifts = " ".join([choices.choice("ad")] * choices.randrange(1, 5))
        screen.xdotool(f"key --delay 40 w {shifts} keydown s sleep 0.35 keyup s")
        if piece % 20 == 0:
            screen.xdotool(
                "mousemove 145 22 click 1 sleep 0.1 mousemove 145 65 click 1"
            )  # New game.


def play_versus(screen: Desktop) -> None:
    """Both players drop pieces at random, about four a second each, through a long match."""
    choices, keys = random.Random(1), []
    for _ in range(200):
        first = [choices.choice("ad")] * choices.randrange(5)
        second = [choices.choice(["Left", "Right"])] * choices.randrange(5)
        keys += ["v", "period", *first, *second, "w", "Up"]
    # In one go, since starting xdotool takes a core from the frame that is being timed.
    screen.xdotool("key --delay 30 " + " ".join(keys))


def click(screen: Desktop, *places: str) -> None:
    screen.xdotool(" ".join(f"mousemove {place} sleep 0.5 click 1" for place in places))


def watch_bots(screen: Desktop) -> None:
    """Their clears, spins, combos and garbage bring out every effect."""
    click(screen, ALL_MODES, "460 516")
    time.sleep(40)


def play_gomoku(screen: Desktop) -> None:
    """Most of the board, in an order that makes no five, with the cursor moving in between."""
    for row in range(1, 17):
        for pair in ["ac", "bd", "eg", "fh", "ik", "jl", "mo", "np"]:
            black, white = pair[row % 2], pair[1 - row % 2]
            screen.place(f"{black}{row} {white}{row}")
            screen.xdotool("key --delay 40 Right Up")


def step_through_study(screen: Desktop) -> None:
    """Play a game with a variation at each move, and then go back and forth through it."""
    click(screen, ALL_MODES, "780 576", "865 238")
    for row in (1, 4, 7, 10):
        for column in "acegikmoq":
            screen.place(f"{column}{row}")
            screen.xdotool("key Left")
            screen.place(f"{column}{row + 1}")
    screen.xdotool("key --delay 40 " + ("Left " * 36 + "Right " * 36) * 4)


def measure_play(program: Path, args: list[str], play: Callable[[Desktop], None]) -> None:
    with desktop() as screen:
        log = screen.home.with_name("frames")
        screen.write_settings(
            "welcomed = true\n[blocks]\nversus_rounds = 99\n"
            "versus_players = ['level:6', 'level:6']\n"
        )
        process = screen.launch(program, *args, FOURFIVE_FRAME_LOG=str(log))
        screen.focus(process)
        play(screen)
        memory = resident_megabytes(process.pid)
        work = sorted(int(line.split()[0]) / 1000 for line in log.read_text().splitlines())
    print(
        f"{play.__name__}: {len(work)} frames, our work {statistics.median(work):.2f} ms median, "
        f"{work[len(work) * 99 // 100]:.2f} ms at the 99th percentile; {memory:.0f} MB resident"
    )


def measure_key_response(program: Path) -> None:
    """Each press must change the board in the first frame drawn after it."""
    with desktop() as screen:
        log = screen.home.with_name("frames")
        screen.focus(screen.launch(program, "gomoku", FOURFIVE_FRAME_LOG=str(log)))
        time.sleep(1)
        delays, in_next_frame = [], 0
        for key in ["Left", "Right"] * 20:
            row = (300, 402, 200, 1)
            before, frames_before = screen.pixels(*row), len(log.read_text().splitlines())
            began = time.perf_counter()
            screen.launch("xdotool", "key", "--delay", "0", key)
            wait_until(lambda: screen.pixels(*row) != before, "the key shows", poll=0.001)  # noqa: B023
            delays.append((time.perf_counter() - began) * 1000)
            in_next_frame += log.read_text().splitlines()[frames_before].split()[1] == "1"
            time.sleep(0.2)
    print(
        f"keys: {in_next_frame} of {len(delays)} in the next frame; "
        f"{statistics.median(delays):.0f} ms median from starting xdotool to changed pixels"
    )


def measure_idle(name: str, program: Path, args: list[str], keys: str = "") -> None:
    with desktop() as screen:
        process = screen.launch(program, *args)
        screen.focus(process)
        screen.xdotool(f"key {keys}")
        time.sleep(2)
        before = cpu_milliseconds(process.pid)
        time.sleep(IDLE_SECONDS)
        used, memory = cpu_milliseconds(process.pid) - before, resident_megabytes(process.pid)
    print(f"idle, {name}: {used:.1f} ms of CPU in {IDLE_SECONDS} s; {memory:.0f} MB resident")


def fill_history(screen: Desktop, program: Path) -> None:
    """Play one game of each kind, and copy them until there are HISTORY_GAMES."""
    screen.focus(screen.launch(program, "gomoku"))
    screen.place(" ".join(f"{column}{row}" for row in (1, 4, 7, 10) for column in "acegikmoq"))
    screen.focus(screen.launch(program, "blocks"))
    screen.xdotool("key --delay 5 " + "a d w " * 100 + "p sleep 1")
    screen.close_all()
    with closing(sqlite3.connect(screen.home / "history.sqlite")) as database, database:
        for table in ["games", "gomoku_games", "blocks_games"]:
            for key, *rest in database.execute(f"SELECT * FROM {table}").fetchall():
                copies = [(copy, *rest) for copy in range(key + 2, HISTORY_GAMES + 1, 2)]
                slots = ", ".join("?" * len(copies[0]))
                database.executemany(f"INSERT INTO {table} VALUES ({slots})", copies)


def measure_history(program: Path) -> None:
    """From starting xdotool for the click, until a row's text is on the screen."""
    with desktop() as screen:
        fill_history(screen, program)
        screen.write_settings("welcomed = true\n")
        assert len(screen.history(program)) == HISTORY_GAMES
        times = []
        for _ in range(10):
            screen.focus(screen.launch(program))
            screen.xdotool("mousemove 975 22 sleep 1")
            assert not shows_text(screen, LAST_ROW), "the home screen would pass for the rows"
            began = time.perf_counter()
            screen.launch("xdotool", "click", "1")
            wait_until(lambda: shows_text(screen, LAST_ROW), "rows show", poll=0.002)
            times.append((time.perf_counter() - began) * 1000)
            screen.close_all()
    print(
        f"history of {HISTORY_GAMES} games: "
        f"{statistics.median(times):.0f} ms median, {max(times):.0f} ms worst"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("target/release"))
    build = parser.parse_args().build.resolve()
    program = build / "fourfive"

    for args in [[], ["gomoku"]]:
        times = [first_frame_seconds(program, *args) for _ in range(10)]
        print(
            f"first frame {args}: {statistics.median(times):.3f} s median, {max(times):.3f} s worst"
        )
    measure_idle("empty eframe window", build / "examples" / "empty_window", [])
    measure_idle("home", program, [])
    measure_idle("gomoku", program, ["gomoku"], "h 8 Return")
    measure_idle("paused blocks", program, ["blocks"], "p")
    measure_key_response(program)
    measure_history(program)
    measure_play(program, ["blocks", "--mode", "accel", "--seed", "1"], play_blocks)
    measure_play(program, ["blocks", "--mode", "versus", "--seed", "1"], play_versus)
    measure_play(program, [], watch_bots)
    measure_play(program, ["gomoku"], play_gomoku)
    measure_play(program, [], step_through_study)


if __name__ == "__main__":
    main()
