"""Plays a guest, cuts its power, and compares what comes back with what gyrectl had shown."""

import argparse
import json
import random
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from disk import Disk
from guest import PATIENCE_SECONDS, Guest

TABLE_ROWS = 10
UNSIGNED = ("1UP", "2UP")
MOST_MOVES = 12  # in one life: enough for a game and its initials
PULSE_SECONDS = 0.04
GONE = (EOFError, ConnectionError)


class Cabinet:
    """One state disk, and what is known to be on it."""

    def __init__(self) -> None:
        self.disk = Disk(Path("blank").read_bytes())
        self.coins_dropped = 0
        self.coins_shown = 0
        self.scores_shown: list[dict[str, Any]] = []

    def losses(self, books: Any, scores: Any, credits: int) -> list[str]:
        found = []
        if books["store"]["state"] != "sound":
            found.append(f"the store is not sound: {books['store']['detail']}")
        if not self.coins_shown <= books["coins"] <= self.coins_dropped:
            found.append(
                f"the books have {books['coins']} coins, "
                f"but {self.coins_shown} were shown and {self.coins_dropped} dropped"
            )
        counts = books["lifetime"]
        given = sum(counts[f"credits_{kind}"] for kind in ("bought", "bonus", "service", "refunded"))
        if credits != given - counts["credits_spent"] or counts["credits_bought"] != books["coins"]:
            found.append(f"{credits} credits do not agree with the books: {counts}")

        left = list(scores)
        for old in sorted(self.scores_shown, key=lambda row: row["initials"] in UNSIGNED):
            kept = [
                new
                for new in left
                if new["score"] == old["score"] and old["initials"] in (new["initials"], *UNSIGNED)
            ]
            if kept:
                left.remove(kept[0])
            elif len(scores) < TABLE_ROWS or scores[-1]["score"] < old["score"]:
                found.append(f"a score is lost: {old}")
        return found


class Life:
    """From power on to the cut."""

    def __init__(self, guest: Guest, cabinet: Cabinet, chance: random.Random) -> None:
        self.guest, self.cabinet, self.chance = guest, cabinet, chance
        self.phase = "start-up"
        self.latencies: list[float] = []
        self.unflushed = 0

    def check(self) -> list[str]:
        books, scores = (json.loads(self.guest.shown.hear()) for _ in range(2))
        losses = self.cabinet.losses(books, scores, self.guest.ask("status")["credits"])
        self.cabinet.coins_dropped = self.cabinet.coins_shown = books["coins"]
        self.cabinet.scores_shown = scores
        return losses

    def watch(self) -> None:
        with suppress(*GONE):
            while True:
                shown = json.loads(self.guest.shown.hear())
                if isinstance(shown, list):
                    self.cabinet.scores_shown = shown
                else:
                    self.cabinet.coins_shown = max(self.cabinet.coins_shown, shown["coins"])

    def drop_coin(self) -> None:
        self.cabinet.coins_dropped += 1
        start = time.monotonic()
        self.guest.coin_switch(closed=True)
        time.sleep(PULSE_SECONDS)
        self.guest.coin_switch(closed=False)
        while self.guest.ask("books")["coins"] < self.cabinet.coins_dropped:
            if time.monotonic() - start > PATIENCE_SECONDS:
                raise TimeoutError("a coin never reached the books")
        self.latencies.append(time.monotonic() - start)
        self.cabinet.coins_shown = self.cabinet.coins_dropped
        time.sleep(PULSE_SECONDS)

    def run_ticks(self, ticks: int, **buttons: list[str]) -> None:
        self.guest.ask("buttons", **buttons)
        self.guest.ask("step", ticks=ticks)
        self.phase = self.guest.ask("resume")["phase"]

    def move(self) -> None:
        if self.phase == "initials":
            self.run_ticks(35)
            self.run_ticks(self.chance.randint(2, 90), hold=["right"])
            self.run_ticks(2, tap=["fire"])
        elif self.phase in ("continue", "gameover"):
            self.run_ticks(330)
        elif self.phase == "flight":
            self.run_ticks(self.chance.randint(250, 500), hold=["fire"])
        else:
            self.drop_coin()
            self.run_ticks(2, tap=["start"])
        # A coin would start the countdown again.
        if self.phase != "continue" and self.chance.random() < 0.6:
            self.drop_coin()

    def play(self) -> None:
        """Returns once the power has been cut, some way into a random move."""
        watcher = threading.Thread(target=self.watch, daemon=True)
        watcher.start()
        for _ in range(self.chance.randint(1, MOST_MOVES)):
            self.move()
        # Half the cuts fall on one of the disk's next writes or flushes, and half at any time.
        if self.chance.random() < 0.5:
            cutter = threading.Thread(target=self.cut_at_request, args=[self.chance.randint(1, 12)])
        else:
            cutter = threading.Timer(self.chance.uniform(0, 0.3), self.cut)
        cutter.start()
        with suppress(*GONE):
            while True:
                self.move()
        cutter.join()
        watcher.join()

    def cut_at_request(self, count: int) -> None:
        self.cabinet.disk.requests_left = count
        self.cabinet.disk.failed.wait(timeout=10)
        self.cut()

    def cut(self) -> None:
        self.unflushed = self.cabinet.disk.power_off(self.chance)
        self.guest.qemu.kill()
        self.guest.qemu.wait()
        self.cabinet.disk.server.join()


