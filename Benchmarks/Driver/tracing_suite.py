"""What tracing costs on the standard list, in instructions: compiled out, off and on."""

import re
import shutil
from pathlib import Path

import harness
from harness import Bench, heading, row


def instructions(program: Path, *arguments: object) -> int:
    """Counts the instructions inside the workload's timed parts."""
    valgrind = harness.require("valgrind", "Install Debian's valgrind.")
    # Valgrind cannot read Swift's debug information.
    copy, counts = harness.SCRATCH / "counted", harness.SCRATCH / "callgrind.out"
    harness.SCRATCH.mkdir(parents=True, exist_ok=True)
    shutil.copy(program, copy)
    harness.run([harness.require("strip", "Install Debian's binutils."), "-g", copy])
    options = ["--tool=callgrind", "--quiet", "--toggle-collect=*measured_work*", f"--callgrind-out-file={counts}"]
    harness.run([valgrind, *options, copy, *arguments])
    return int(re.search(r"^totals: (\d+)", counts.read_text(), re.MULTILINE).group(1))


def run(bench: Bench) -> None:
    if bench.only not in "tracing":
        return
    usual = harness.build("ViewBenchmarks")
    bare = harness.build("ViewBenchmarks", "--scratch-path", harness.SCRATCH / "no-tracing", "-Xswiftc", "-DTRELLIS_NO_TRACING")
    heading("Standard list, 1,000 rows", "Compiled out", "Off", "On")
    results = {}
    for workload, steps in (("first-frame", 1), ("change", 1000), ("height", 40)):
        runs = [(bare, workload, 1000), (usual, workload, 1000), (usual, workload, 1000, "traced")]
        results[workload] = [instructions(*run) // steps for run in runs]
        row(workload, *(f"{count:,}" for count in results[workload]))
    print()
    for workload, (out, off, on) in results.items():
        bench.target(f"{workload}: {(off / out - 1) * 100:.2f}% more with tracing off (under 3)", off < 1.03 * out)
        bench.target(f"{workload}: {on / out:.2f} times as many with tracing on (at most 2)", on <= 2 * out)
