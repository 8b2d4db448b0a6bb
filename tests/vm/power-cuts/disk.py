"""A disk with a write cache that a power cut empties, served to QEMU by the NBD protocol."""

import random
import socket
import struct
import threading
import time
from contextlib import suppress

SECTOR = 4096  # as on flash; ext4 itself does not survive a superblock torn at 512 bytes
FLUSH_SECONDS = 0.005
READ, WRITE, DISCONNECT, FLUSH = range(4)
HAS_FLAGS, TAKES_FLUSH = 1, 4
REPLY_MAGIC = 0x67446698


class Disk:
    def __init__(self, contents: bytes) -> None:
        self.medium = bytearray(contents)
        self.cache: dict[int, list[bytes]] = {}  # each sector's versions since the last flush
        self.lock = threading.Lock()
        self.powered = False
        self.requests_left = -1  # writes and flushes until the power fails by itself
        self.failed = threading.Event()

    def power_on(self, link: socket.socket) -> None:
        self.powered, self.requests_left = True, -1
        self.failed.clear()
        self.server = threading.Thread(target=self._serve, args=[link], daemon=True)
        self.server.start()

    def power_off(self, chance: random.Random) -> int:
        """Each unflushed sector keeps any of its versions. Returns how many there were."""
        with self.lock:
            self.powered = False
            count = len(self.cache)
            for at, versions in self.cache.items():
                self.medium[at : at + SECTOR] = chance.choice([self._stored(at), *versions])
            self.cache.clear()
        return count

    def _stored(self, at: int) -> bytes:
        return bytes(self.medium[at : at + SECTOR])

    def _carry_out(self, command: int, offset: int, length: int, data: bytes) -> bytes:
        skipped = offset % SECTOR
        sectors = range(offset - skipped, offset + length, SECTOR)
        latest = bytearray().join(self.cache.get(at, [self._stored(at)])[-1] for at in sectors)
        if command == READ:
            return bytes(latest[skipped : skipped + length])
        if command == WRITE:
            latest[skipped : skipped + length] = data
            for index, at in enumerate(sectors):
                version = bytes(latest[index * SECTOR : (index + 1) * SECTOR])
                self.cache.setdefault(at, []).append(version)
        elif command == FLUSH:
            for at, versions in self.cache.items():
                self.medium[at : at + SECTOR] = versions[-1]
            self.cache.clear()
        return b""

    def _serve(self, link: socket.socket) -> None:
        with link, link.makefile("rb") as stream, suppress(OSError, struct.error):
            # The plainest handshake: the client can only name its export.
            link.sendall(b"NBDMAGICIHAVEOPT\0\0")
            stream.read(struct.unpack(">16xI", stream.read(20))[0])
            link.sendall(struct.pack(">QH124x", len(self.medium), HAS_FLAGS | TAKES_FLUSH))
            while True:
                command, handle, offset, length = struct.unpack(">6xHQQI", stream.read(28))
                data = stream.read(length) if command == WRITE else b""
                if command == FLUSH:
                    time.sleep(FLUSH_SECONDS)
                with self.lock:
                    self.requests_left -= command != READ
                    if self.requests_left == 0:
                        self.powered = False
                        self.failed.set()
                    if not self.powered or command == DISCONNECT:
                        continue
                    answer = self._carry_out(command, offset, length, data)
                link.sendall(struct.pack(">IIQ", REPLY_MAGIC, 0, handle) + answer)
