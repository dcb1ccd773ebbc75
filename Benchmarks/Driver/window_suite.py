"""The same everyday screens in Trellis, Qt Quick and GTK, each driven with real input."""

import shutil
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import harness
import window_driver
from harness import Bench, heading, row
from window_driver import LEFT_BUTTON, TAB, WHEEL_DOWN, App

# A workload gives the names and values of its rows, in milliseconds, or in megabytes for those about memory.
Rows = Iterator[tuple[str, float]]
MEMORY = "Resident memory"
QT_PACKAGES = "qml-qt6 qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-{controls,layouts,templates,window}"


def started(app: App, screen: str) -> Rows:
    app.settle(quiet=0.1)
    if app.scale == 1:
        yield f"Launch {screen}", app.launch_time
        yield f"{MEMORY}, {screen}", app.megabytes


def hello(app: App, _: str) -> Rows:
    yield from started(app, "hello")


def form(app: App, side: str) -> Rows:
    yield from started(app, "a form")
    if app.scale == 1:
        if side == "Trellis":
            app.x.press(TAB, False)
        else:
            app.x.move_pointer(1000, 65)
            app.settle()
            app.x.click(LEFT_BUTTON)
        app.settle(quiet=0.1, limit=1)
        # The first key also takes away the placeholder.
        keys = [app.step(lambda: app.x.press(ord(letter), False)) for letter in "abcdefg"][1:]
        yield "A key in a form", statistics.median(keys)
        app.screen.park_pointer()
        app.x.press(TAB, False)
        app.settle(limit=1)
    sizes = [((1270 - 10 * step) * app.scale, (795 - 5 * step) * app.scale) for step in range(5)]
    yield f"Resize a form at {app.scale}x, a step", statistics.median(app.step(lambda: app.x.resize_window(*size)) for size in sizes)


def scrolling(app: App, _: str) -> Rows:
    yield from started(app, "a list")
    app.x.move_pointer(700 * app.scale, 400 * app.scale)
    app.settle(limit=1)
    app.x.click(WHEEL_DOWN)
    frames = app.frames(40 if app.scale == 1 else 15, seconds=2, idle=0.3, after_each=lambda: app.x.click(WHEEL_DOWN))
    yield f"Scroll at {app.scale}x, the mean frame", statistics.mean(frames)
    if app.scale == 1:
        yield "Scroll at 1x, the worst frame", max(frames)


def operations(container: str) -> Callable[[App, str], Rows]:
    def workload(app: App, _: str) -> Rows:
        app.settle(quiet=0.1)
        names = ["create 1,000 rows", "replace them", "update every tenth", "select", "swap", "remove", "append 1,000", "clear"]
        for name, key in zip(names, "ccuswrax"):
            yield f"{container}: {name}", app.step(lambda: app.x.press(ord(key), False), is_visible=key != "a")

    return workload


def cards(kind: str) -> Callable[[App, str], Rows]:
    def workload(app: App, _: str) -> Rows:
        app.frames(2, seconds=1)
        yield f"500 cards {kind} at {app.scale}x, a frame", statistics.mean(app.frames(15, seconds=0.7))

    return workload


def sliding(app: App, _: str) -> Rows:
    app.settle(quiet=0.1)
    app.x.press(ord("t"), True)
    first, *later = app.frames(16, seconds=3, idle=0.2)
    if app.scale == 1:
        yield "Slide a page in, the first frame", first
    yield f"Slide a page in at {app.scale}x, later frames", statistics.mean(later)


# The scene, the scale and the workload.
CASES = [
    ("hello", 1, hello), ("form", 1, form), ("form", 2, form), ("list", 1, scrolling), ("list", 2, scrolling),
    ("rows", 1, operations("List")), ("eager", 1, operations("Stack")), ("flat", 1, cards("without shadows")),
    ("cards", 1, cards("with shadows")), ("cards", 2, cards("with shadows")), ("pages", 1, sliding), ("pages", 2, sliding),
]