class Proof:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.chance = random.Random(options.seed)
        self.cabinets = [Cabinet()]
        self.lives: list[tuple[str, int]] = []  # the phase of each cut, and its unflushed sectors
        self.latencies: list[float] = []
        self.faults = 0

    def power_on(self) -> Life:
        guest = Guest(self.options.qemu, self.cabinets[-1].disk, first=False)
        guest.restore("/usr/local/lib/no_sync.so" if self.options.without_sync else "")
        return Life(guest, self.cabinets[-1], self.chance)

    def power_on_and_check(self) -> Life:
        life = self.power_on()
        for loss in life.check():
            self.faults += 1
            print(f"FAIL after cut {len(self.lives)}: {loss}")
        return life

    def cut_once(self) -> None:
        # Every tenth cut falls while the disk and the store are recovering from the last.
        if len(self.lives) % 10 == 4:
            life = self.power_on()
            life.cut_at_request(self.chance.randint(1, 50))
        else:
            life = self.power_on_and_check()
            # A full table takes few more scores, so go on with a blank disk.
            if len(life.cabinet.scores_shown) == TABLE_ROWS:
                life.cut()
                self.cabinets.append(Cabinet())
                life = self.power_on_and_check()
            life.play()
        self.lives.append((life.phase, life.unflushed))
        self.latencies += life.latencies
        print(
            f"cut {len(self.lives)}: in {life.phase}, {life.unflushed} sectors unflushed; shown: "
            f"{life.cabinet.coins_shown} coins, {len(life.cabinet.scores_shown)} scores"
        )

    def run(self) -> bool:
        Guest(self.options.qemu, Cabinet().disk, first=True).save_once_booted()
        for _ in range(self.options.cuts):
            self.cut_once()
        self.power_on_and_check().cut()

        coins = sum(cabinet.coins_shown for cabinet in self.cabinets)
        scores = sum(len(cabinet.scores_shown) for cabinet in self.cabinets)
        if not coins or (not scores and self.options.cuts >= 10):
            self.faults += 1
            print("FAIL: too little was kept to prove anything")
        phases = Counter(phase for phase, _ in self.lives)
        print("cuts:", ", ".join(f"{count} in {phase}" for phase, count in phases.most_common()))
        print("cuts with writes unflushed:", sum(unflushed > 0 for _, unflushed in self.lives))
        times = sorted(round(1000 * seconds) for seconds in self.latencies)
        print(
            f"from closing the switch to durable in the books, of {len(times)} coins: median "
            f"{times[len(times) // 2]} ms, 99% {times[len(times) * 99 // 100]} ms, most {times[-1]} ms"
        )
        print(f"{len(self.lives)} cuts, {coins} coins, {scores} scores, {self.faults} faults")
        return self.faults == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/vm/power-cuts/run", description=__doc__)
    parser.add_argument("cuts", type=int)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--without-sync", action="store_true", help="must make the proof fail")
    end = sys.argv.index("--")
    options = parser.parse_args(sys.argv[1:end], argparse.Namespace(qemu=sys.argv[end + 1 :]))
    if options.cuts < 1:
        parser.error("there must be at least one cut")
    print("seed", options.seed)
    try:
        return 0 if Proof(options).run() else 1
    except (EOFError, OSError) as cause:
        print(Path("boot.log").read_text(errors="replace")[-2000:], file=sys.stderr)
        print(f"FAIL: the guest stopped answering: {cause}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
