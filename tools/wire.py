"""A client of a server on loopback, written from docs/protocol.md alone."""

import json
import socket
from typing import Any

Message = dict[str, Any]
# Two in a row of each colour, and then the other way round, never make five.
POINTS = [
    f"{'abcdefghijkl'[column + (offset + 2 * row) % 4]}{row + 1}"
    for row in range(15)
    for column in (0, 4, 8)
    for offset in (0, 2, 1, 3)
]
TEXT, PING, PONG = 1, 9, 10


class Connection:
    def __init__(self, port: int, greeting: Message) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=7)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(
            f"GET /socket HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        while self.stream.readline().strip():
            pass
        self.say({"protocol": 1, **greeting})

    def send(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.socket.sendall(bytes([0x80 | kind]) + length + bytes(4) + payload)

    def say(self, message: Message) -> None:
        self.send(TEXT, json.dumps(message).encode())

    def read(self, count: int) -> bytes:
        if len(data := self.stream.read(count)) < count:
            raise ConnectionResetError
        return data

    def hear(self, wanted: str) -> Message:
        while True:
            kind, size = self.read(2)
            size = int.from_bytes(self.read(2 if size == 126 else 8)) if size >= 126 else size
            payload = self.read(size)
            if kind & 15 == PING:
                self.send(PONG, payload)
            elif kind & 15 == TEXT and (message := json.loads(payload))["type"] == wanted:
                return dict(message)
            elif kind & 15 == TEXT and message["type"] == "error":
                raise ConnectionRefusedError(message["fault"])


def steps(room: Message) -> list[str]:
    return [step.split("/")[0] for step in room["gomoku"]["steps"].split()]
