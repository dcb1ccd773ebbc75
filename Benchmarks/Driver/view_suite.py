"""The view workloads: a list beside Textual's, a lazy list, observation, and an idle app."""

import os
import pty
import select
import signal
import sys
from pathlib import Path

import harness
from harness import Bench, heading, row


def ours(bench: Bench, trellis: Path, workload: str, *counts: int) -> list[float]:
    return bench.medians([([trellis, workload, count], {}) for count in counts])


def figure(trellis: Path, workload: str, count: int) -> int:
    return int(harness.run([trellis, workload, count], LD_PRELOAD=str(harness.heap_counter())))


def standard_list(bench: Bench, trellis: Path) -> None:
    textual = [sys.executable, harness.BENCHMARKS / "Peers/textual_list.py", harness.install("textual==8.2.8")]
    heading("Standard list", "1,000 rows, ms", "10,000 rows, ms", "Textual at 1,000, ms", "Times as fast")
    results = {}
    for workload in ("first-frame", "change", "height"):
        commands = [[trellis, workload, 1000], [trellis, workload, 10_000], [*textual, workload, 1000]]
        few, many, theirs = results[workload] = bench.medians([(command, {}) for command in commands])
        row(workload, *(f"{seconds * 1000:.3f}" for seconds in (few, many, theirs)), f"{theirs / few:.1f}")
    print()
    for workload, least in (("change", 30), ("height", 50)):
        ratio = results[workload][2] / results[workload][0]
        bench.target(f"{workload}: {ratio:.1f} times Textual's speed (at least {least})", ratio >= least)
    growth = results["change"][1] / results["change"][0]
    bench.target(f"change: {growth:.2f} times as long at 10,000 rows as at 1,000 (at most 1.5)", growth <= 1.5)
    few, many = (seconds / count * 1e6 for count in (10_000, 100_000) for seconds in ours(bench, trellis, "first-frame", count))
    bench.target(f"first-frame: {few:.1f} µs a row at 10,000 and {many:.1f} at 100,000 (linear)", many <= 1.5 * few)
    few, many = (figure(trellis, "height-visits", count) for count in (1000, 10_000))
    bench.target(f"height: {few} attributes visited at 1,000 rows and {many} at 10,000 (at most twice)", many <= 2 * few)
    size = figure(trellis, "bytes", 10_000) / 10_000
    bench.target(f"{size:.0f} bytes a row (at most 6,000)", size <= 6000)


def lazy_list(bench: Bench, trellis: Path) -> None:
    print()
    for workload in ("lazy-first-frame", "lazy-step", "lazy-jump"):
        few, many = ours(bench, trellis, workload, 1000, 1_000_000)
        summary = f"{workload}: {few * 1000:.3f} ms at 1,000 rows and {many * 1000:.3f} at 1,000,000"
        bench.target(f"{summary} (at most twice)", many <= 2 * few)
    few, many = (figure(trellis, "lazy-bytes", count) for count in (1000, 1_000_000))
    bench.target(f"lazy memory: {few} bytes at 1,000 rows and {many} at 1,000,000 (the same)", many <= 1.1 * few)


def observation(bench: Bench, trellis: Path) -> None:
    print()
    for workload in ("observable", "observable-object"):
        few, many = (time / count * 1e6 for time, count in zip(ours(bench, trellis, workload, 1000, 10_000), (1000, 10_000)))
        # The allowance of the graph's growth target, since 10,000 readers outgrow the cache. Quadratic would be 10.
        bench.target(f"{workload}: {few:.2f} µs a reader at 1,000 and {many:.2f} at 10,000 (at most 3 times)", many <= 3 * few)
    few, many = (seconds * 1e6 for seconds in ours(bench, trellis, "single-reader", 1000, 10_000))
    bench.target(f"single-reader: {few:.1f} µs beside 1,000 views and {many:.1f} beside 10,000 (the same)", many <= 1.5 * few)


def idle(bench: Bench, _: Path) -> None:
    def read_until_quiet(seconds: float) -> int:
        count = 0
        while select.select([terminal], [], [], seconds)[0]:
            count += len(os.read(terminal, 65536))
        return count

    gallery = harness.build("Gallery")
    child, terminal = pty.fork()
    if child == 0:
        os.execve(gallery, [gallery], os.environ | {"TERM": "xterm-256color", "TRELLIS_HOST": "terminal"})
    try:
        drawn = read_until_quiet(2)
        before = harness.switches(child)
        written = read_until_quiet(3)
        woken = harness.switches(child) - before
    finally:
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)
    print()
    bench.target(f"idle Gallery: {woken} wake-ups and {written} bytes in 3 s (none)", drawn > 0 and woken == written == 0)


def run(bench: Bench) -> None:
    for part in (standard_list, lazy_list, observation, idle):
        if bench.only in part.__name__:
            part(bench, harness.build("ViewBenchmarks"))
