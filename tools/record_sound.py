#!/usr/bin/env python3
"""Record both games at full volume through a private PulseAudio server, which is then taken away.

Needs Debian's pulseaudio and pulseaudio-utils.
"""

import argparse
import math
import subprocess
import time
import wave
from array import array
from pathlib import Path

from desktop import Desktop, desktop, wait_until
from play_in_window import ONE_LINE_KEYS, ONE_LINE_SPRINT, expect_latest

RATE = 48_000
FULL_SCALE = 32_767


class Studio:
    """A sound server with no hardware, and a recorder on its output."""

    def __init__(self, screen: Desktop) -> None:
        socket, self.tape = screen.home / "pulse", screen.home / "tape"
        socket.unlink(missing_ok=True)
        screen.env |= {"PULSE_SERVER": f"unix:{socket}", "PULSE_RUNTIME_PATH": str(screen.home)}
        modules = [
            f"--load=module-null-sink sink_name=out rate={RATE}",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        self.server = subprocess.Popen(command, env=screen.env, stderr=subprocess.DEVNULL)
        wait_until(socket.exists, "the sound server listens")
        form = ["--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
        command = ["parec", "--device=out.monitor", *form, str(self.tape)]
        self.recorder = subprocess.Popen(command, env=screen.env)
        time.sleep(2)

    def close(self) -> "array[int]":
        time.sleep(1.5)
        for process in [self.recorder, self.server]:
            process.terminate()
            process.wait()
        return array("h", self.tape.read_bytes())


def check(name: str, samples: "array[int]") -> None:
    peak = max(map(abs, samples), default=0)
    assert peak > FULL_SCALE / 10, f"{name}: nothing was heard"
    print(f"{name}: peak {20 * math.log10(peak / FULL_SCALE):.1f} dB of full scale")
    assert peak < FULL_SCALE, "it clips"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--wav", type=Path, help="keep the recording here")
    args = parser.parse_args()
    program = args.program.resolve()
    with desktop() as screen:
        screen.write_settings(ONE_LINE_SPRINT + "[sound]\nvolume = 100\n")
        studio = Studio(screen)
        screen.focus(screen.launch(program, "blocks", "--mode", "sprint", "--seed", "5"))
        screen.press(ONE_LINE_KEYS)
        time.sleep(1.5)
        screen.press("r " + "x Left space " * 15)
        blocks = studio.close()
        check("Blocks, at about 80 keys a second", blocks)
        screen.close_all()

        studio = Studio(screen)
        screen.focus(screen.launch(program, "gomoku"))
        screen.place("h8 a1 i8")
        check("Gomoku", studio.close())
        screen.place("a2 j8")
        expect_latest(screen, program, moves="h8a1i8a2j8")
        print("With the server gone, the game goes on")
        studio = Studio(screen)
        time.sleep(2)
        screen.place("a3 k8 a4 l8")
        gomoku = studio.close()
        check("With the server back", gomoku)
    if args.wav:
        with wave.open(str(args.wav), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(blocks + gomoku)


if __name__ == "__main__":
    main()
