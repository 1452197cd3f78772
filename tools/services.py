#!/usr/bin/env python3
"""PostgreSQL, NATS and Redis of one's own, on free ports of loopback, for as long as a test runs.

Given a command, this runs it with FOURFIVE_TEST_POSTGRES naming such a PostgreSQL.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# PostgreSQL refuses to run as root.
USER = "nobody" if os.getuid() == 0 else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def program(*names: str) -> str:
    # Debian keeps these off a user's path.
    folders = [
        *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)),
        "/usr/sbin",
    ]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *folders])):
            return found
    raise SystemExit(f"{names[0]} is needed")


class Service:
    def __init__(self, url: str, port: int, command: list[str], is_ready: list[str] | None) -> None:
        self.url, self.port, self.command, self.is_ready = url, port, command, is_ready

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command, user=USER, cwd="/", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        for _ in range(1200):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                if not self.is_ready or subprocess.run(self.is_ready).returncode == 0:
                    return
            time.sleep(0.05)
        raise SystemExit(f"{self.command[0]} did not start")

    def crash(self) -> None:
        """PostgreSQL takes SIGQUIT as a power cut, and recovers from its log."""
        self.process.send_signal(signal.SIGQUIT if self.is_ready else signal.SIGKILL)
        self.process.wait()

    def restart(self) -> None:
        self.crash()
        self.start()


@contextmanager
def running(service: Service) -> Iterator[Service]:
    try:
        service.start()
        yield service
    finally:
        service.crash()


@contextmanager
def postgres() -> Iterator[Service]:
    with tempfile.TemporaryDirectory() as folder:
        if USER:
            shutil.chown(folder, USER)
        options = [
            "--username=fourfive",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.check_output([program("initdb"), *options, folder], user=USER, cwd="/")
        port = free_port()
        command = [
            program("postgres"),
            "-D",
            folder,
            "-k",
            folder,
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
        ]
        is_ready = [program("pg_isready"), "--quiet", "--host=127.0.0.1", f"--port={port}"]
        with running(
            Service(f"postgres://fourfive@127.0.0.1:{port}", port, command, is_ready)
        ) as service:
            yield service


@contextmanager
def bus(scheme: str, password: str) -> Iterator[Service]:
    port = free_port()
    if scheme == "nats":
        command = [
            program("nats-server"),
            "--addr",
            "127.0.0.1",
            "--user",
            "default",
            "--pass",
            password,
        ]
    else:
        command = [program("valkey-server", "redis-server"), "--bind", "127.0.0.1", "--save", ""]
        command += ["--requirepass", password]
    url = f"{scheme}://default:{password}@127.0.0.1:{port}"
    with running(Service(url, port, [*command, "--port", str(port)], None)) as service:
        yield service


if __name__ == "__main__":
    with postgres() as database:
        environment = {**os.environ, "FOURFIVE_TEST_POSTGRES": database.url}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
