"""The desktop workloads: moving shapes, memory over many frames, and an idle window."""

import os
import subprocess
import time
from pathlib import Path

import harness
from harness import Bench


def shapes(bench: Bench, trellis: Path, _: dict) -> None:
    update, paint = bench.medians([([trellis, f"swarm-{part}", 500], {}) for part in ("update", "paint")])
    bench.target(f"500 moving shapes: {update * 1000:.2f} ms to a frame, {paint * 1000:.2f} to paint it (less)", update < paint)


def memory(bench: Bench, trellis: Path, display: dict) -> None:
    """Takes three minutes, since frames follow the clock."""
    sizes = [int(line) / 1024 for line in harness.run([trellis, "window-memory", 10_000], **display).split()]
    half, end = max(sizes[: len(sizes) // 2]), max(sizes)
    bench.target(f"memory: at most {half:.1f} MB in 5,000 frames and {end:.1f} in 10,000 (flat)", end <= 1.02 * half)


def idle(bench: Bench, _: Path, display: dict) -> None:
    search = [harness.require("xdotool", "Install the package xdotool."), "search", "--sync", "--onlyvisible"]
    with harness.running([harness.build("Gallery")], env=os.environ | display) as gallery:
        subprocess.run([*search, "--name", "Gallery"], env=os.environ | display, check=True, capture_output=True, timeout=30)
        # Dispatch ends the worker that saved the window's record after five idle seconds.
        time.sleep(7)
        before = harness.switches(gallery.pid)
        time.sleep(5)
        woken = harness.switches(gallery.pid) - before
        bench.target(f"idle Gallery in a window: {woken} wake-ups in 5 s (none)", woken == 0 and gallery.poll() is None)


def run(bench: Bench) -> None:
    for part in (shapes, memory, idle):
        if bench.only in part.__name__:
            with harness.display(1280, 800) as display:
                part(bench, harness.build("ViewBenchmarks"), display)