def build_trellis(folder: Path) -> Callable[[str], list]:
    """As an app is shipped: with the installed command."""
    harness.run([harness.ROOT / "scripts" / "install", folder / "prefix"])
    harness.run([folder / "prefix" / "bin" / "trellis", "build", harness.BENCHMARKS / "WindowScreens", "-o", folder / "trellis"])
    return lambda scene: [folder / "trellis" / "WindowScreens"]


def build_qt(folder: Path) -> Callable[[str], list]:
    runner = harness.require("/usr/lib/qt6/bin/qml", f"Install the packages {QT_PACKAGES}.")
    shutil.copytree(harness.BENCHMARKS / "Peers" / "qt", folder / "qt", dirs_exist_ok=True)
    convert = harness.require("convert", "Install the package imagemagick.")
    shadow = ["-fill", "rgba(0,0,0,0.33)", "-draw", "roundrectangle 12,12 111,71 10,10", "-channel", "A", "-blur", "0x4"]
    icon = ["-fill", "none", "-stroke", "#333", "-draw", "roundrectangle 1,3 14,13 2,2"]
    harness.run([convert, "-size", "124x84", "xc:none", *shadow, f"PNG32:{folder}/qt/shadow.png"])
    harness.run([convert, "-size", "16x16", "xc:none", *icon, f"PNG32:{folder}/qt/folder.png"])
    return lambda scene: [runner, "-a", "gui", folder / "qt" / f"{scene}.qml"]


def build_gtk(folder: Path) -> Callable[[str], list]:
    flags = harness.run([harness.require("pkg-config", "Install it and libgtk-4-dev."), "--cflags", "--libs", "gtk4"]).split()
    harness.compile_c(sorted((harness.BENCHMARKS / "Peers" / "gtk").glob("*.c")), folder / "gtk", *flags)
    return lambda scene: [folder / "gtk"]


def measure(rounds: int, cases: list) -> dict[str, dict[str, float]]:
    """The median for each row and side. The sides take turns, and each round another goes first."""
    folder = harness.SCRATCH / "window"
    folder.mkdir(parents=True, exist_ok=True)
    commands = {"Qt": build_qt(folder), "GTK": build_gtk(folder), "Trellis": build_trellis(folder)}
    sides = list(commands)
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with window_driver.screen() as screen:
        for number in range(rounds):
            for scene, scale, workload in cases:
                for side in sides[number % 3 :] + sides[: number % 3]:
                    with window_driver.launch(side, commands[side](scene), scene, scale, screen) as app:
                        for name, value in workload(app, side):
                            samples[name][side].append(value)
    return {name: {side: statistics.median(values) for side, values in by_side.items()} for name, by_side in samples.items()}


def table(title: str, results: dict[str, dict[str, float]]) -> None:
    heading(title, "Trellis", "Qt Quick", "GTK", "Over Qt", "Over GTK")
    for name, values in results.items():
        figures = [f"{values[side]:.1f}" for side in ("Trellis", "Qt", "GTK")]
        row(name, *figures, *(f"{values['Trellis'] / values[peer]:.2f}" for peer in ("Qt", "GTK")))
    print()


def run(bench: Bench) -> None:
    cases = [case for case in CASES if bench.only in f"window {case[0]}"]
    if not cases:
        return
    results = measure(bench.rounds, cases)
    times = {name: values for name, values in results.items() if not name.startswith(MEMORY)}
    sizes = {name: values for name, values in results.items() if name.startswith(MEMORY)}
    table("Processor time, ms", times)
    for peer, limit in (("Qt", 1.2), ("GTK", 0.8)):
        mean = statistics.geometric_mean(values["Trellis"] / values[peer] for values in times.values())
        bench.target(f"window: {mean:.2f} times {peer}'s time, by geometric mean of {len(times)} rows (at most {limit})", mean <= limit)
    worst = max(times, key=lambda name: times[name]["Trellis"] / times[name]["Qt"])
    ratio = times[worst]["Trellis"] / times[worst]["Qt"]
    bench.target(f"window: at worst {ratio:.2f} times Qt's time, for '{worst}' (at most 2.5)", ratio <= 2.5)
    if sizes:
        table("Megabytes", sizes)
        is_least = all(values["Trellis"] < min(values["Qt"], values["GTK"]) for values in sizes.values())
        bench.target("window: resident memory (less than either peer's)", is_least)
