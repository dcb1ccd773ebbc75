"""Drives an app from outside, under Xvfb, and charges it the processor time of all its threads."""

import ctypes
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import harness

WIDTH, HEIGHT = 2560, 1600
ROW_BYTES = WIDTH * 4
LEFT_BUTTON, WHEEL_DOWN = 1, 5
TAB = 0xFF09


def processor_time(process: int) -> float:
    """In milliseconds. The number is that of the process's clock, as clock_getcpuclockid gives it."""
    return time.clock_gettime((~process << 3) | 2) * 1000


def is_busy(process: int) -> bool:
    for thread in Path(f"/proc/{process}/task").glob("*/stat"):
        try:
            if thread.read_text().rpartition(") ")[2][0] in "RD":
                return True
        except OSError:
            continue  # The thread has ended.
    return False


class Screen:
    """An X server of the driver's own, with its pixels mapped into memory."""

    def __init__(self, server: subprocess.Popen, name: str, folder: Path) -> None:
        self.server = server
        self.name = name
        self.folder = folder
        library = harness.SCRATCH / "x11.so"
        harness.compile_c([harness.BENCHMARKS / "Driver" / "x11.c"], library, "-shared", "-fPIC", "-lX11", "-lXtst", "-lXdamage")
        self.x = ctypes.CDLL(str(library))
        if not self.x.connect_to(name.encode()):
            sys.exit("Xvfb does not answer.")
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # The file is an X window dump: a header, and then a table of colours.
        header_size, colour_count = struct.unpack(">I72xI", self.pixels[:80])
        self.start = header_size + 12 * colour_count

    def has_text(self, scale: int) -> bool:
        """Whether the window has more shades of green than a blank one has."""
        shades = set()
        for y in range(2 * scale, 800 * scale, 5 * scale):
            row = self.start + y * ROW_BYTES
            shades.update(self.pixels[row + 1 : row + 1280 * scale * 4 : 4])
        return len(shades) > 8

    def park_pointer(self) -> None:
        self.x.move_pointer(WIDTH - 1, HEIGHT - 1)


@contextmanager
def screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        server = [harness.require("Xvfb", "Install the package xvfb."), "-displayfd", 1, "-nolisten", "tcp", "-noreset"]
        options = ["-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-br", "-nocursor"]
        with harness.running([*server, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            opened = Screen(process, ":" + process.stdout.readline().strip(), Path(folder))
            try:
                yield opened
            finally:
                opened.x.disconnect()


class App:
    """One run of one screen, from its first frame on."""

    def __init__(self, name: str, process: subprocess.Popen, screen: Screen, scale: int) -> None:
        self.name = name
        self.process = process
        self.screen = screen
        self.x = screen.x
        self.scale = scale
        self.launch_time = self._await_first_frame()
        self.x.adopt_window()

    @property
    def time(self) -> float:
        return processor_time(self.process.pid)

    @property
    def megabytes(self) -> float:
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) / 1024 for line in lines if line.startswith("VmRSS"))

    def fail(self, problem: str) -> None:
        sys.exit(f"{self.name}: {problem}")

    def _await_first_frame(self) -> float:
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            if self.x.count_frames(50):
                # The rest of the frame may be on its way.
                self.x.count_frames(0 if self.screen.has_text(self.scale) else 4)
            spent = self.time
            if self.x.has_window() and self.screen.has_text(self.scale):
                return spent
        self.fail("it showed no first frame.")

    def _is_at_work(self) -> bool:
        return is_busy(self.process.pid) or is_busy(self.screen.server.pid)

    def settle(self, quiet: float = 0.04, limit: float = 40, expects_frame: bool = False) -> int:
        """Waits until the app and the server have slept for `quiet` seconds. Returns how many frames there were."""
        start = last_activity = time.monotonic()
        frames = 0
        spent = self.time
        while time.monotonic() - start < limit:
            new_frames = self.x.count_frames(8)
            frames += new_frames
            if new_frames or self.time - spent > 0.15 or self._is_at_work():
                last_activity = time.monotonic()
            spent = self.time
            if time.monotonic() - last_activity > (1 if expects_frame and not frames else quiet):
                break
        return frames

    def step(self, act: Callable[[], object], is_visible: bool = True) -> float:
        """The processor time from an action until all is quiet again."""
        self.x.count_frames(0)
        start = self.time
        act()
        if not self.settle(expects_frame=is_visible) and is_visible:
            self.fail("a step drew nothing.")
        return self.time - start

    def frames(self, count: int, seconds: float, idle: float = 3, after_each: Callable[[], object] = lambda: None) -> list[float]:
        """The processor time of each frame, until there are `count`, or `seconds` have passed, or `idle` with no frame."""
        times: list[float] = []
        start = last_activity = time.monotonic()
        spent = self.time
        while len(times) < count and (time.monotonic() - start < seconds or len(times) < 3):
            new_frames = self.x.count_frames(10)
            if new_frames:
                now = self.time
                times += [(now - spent) / new_frames] * new_frames
                spent = now
                after_each()
            if new_frames or self._is_at_work():
                last_activity = time.monotonic()
            elif time.monotonic() - last_activity > idle:
                break
        if len(times) < min(count, 3):
            self.fail(f"it drew {len(times)} frames, where it should be moving.")
        return times


@contextmanager
def launch(name: str, command: list, scene: str, scale: int, screen: Screen) -> Iterator[App]:
    """All three toolkits draw in software, and meet nothing of the user's desktop."""
    environment = os.environ | harness.desktop_environment(screen.name) | {
        "SCENE": scene, "LANG": "C.UTF-8", "GSK_RENDERER": "cairo", "GDK_SCALE": str(scale),
        "QT_SCALE_FACTOR": str(scale), "QT_QUICK_BACKEND": "software", "QT_QUICK_CONTROLS_STYLE": "Fusion",
        "QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": str(screen.folder), "XDG_DATA_HOME": str(screen.folder),
        "XDG_RUNTIME_DIR": str(screen.folder),
    }
    screen.park_pointer()
    screen.x.count_frames(0)
    silence = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with harness.running(command, env=environment, **silence) as process:
        try:
            yield App(f"{name}, {scene} at {scale}x", process, screen, scale)
        finally:
            process.kill()
    while screen.x.has_window():
        screen.x.count_frames(5)
    screen.x.count_frames(5)
