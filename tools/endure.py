#!/usr/bin/env python3
"""Kill the real window at random instants, or watch its memory through a long run of bot games."""

import argparse
import random
import signal
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from threading import Thread

from desktop import Desktop, desktop, resident_megabytes, wait_until
from play_in_window import ONE_LINE_KEYS, ONE_LINE_SPRINT

GOMOKU_MOVES = ["c3", "c7", "d4", "d8", "h3", "k7", "e5", "e9", "h5", "k9", "f6", "f10", "g7"]
# In a window of the default size, in the top left corner of the screen.
BOARD_CENTRE, BOARD_CELL = (414, 402), 33
BESIDE_THE_WELL = (8, 400)
HOME_ALL_MODES, HOME_VERSUS, HOME_GOMOKU_OPTIONS = "430 147", "460 516", "640 576"
MOST_GROWTH_MEGABYTES = 10
MOST_OPEN_FILES = 50


def stones_shown(screen: Desktop) -> int:
    """Read from the pixels, on each stone's lit side. A ghost stone is too pale to count."""
    for index, move in enumerate(GOMOKU_MOVES):
        x = BOARD_CENTRE[0] + (ord(move[0]) - ord("j")) * BOARD_CELL - 8
        y = BOARD_CENTRE[1] - (int(move[1:]) - 10) * BOARD_CELL - 6
        blue, _, red, _ = screen.pixels(x, y, 1, 1)
        if not (blue > 215 if index % 2 else 40 < red < 115):
            return index
    return len(GOMOKU_MOVES)


def kill_during_play(screen: Desktop, program: Path, is_gomoku: bool, after: float) -> int:
    """Return what the screen showed: a number of stones or, in Blocks, 1 for a result."""
    words = ["gomoku"] if is_gomoku else ["blocks", "--mode", "sprint", "--seed", "5"]
    process = screen.launch(program, *words)
    screen.focus(process)
    wait_until(lambda: any(screen.pixels(*BESIDE_THE_WELL, 1, 1)[:3]), "a frame is drawn")
    page = screen.pixels(*BESIDE_THE_WELL, 1, 1)
    play, keys = (screen.place, GOMOKU_MOVES) if is_gomoku else (screen.press, [ONE_LINE_KEYS])
    hands = Thread(target=play, args=[" ".join(keys)])
    hands.start()
    time.sleep(after)
    # The window goes with its process, so that is frozen first. It never runs again.
    process.send_signal(signal.SIGSTOP)
    time.sleep(0.05)
    shown = stones_shown(screen) if is_gomoku else screen.pixels(*BESIDE_THE_WELL, 1, 1) != page
    screen.close_all()
    hands.join()
    return int(shown)


def kills(screen: Desktop, program: Path, count: int) -> None:
    screen.write_settings(ONE_LINE_SPRINT)
    assert kill_during_play(screen, program, True, 3) == len(GOMOKU_MOVES), "stones are not seen"
    assert kill_during_play(screen, program, False, 3), "the result is not seen"
    known, rng, instants = screen.history(program), random.Random(0), Counter[str]()
    for number in range(count):
        is_gomoku = number % 4 > 0
        shown = kill_during_play(screen, program, is_gomoku, rng.uniform(0, 0.8))
        games = screen.history(program)
        new = games[0] if len(games) > len(known) else {"moves": "", "finished": False}
        assert games[-len(known) :] == known, f"kill {number} changed an earlier game"
        if is_gomoku:
            stored, seen = str(new["moves"]), "".join(GOMOKU_MOVES[:shown])
            assert stored.startswith(seen), f"kill {number} left {stored} of {seen}"
        is_finished = shown == (len(GOMOKU_MOVES) if is_gomoku else 1)
        assert new["finished"] or not is_finished, f"kill {number} lost a result: {new}"
        instants[
            f"{'Gomoku' if is_gomoku else 'Blocks'} {'over' if is_finished else 'in play'}"
        ] += 1
        known = games
    assert not list(screen.home.glob("*damaged*"))
    print(f"{count} kills lost nothing: {dict(instants)}")


def memory(screen: Desktop, program: Path, minutes: int) -> None:
    screen.write_settings(
        "effects = false\nwelcomed = true\n"
        "[blocks]\nversus_players = ['level:5', 'level:4']\nversus_rounds = 1\n"
        "[gomoku]\nagents = ['level:5', 'level:4']\nsize = 15\n"
    )
    process = screen.launch(program)
    window, began = screen.focus(process), time.monotonic()
    megabytes: list[list[float]] = [[] for _ in range(minutes)]
    games, is_playing = 0, False
    while (minute := int(time.monotonic() - began) // 60) < minutes:
        if not is_playing:
            time.sleep(2)
            button = HOME_GOMOKU_OPTIONS if games % 2 else HOME_VERSUS
            for place in (HOME_ALL_MODES, button):
                screen.xdotool(f"mousemove --window {window} {place} click 1 sleep 1")
            screen.press("Return" if games % 2 else "")
            is_playing = True
        time.sleep(2)
        # Without the pages of its code, which the system takes back as it likes.
        megabytes[minute].append(resident_megabytes(process.pid, "RssAnon"))
        if sum(game["finished"] for game in screen.history(program)) > games:
            screen.press("Escape")
            games, is_playing = games + 1, False
    sixths = [sum(megabytes[minutes * at // 6 : minutes * (at + 1) // 6], []) for at in range(6)]
    peaks = [round(max(part)) for part in sixths]
    medians = [round(statistics.median(part)) for part in sixths]
    print(f"{games} games; in each sixth of the time, medians {medians} and peaks {peaks} MB")
    open_files = len(list(Path(f"/proc/{process.pid}/fd").iterdir()))
    print(f"{open_files} files are open")
    assert open_files <= MOST_OPEN_FILES, "files are not closed"
    assert games >= minutes // 3, "the games did not go on"
    assert peaks[-1] <= max(peaks[:2]) + MOST_GROWTH_MEGABYTES, "memory grows"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    trial = parser.add_mutually_exclusive_group(required=True)
    trial.add_argument("--kills", type=int, metavar="N")
    trial.add_argument("--minutes", type=int, metavar="N", help="at least 6")
    args = parser.parse_args()
    with desktop() as screen:
        if args.kills:
            kills(screen, args.program.resolve(), args.kills)
        else:
            memory(screen, args.program.resolve(), args.minutes)
    return 0


if __name__ == "__main__":
    sys.exit(main())
