"""SwiftData beside plain SQLite from C, and queries whose cost must not grow with the store."""

from pathlib import Path

import harness
from harness import Bench, heading, row

COUNT = 100_000
SIZES = (1000, 1_000_000)
# Beside the build, since /tmp may be in memory, where a sync costs nothing.
FOLDER = harness.SCRATCH / "data"


def item_check(number: int, count: int) -> int:
    """What both programs work out from all the columns of one row."""
    key = (number + 1) * 0x9E3779B97F4A7C15 % 2**64 >> 56
    note = len("Remember to look at this again") if number % 2 == 0 else 0
    return key + len(f"Item number {number}") + number * 7919 % count + number + number % 1000 + (number % 3 == 0) + note


def whole_store(bench: Bench, trellis: Path) -> None:
    peer = FOLDER / "sqlite_items"
    harness.compile_c([harness.BENCHMARKS / "Peers/sqlite_items.c"], peer, "-lsqlite3")
    programs = [(trellis, FOLDER / "items.store"), (peer, FOLDER / "items.sqlite")]

    def trials(workload: str, check: int) -> list[tuple[list, dict]]:
        return [([program, workload, COUNT, file], {"check": check}) for program, file in programs]

    total = sum(item_check(number, COUNT) for number in range(COUNT))
    results = {"insert": bench.medians(trials("insert", COUNT))}
    *results["fetch"], shown = bench.medians([*trials("fetch", total), trials("list", 10)[0]])
    heading(f"{COUNT:,} models", "Trellis, ms", "SQLite from C, ms", "Times as long")
    for workload, (ours, theirs) in results.items():
        row(workload, f"{ours * 1000:.1f}", f"{theirs * 1000:.1f}", f"{ours / theirs:.2f}")
    print()
    for workload, (ours, theirs) in results.items():
        bench.target(f"{workload}: {ours / theirs:.2f} times as long as C (at most 5)", ours <= 5 * theirs)
    ratio = shown / results["fetch"][0]
    bench.target(f"list: first frame in {shown * 1000:.1f} ms, {ratio:.2f} times the fetch (under 2)", ratio < 2)


def growth(bench: Bench, trellis: Path) -> None:
    def command(workload: str, size: int) -> list:
        return [trellis, workload, size, FOLDER / f"entries-{size}.store"]

    def check(workload: str, size: int) -> int:
        unsorted = sum(number * 7919 % size for number in range(20))
        return {"open": 1, "unsorted": unsorted, "equal": 500}.get(workload, sum(range(20)))

    for size in SIZES:
        harness.run(command("fill", size))
    heading("Opening, and queries for 20", *(f"{size:,} rows, ms" for size in SIZES), "Times as long")
    results = {}
    for workload in ("open", "unsorted", "by-number", "by-text", "equal"):
        trials = [(command(workload, size), {"check": check(workload, size)}) for size in SIZES]
        few, many = results[workload] = bench.medians(trials)
        row(workload, f"{few * 1000:.3f}", f"{many * 1000:.3f}", f"{many / few:.2f}")
    print()
    for workload, (few, many) in results.items():
        bench.target(f"{workload}: {many / few:.2f} times as long at {SIZES[1]:,} rows (at most 2)", many <= 2 * few)


def run(bench: Bench) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for part in (whole_store, growth):
        if bench.only in part.__name__:
            part(bench, harness.build("DataBenchmarks"))
