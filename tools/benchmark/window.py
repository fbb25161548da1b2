"""Start-up in a window, as the X server sees it, and the time to paint a frame."""
import contextlib
import ctypes
import os
import select
import shutil
import statistics
import subprocess
import sys
from time import perf_counter, sleep

from bench import PRODUCT, report, row

SUBSTRUCTURE_NOTIFY_MASK, MAP_NOTIFY = 1 << 19, 19
PATIENCE = 30


@contextlib.contextmanager
def display():
    """Yields DISPLAY, or else the name of an Xvfb that it starts."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


class Desktop:
    """A connection to the X server that hears of every new top-level window."""

    def __init__(self, name):
        self.x = ctypes.CDLL("libX11.so.6")
        self.x.XOpenDisplay.restype, self.x.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
        self.connection = ctypes.c_void_p(self.x.XOpenDisplay(name.encode()))
        if not self.connection:
            sys.exit(f"cannot open the display {name}")
        root = ctypes.c_ulong(self.x.XDefaultRootWindow(self.connection))
        self.x.XSelectInput(self.connection, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))

    def forget(self):
        self.x.XSync(self.connection, True)

    def await_window(self):
        event = (ctypes.c_int * 48)()
        while event[0] != MAP_NOTIFY:
            if self.x.XPending(self.connection):
                self.x.XNextEvent(self.connection, event)
            elif not select.select([self.x.XConnectionNumber(self.connection)], [], [], PATIENCE)[0]:
                sys.exit("no window appeared")

    def close(self):
        self.x.XCloseDisplay(self.connection)


@contextlib.contextmanager
def stopwatch(bench):
    """Yields a function that gives the milliseconds from a command's start to its mapped window."""
    with display() as name, contextlib.closing(Desktop(name)) as desktop:
        env = {**bench.env, "DISPLAY": name, "XAUTHORITY": os.environ.get("XAUTHORITY", "")}

        def mapped(command):
            desktop.forget()
            with subprocess.Popen(command, env=env, cwd=bench.scratch, stdin=subprocess.DEVNULL) as process:
                started = perf_counter()
                try:
                    desktop.await_window()
                    return (perf_counter() - started) * 1000
                finally:
                    process.kill()
                    sleep(0.1)

        yield mapped


def can_open():
    return os.environ.get("DISPLAY") or shutil.which("Xvfb")


def start(bench):
    if not can_open():
        print("| Start to a mapped window | not measured: there is no DISPLAY and no Xvfb | | |")
        return
    with stopwatch(bench) as mapped:
        programs = {
            "Bare AWT frame": bench.java("BareFrame"),
            "Lanterna's Swing terminal": bench.lanterna("window"),
            "Cabinet": bench.cabinet("tetris", "--renderer=awt", "--new"),
        }
        report("Start to a mapped window", "ms", bench.interleave(programs, mapped))


def paint(bench):
    title = "Painting 1920×1080, 99th percentile"
    plugins = PRODUCT / "plugins"
    for jar in sorted(plugins.glob("*.jar")):
        jars = [PRODUCT / "lib/*", plugins / "cabinet-awt.jar"]
        flags = ["-XX:+UseSerialGC", "-Djava.awt.headless=true"]
        runs = [bench.run(bench.java("Paint", jar, jars=jars, flags=flags)).splitlines() for _ in range(3)]
        for lines in zip(*runs):
            name, millis = lines[0].split("\t")[0], statistics.median(float(line.split("\t")[1]) for line in lines)
            row(title, name, millis, "ms", f"{millis * 60 / 1000:.2f} of a 60 Hz frame")
            title = ""
