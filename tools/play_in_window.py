#!/usr/bin/env python3
"""Play both games in the real window, and check what the history then says."""

import argparse
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from desktop import Desktop, desktop, wait_until

ONE_LINE_SPRINT = "[blocks]\nsprint_lines = 1\ncountdown = false\n"
# They win it with the seed 5.
ONE_LINE_KEYS = (
    "Left Left Left space space x Left Left Left space Left space "
    "Left Left space Right Right Right Right space"
)


def expect_latest(screen: Desktop, program: Path, **fields: object) -> None:
    def holds() -> bool:
        return any(game | fields == game for game in screen.history(program)[:1])

    try:
        wait_until(holds, f"the latest game has {fields}")
    except TimeoutError as error:
        raise AssertionError(f"{error}: {screen.history(program)[:1]}") from None


def gomoku_is_won_by_typing_cursor_and_mouse(screen: Desktop, program: Path) -> None:
    window = screen.focus(screen.launch(program, "gomoku"))
    screen.place("h10 a1 i10 a2")
    # The middle of the board, in a window of the default size.
    screen.xdotool(f"mousemove --window {window} 414 402 click 1")
    screen.xdotool("key Up Return")
    screen.place("k10 a3 l10")
    moves = "h10a1i10a2j10j11k10a3l10"
    expect_latest(screen, program, moves=moves, status="black-wins", finished=True)


def the_computer_answers_by_itself(screen: Desktop, program: Path) -> None:
    screen.focus(screen.launch(program, "gomoku", "--computer", "6"))
    screen.place("j10")
    wait_until(
        lambda: any(game["moves"].partition("j10")[2] for game in screen.history(program)),
        "the computer has moved",
    )


def blocks_is_played_to_its_end(screen: Desktop, program: Path) -> None:
    screen.focus(screen.launch(program, "blocks", "--seed", "1"))
    screen.xdotool("key Left w d keydown Down")
    expect_latest(screen, program, mode="classic", finished=True)
    screen.xdotool("keyup Down")


def a_sprint_is_run_and_its_replay_verifies(screen: Desktop, program: Path) -> None:
    screen.write_settings(ONE_LINE_SPRINT)
    screen.focus(screen.launch(program, "blocks", "--mode", "sprint", "--seed", "5"))
    screen.press(ONE_LINE_KEYS)
    expect_latest(screen, program, mode="sprint", lines=1, finished=True)
    replay = str(screen.home / "run.replay")
    for command in (["history", "export", "1", replay], ["blocks", "verify", replay]):
        subprocess.run([program, *command], env=screen.env, capture_output=True, check=True)


def a_killed_game_is_continued(screen: Desktop, program: Path) -> None:
    screen.focus(screen.launch(program, "gomoku"))
    screen.place("h8 i9")
    expect_latest(screen, program, moves="h8i9")
    screen.close_all()
    screen.focus(screen.launch(program))
    time.sleep(1)
    screen.xdotool("key Return")
    time.sleep(1)
    screen.place("j10")
    expect_latest(screen, program, moves="h8i9j10", id=1)


def a_request_to_end_keeps_every_move_though_the_history_is_locked(
    screen: Desktop, program: Path
) -> None:
    process = screen.launch(program, "gomoku")
    screen.focus(process)
    screen.place("h8 i9")
    expect_latest(screen, program, moves="h8i9")
    with closing(sqlite3.connect(screen.home / "history.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        screen.place("a1 a2 a3 b5")
        time.sleep(2)
        process.send_signal(signal.SIGTERM)
        assert process.wait(timeout=30) == 0
    expect_latest(screen, program, moves="h8i9a1a2a3b5", id=1)


def recorded_inputs(screen: Desktop) -> list[int]:
    """The input codes of the latest blocks game; docs/replays.md has the format."""
    with closing(sqlite3.connect(screen.home / "history.sqlite")) as database:
        (recording,) = database.execute("SELECT recording FROM blocks_games").fetchone()
    numbers = recording[4:-4]
    lowest_bytes = [
        byte for byte, before in zip(numbers, b"\0" + numbers, strict=False) if before < 0x80
    ]
    header, end_and_result = 26, 2
    return [byte % 32 for byte in lowest_bytes[header:-end_and_result]]


def keys_act_by_position_and_end_with_the_focus(screen: Desktop, program: Path) -> None:
    bindings = '[keys]\nturn = ["ControlLeft"]\nleft = ["KeyC"]\nright = ["ShiftLeft"]\n'
    screen.write_settings(bindings)
    screen.focus(screen.launch(program, "blocks"))
    # By key code, so that xdotool adds no modifier of its own: 105 is Right Ctrl, 37 Left Ctrl,
    # 54 C, 50 Left Shift, 66 Caps Lock and 39 S.
    screen.xdotool("key 105 keydown 37 key 54 keyup 37 key 50 66 keydown 39")
    screen.focus(screen.launch(program))
    expect_latest(screen, program, game="blocks", finished=False)
    pause, left, right, turn, down = 2, 4, 6, 8, 10
    expected = [turn, left, left + 1, turn + 1, right, right + 1, down, down + 1, pause]
    wait_until(lambda: pause in recorded_inputs(screen), "the pause is saved")
    assert recorded_inputs(screen) == expected, recorded_inputs(screen)


def missing_graphics_give_a_message(screen: Desktop, program: Path) -> None:
    no_drivers = {"LIBGL_DRIVERS_PATH": "/none", "GALLIUM_DRIVER": "none"}
    run = subprocess.run(program, env=screen.env | no_drivers, capture_output=True, timeout=30)
    assert run.returncode == 1 and b"graphics did not start" in run.stderr, run
    assert b"panicked" not in run.stderr, run


def a_panic_on_any_thread_saves_the_game_and_names_its_report(
    screen: Desktop, program: Path
) -> None:
    for count, key in enumerate(["F9", "F10"], 1):
        env = screen.env | {"FOURFIVE_REHEARSE_CRASH": "1"}
        process = subprocess.Popen([program, "blocks"], env=env, stderr=subprocess.PIPE)
        screen.processes.append(process)
        screen.focus(process)
        # Long before the game would be saved in any case.
        screen.press(f"Left {key}")
        message = process.communicate(timeout=30)[1].decode()
        assert process.returncode == 1 and len(message.splitlines()) == 1, message
        report = Path(message.partition("A report is in ")[2].strip()).read_text()
        assert "this is a rehearsal" in report and "crash.rs" in report, report
        expect_latest(screen, program, id=count, mode="classic", finished=False)


CHECKS = [
    gomoku_is_won_by_typing_cursor_and_mouse,
    the_computer_answers_by_itself,
    blocks_is_played_to_its_end,
    a_sprint_is_run_and_its_replay_verifies,
    a_killed_game_is_continued,
    a_request_to_end_keeps_every_move_though_the_history_is_locked,
    keys_act_by_position_and_end_with_the_focus,
    missing_graphics_give_a_message,
    a_panic_on_any_thread_saves_the_game_and_names_its_report,
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.resolve()
    failed = 0
    for check in CHECKS:
        with desktop() as screen:
            try:
                check(screen, program)
                print(f"ok      {check.__name__}")
            except (AssertionError, TimeoutError) as error:
                print(f"FAILED  {check.__name__}: {error}")
                failed += 1
    print(f"{len(CHECKS) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
