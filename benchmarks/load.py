"""Tables of four sockets, each making a move a second, on a real server."""

import argparse
import asyncio
import gc
import json
import resource
import sys
import tempfile
from time import perf_counter

from crowd import Party, Server
from earlier import run_in


class Count:
    def __init__(self) -> None:
        self.latencies: list[float] = []
        self.errors = self.expert_moves = 0


async def play(party: Party, until: float, count: Count) -> None:
    due = perf_counter() + party.random.random()
    try:
        while due < until and perf_counter() < until:
            if not party.bots:
                await asyncio.sleep(due - perf_counter())
                due += 1
            is_bots_turn = party.latest[0]["table"]["game"]["turn"] not in (
                None,
                *range(len(party.tokens)),
            )
            async with asyncio.timeout(20):
                seconds = await party.step()
            count.expert_moves += is_bots_turn
            if seconds is not None:
                count.latencies.append(1000 * seconds)
    except Exception as error:
        print(f"Table {party.code}: {error!r}", file=sys.stderr)
        count.errors += 1


async def measure(
    server: Server, tables: int, expert_tables: int, seconds: float
) -> dict[str, float]:
    parties = [Party(number) for number in range(tables)]
    parties += [Party(tables + number, 1, ("expert",) * 3) for number in range(expert_tables)]
    for first in range(0, len(parties), 50):
        await asyncio.gather(*(party.sit_down(server) for party in parties[first : first + 50]))
    gc.disable()  # The players' own pauses would be counted as the server's.
    count, cpu_before, until = Count(), server.cpu_seconds(), perf_counter() + seconds
    await asyncio.gather(*(play(party, until, count) for party in parties))
    cpu, times = server.cpu_seconds() - cpu_before, sorted(count.latencies) or [0.0]
    for party in parties:
        party.hang_up()
    moves = len(count.latencies)
    return {
        "moves": moves,
        "expert_moves": count.expert_moves,
        "errors": count.errors,
        "p50_ms": round(times[len(times) // 2], 2),
        "p99_ms": round(times[len(times) * 99 // 100], 2),
        "server_mb": round(server.peak_mb()),
        "cpu_ms_per_move": round(1000 * cpu / max(1, moves + count.expert_moves), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument(
        "--expert-tables", type=int, default=0, help="more, each with three experts"
    )
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--against", metavar="COMMIT", help="then do the same with that commit")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as data:
        server = Server(data)
        try:
            result = asyncio.run(
                measure(server, options.tables, options.expert_tables, options.seconds)
            )
        finally:
            server.stop()
    if options.against:
        flags = ["--tables", options.tables, "--expert-tables", options.expert_tables]
        flags += ["--seconds", options.seconds, "--json"]
        earlier = json.loads(run_in(options.against, "benchmarks/load.py", *flags))
        result["cpu_against"] = round(result["cpu_ms_per_move"] / earlier["cpu_ms_per_move"], 2)
        result[options.against] = earlier
    print(
        json.dumps(result)
        if options.json
        else "\n".join(f"{name:16} {value}" for name, value in result.items())
    )


if __name__ == "__main__":
    main()
