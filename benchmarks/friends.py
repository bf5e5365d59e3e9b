"""A hosted table of ten seats and twenty watchers, on the loopback address. Linux only.

python -m benchmarks.friends calm [--hands 2000]     how soon an action reaches every guest
python -m benchmarks.friends rough [--hands 2000] [--kills 20]     whether anything is lost
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import aclosing, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles

import msgspec

from benchmarks.faulty_line import FaultyLine
from cardsuite.core.folders import Folders
from cardsuite.core.storage import Store
from cardsuite.network.event_codec import decode_events
from cardsuite.network.guest.client import Client
from cardsuite.network.host.record import load_table, table_path
from cardsuite.network.invitation import Invitation, parse_invitation
from cardsuite.network.messages import Act, Join, RefusedError, Say, SitOut, Update
from cardsuite.poker.session.events import ToAct, TurnId
from cardsuite.poker.session.journal import Journal

SEATS, WATCHERS = 10, 20
_TURN_SECONDS = 2
_WEIGHTS = {"fold": 6, "bet": 2, "raise": 1}
"""Against 4 for checking or calling."""


class Evening:
    """Half the guests take Cardsuite's events, and half the page's frames."""

    def __init__(self, home: Path, game: str, hands: int, seed: int) -> None:
        self.home, self.game, self.hands, self.chance = home, game, hands, Random(seed)
        self.played = 0
        self.acknowledged: dict[TurnId, str] = {}
        self.counts: Counter[str] = Counter()
        self.memory: dict[int, float] = {}
        """The host's megabytes, by the hand."""
        self.sent: dict[int, float] = {}
        self.arrived: dict[int, float] = defaultdict(float)
        """By an update's number: when its action was sent, and when the last guest had it."""
        self.connected: set[int] = set()
        self.lines: list[FaultyLine] = []

    async def start_host(self) -> Invitation:
        self.host = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-m",
                "cardsuite",
                "host",
                self.game,
                "--seats",
                str(SEATS),
                "--json",
            ),
            *("--listen", "127.0.0.1", "--port", "0", "--hands", str(self.hands)),
            *("--turn-seconds", str(_TURN_SECONDS)),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"CARDSUITE_HOME": str(self.home)},
        )
        assert self.host.stdout
        return parse_invitation(json.loads(await self.host.stdout.readline())["invitation"])

    async def join(self, invitation: Invitation, number: int, *, rough: bool) -> Client:
        """All join as watchers, so that nothing is dealt before every stream is open."""
        if rough:
            self.lines.append(line := FaultyLine(invitation.port))
            invitation = invitation._replace(port=await line.open())
        client, secret = Client(invitation), f"{number:032x}"
        await client.request("/join", Join(secret, f"Guest {number}", watch=True, automatic=True))
        client.token = secret
        return client

    async def follow(self, client: Client, number: int) -> Update:
        count: int | None = None
        jobs: set[asyncio.Task[None]] = set()
        page = number % 2 == 1
        async with aclosing(client.updates(path="/frames" if page else "/events")) as updates:
            while (update := await anext(updates)).room.phase != "ended":
                self.connected.add(number)
                if any(line.kind == "said" for line in update.chat) and count is None:
                    count = 0  # From here on, all guests get the same number of updates.
                elif count is not None:
                    count += 1
                    self.arrived[count] = time.perf_counter()
                self.counts["reconnections"] += update.fresh and self.played > 0
                self.played = max(self.played, update.room.hands)
                if number < SEATS and count is not None:
                    jobs.add(job := asyncio.create_task(self._answer(client, update, page, count)))
                    job.add_done_callback(jobs.discard)
        await asyncio.gather(*jobs)
        return update

    async def _answer(self, client: Client, update: Update, page: bool, count: int) -> None:
        own, clock = update.room.person(update.you), update.room.clock
        with suppress(RefusedError):
            if own and own.sitting_out:
                await client.send(SitOut(out=False), 60)
            if clock and clock.seat == update.seat and (offer := _offer(update, page)):
                turn, actions = offer
                weights = [_WEIGHTS.get(each.split()[0], 4) for each in actions]
                (action,) = self.chance.choices(actions, weights)
                self.sent[count + 1] = time.perf_counter()
                await client.send(Act(turn, action), 60)
                assert self.acknowledged.setdefault(turn, action) == action, "a turn came twice"
                self.counts["acknowledged"] += 1

    async def make_trouble(self, kills: int) -> None:
        """The kills fall in the first half, so that the second shows one process's memory."""
        kill_at, done = sorted(self.chance.sample(range(1, self.hands // 2), kills)), 0
        while True:
            await asyncio.sleep(self.chance.uniform(0, 0.05))
            if kill_at and self.played >= kill_at[0]:
                del kill_at[0]
                self.host.kill()
                await self.host.wait()
                await self.start_host()
                self.counts["kills"] += 1
            if self.lines and self.played >= done + 2:
                done, line = self.played, self.chance.choice(self.lines)
                self.counts[trouble := self.chance.choice(["cuts", "delays", "stalls"])] += 1
                if trouble == "cuts":
                    line.cut()
                else:
                    (line.delay if trouble == "delays" else line.stall)(self.chance.uniform(0.5, 3))
            with suppress(OSError):
                pages = int(Path(f"/proc/{self.host.pid}/statm").read_text().split()[1])
                self.memory[self.played] = pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def check(self, last: Update) -> None:
        """Against the host's own record of the hands, replayed."""
        store = Store(Folders(self.home, self.home), print)
        saved = load_table(store, table_path(store, self.game))
        assert saved
        hands = {each.hand.number: each for each in Journal(store, saved.state).all(self.hands)}
        won: Counter[str] = Counter()
        for hand, faces, *_ in hands.values():
            won.update({face.name: hand.outcome().won[seat] for seat, face in faces.items()})
        kept = {
            (n, i): str(a) for n, each in hands.items() for i, a in enumerate(each.hand.actions)
        }
        self.counts["hands"], self.counts["actions"] = len(hands), len(kept)
        self.counts["lost"] = sum(
            kept.get(turn) != each for turn, each in self.acknowledged.items()
        )
        standings = {each.name: each.won for each in last.room.standings}
        self.counts["chips astray"] = abs(won.total()) + sum(
            abs(standings[n] - won[n]) for n in won
        )


def _offer(update: Update, page: bool) -> tuple[TurnId, list[str]] | None:
    if page:
        frames = msgspec.json.decode(update.events)
        if not (turn := frames and frames[-1]["turn"]):
            return None
        offered = [*turn["choices"], *(turn["sizes"]["steps"][:1] if turn["sizes"] else ())]
        return tuple(turn["id"]), [each["action"] for each in offered]
    turns = [each for each in decode_events(update.events) if isinstance(each, ToAct)]
    if not (turns and (view := turns[-1].view)):
        return None
    return turns[-1].turn, [
        str(each) for each in view.allowed.actions()[: 2 + view.allowed.can_fold]
    ]


async def play(evening: Evening, *, rough: bool, kills: int) -> None:
    invitation = await evening.start_host()
    clients = [await evening.join(invitation, n, rough=rough) for n in range(SEATS + WATCHERS)]
    trouble = asyncio.create_task(evening.make_trouble(kills if rough else 0))
    try:
        following = asyncio.gather(*(evening.follow(each, n) for n, each in enumerate(clients)))
        while len(evening.connected) < len(clients):
            await asyncio.sleep(0.05)
        await clients[0].send(Say(1, "Shuffle up"))
        last, *_ = await following
        evening.host.kill()  # Before it erases its record.
        evening.check(last)
    finally:
        trouble.cancel()
        with suppress(ProcessLookupError):
            evening.host.kill()
        await evening.host.wait()
        await asyncio.gather(*(each.close() for each in clients))
        for line in evening.lines:
            line.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weather", choices=("calm", "rough"))
    parser.add_argument("--game", default="no-limit-holdem", help="one that seats ten")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    asked, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        evening = Evening(Path(home), asked.game, asked.hands, asked.seed)
        asyncio.run(play(evening, rough=asked.weather == "rough", kills=asked.kills))
    counts, memory = evening.counts, evening.memory
    print(f"{time.monotonic() - began:.0f} s;", ", ".join(f"{n:,} {k}" for k, n in counts.items()))
    marks = (min(memory, key=lambda n: abs(n - asked.hands * tenth / 10)) for tenth in range(1, 11))
    print("The host's MB at hand", ", ".join(f"{hand}: {memory[hand]:.1f}" for hand in marks))
    if asked.weather == "calm":
        times = [1000 * (evening.arrived[n] - at) for n, at in evening.sent.items()]
        p99, soon = quantiles(times, n=100)[-1], sum(each <= 50 for each in times) / len(times)
        print(f"To all: median {median(times):.1f} ms, 99% {p99:.1f}, most {max(times):.1f}")
        print(f"Within 50 ms: {soon:.2%} of {len(times):,}")
    return int(bool(counts["lost"] or counts["chips astray"] or counts["hands"] != asked.hands))


if __name__ == "__main__":
    sys.exit(main())
