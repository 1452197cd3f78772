"""A private X display with Fourfive on it, driven as a person would: by keys and clicks.

Needs Xvfb and xdotool.
"""

import json
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 30
SCREEN = "1600x1200x24"


def wait_until(condition: Callable[[], object], what: str, poll: float = 0.05) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(poll)


def resident_megabytes(pid: int, kind: str = "VmRSS") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{kind}:")[1].split()[0]) / 1024


class Desktop:
    def __init__(self, display: str, folder: Path) -> None:
        self.home = folder / "home"
        self.env = {key: value for key, value in os.environ.items() if key != "WAYLAND_DISPLAY"}
        self.env |= {"DISPLAY": display, "FOURFIVE_HOME": str(self.home), "LC_ALL": "C.UTF-8"}
        self.processes: list[subprocess.Popen[bytes]] = []
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def pixels(self, left: int, top: int, width: int, height: int) -> bytes:
        """Part of the screen, straight from the server's memory, which has an XWD header."""
        header = struct.unpack(">25I", self.screen[:100])
        first, stride = header[0] + 12 * header[19], header[12]
        starts = (first + row * stride + 4 * left for row in range(top, top + height))
        return b"".join(self.screen[start : start + 4 * width] for start in starts)

    def xdotool(self, words: str) -> str:
        command = ["xdotool", *words.split()]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def launch(self, *command: str | Path, **env: str) -> subprocess.Popen[bytes]:
        self.processes.append(subprocess.Popen(command, env=self.env | env))
        return self.processes[-1]

    def focus(self, process: subprocess.Popen[bytes]) -> str:
        """Wait for the process's window, give it the keyboard, and return its id."""
        search = f"search --all --onlyvisible --pid {process.pid} --name ^Fourfive"
        wait_until(lambda: self.xdotool(search), "the window opens")
        window = self.xdotool(search).split()[0]
        self.xdotool(f"windowfocus --sync {window}")
        return window

    def write_settings(self, settings: str) -> None:
        self.home.mkdir(exist_ok=True)
        (self.home / "settings.toml").write_text(settings)

    def press(self, keys: str) -> None:
        self.xdotool(f"key {keys}")

    def place(self, points: str) -> None:
        """Type each point, and Enter after it."""
        self.press(" ".join(" ".join(point) + " Return" for point in points.split()))

    def history(self, program: Path) -> list[dict[str, Any]]:
        output = subprocess.check_output([program, "history", "--json"], env=self.env)
        games: list[dict[str, Any]] = json.loads(output)["games"]
        return games

    def close_all(self) -> None:
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()


@contextmanager
def desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", SCREEN, "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout is not None
            session = Desktop(f":{int(server.stdout.readline())}", Path(folder))
            try:
                yield session
            finally:
                session.close_all()
                server.terminate()
