"""Three servers on one PostgreSQL and one bus, behind a balancer that is not sticky."""

import json
import os
import random
import select
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import services

BUS_PASSWORD = "tulip-ladder"


class Cluster:
    def __init__(
        self, program: Path, home: Path, database: services.Service, bus: services.Service
    ) -> None:
        self.program, self.home, self.database, self.bus = program, home, database, bus
        self.log = home / "log"
        self.servers: dict[int, tuple[subprocess.Popen[bytes], int]] = {}
        self.door = socket.create_server(("127.0.0.1", 0), backlog=256)
        self.port = int(self.door.getsockname()[1])
        Thread(target=self.balance, daemon=True).start()

    def start(self, place: int) -> None:
        environment = {
            **os.environ,
            "FOURFIVE_HOME": str(self.home),
            "FOURFIVE_DATABASE": f"{self.database.url}/postgres",
            "FOURFIVE_BUS": self.bus.url,
        }
        command = [str(self.program), "serve", "--listen", "127.0.0.1:0", "--json"]
        with self.log.open("ab") as log:
            process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log)
        assert process.stdout
        line = process.stdout.readline()
        assert line, self.log.read_text()
        self.servers[place] = process, int(json.loads(line)["url"].rpartition(":")[2])

    def replace(self, place: int, signal: int) -> int:
        """Return the old one's exit status."""
        process, _ = self.servers.pop(place)
        process.send_signal(signal)
        status = process.wait()
        self.start(place)
        return status

    def query(self, statement: str) -> list[str]:
        command = [
            services.program("psql"),
            "-XAt",
            f"{self.database.url}/postgres",
            "-c",
            statement,
        ]
        return subprocess.check_output(command, encoding="utf-8").split()

    def balance(self) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self.carry, args=[self.door.accept()[0]], daemon=True).start()

    def carry(self, visitor: socket.socket) -> None:
        _, port = random.choice(list(self.servers.values()))
        with suppress(OSError), visitor, socket.create_connection(("127.0.0.1", port)) as server:
            for end in visitor, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (ready := select.select([visitor, server], [], [])[0][0]).recv(65536):
                (server if ready is visitor else visitor).sendall(data)


@contextmanager
def cluster(program: Path, scheme: str) -> Iterator[Cluster]:
    with (
        tempfile.TemporaryDirectory() as home,
        services.postgres() as database,
        services.bus(scheme, BUS_PASSWORD) as bus,
    ):
        servers = Cluster(program, Path(home), database, bus)
        try:
            for place in range(3):
                servers.start(place)
            yield servers
        finally:
            servers.door.close()
            for process, _ in servers.servers.values():
                process.kill()
