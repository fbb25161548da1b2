"""Start-up, latency, bytes, memory and idleness, seen from the far side of a pseudo-terminal."""
import contextlib
import fcntl
import os
import platform
import re
import select
import shutil
import signal
import statistics
import struct
import subprocess
import sys
import termios
from pathlib import Path
from time import perf_counter

from bench import TUNED, report

ROWS, COLUMNS = 24, 80
ESCAPE = re.compile(rb"\x1b(\][^\x1b]*\x1b\\|\[[0-?]*[ -/]*[@-~]|[()].)")
# Programs ask for the cursor's place only after sending it to the far corner, to learn the size.
ANSWERS = {b"\x1b[6n": b"\x1b[%d;%dR" % (ROWS, COLUMNS), b"\x1b[c": b"\x1b[?62;22c"}
LEFT, RIGHT = b"\x1b[D", b"\x1b[C"
PRESSES, GAP, IDLE_SECONDS, PATIENCE = 100, 0.03, 3, 30


class Screen:
    """A program in a terminal of its own, from its first frame until the end of a `with` block."""

    def __init__(self, bench, command, first_word="Score", answers=True):
        self.answers, self.seen = answers, b""
        self.near, far = os.openpty()
        fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        self.process = subprocess.Popen(command, env=bench.env, cwd=bench.scratch, preexec_fn=lambda: os.login_tty(far))
        started = perf_counter()  # Popen returns as the exec succeeds.
        os.close(far)
        while first_word.encode() not in ESCAPE.sub(b"", self.seen):
            if not self.receive(PATIENCE):
                self.__exit__()
                sys.exit(f"{command} never showed {first_word!r}, but {self.seen[-300:]!r}")
        self.first_frame_ms = (perf_counter() - started) * 1000

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.near)

    def receive(self, seconds):
        """Returns the size of the next piece of output, or 0 if none comes in time."""
        if not select.select([self.near], [], [], max(0, seconds))[0]:
            return 0
        try:
            data = os.read(self.near, 1 << 16)
        except OSError:
            sys.exit(f"{self.process.args} ended early, after {self.seen[-300:]!r}")
        self.seen = self.seen[-20_000:] + data
        for query, answer in ANSWERS.items():
            if self.answers and query in data:
                os.write(self.near, answer * data.count(query))
        return len(data)

    def watch(self, seconds):
        """Returns how many bytes arrive in some time."""
        end, total = perf_counter() + seconds, 0
        while perf_counter() < end:
            total += self.receive(end - perf_counter())
        return total

    def press(self, key):
        """Returns the milliseconds to the first byte of the answer, and the answer's size."""
        sent = perf_counter()
        os.write(self.near, key)
        if not select.select([self.near], [], [], PATIENCE)[0]:
            sys.exit(f"{self.process.args} did not answer a key")
        return (perf_counter() - sent) * 1000, self.watch(GAP)

    def wake_ups(self):
        """Returns the count for each thread, since one that ends takes its count with it."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        return {task: sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", task.read_text()))) for task in tasks}

    def peak_mib(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024


def tuned_lanterna(bench):
    """Returns the peer with the quickest flags that we know, and a class-data archive as Cabinet has."""
    archive = bench.scratch / "lanterna.jsa"
    if not archive.exists():
        with Screen(bench, bench.lanterna(flags=[*TUNED, f"-XX:ArchiveClassesAtExit={archive}"])) as screen:
            screen.press(LEFT)
            os.write(screen.near, b"q")
            screen.process.wait(PATIENCE)
    return bench.lanterna(flags=[*TUNED, f"-XX:SharedArchiveFile={archive}"])


def games(bench):
    programs = {
        "Lanterna": bench.lanterna(),
        "Lanterna, tuned": tuned_lanterna(bench),
        "Cabinet": bench.cabinet("tetris", "--renderer=console", "--new", "--pieces=T"),
    }
    if shutil.which("bwrap"):
        programs["Cabinet, confined"] = [*programs["Cabinet"], "--confined"]
    if vitetris := shutil.which("vitetris", path=os.environ["PATH"] + ":/usr/games"):
        programs["vitetris"] = [vitetris, "-nomenu"]
    return programs


def start(bench):
    def first_frame(command, answers=True):
        with Screen(bench, command, answers=answers) as screen:
            return screen.first_frame_ms

    programs = {"Bare JVM": bench.java("Bare", "Score"), **games(bench)}
    report("Start to the first Tetris frame", "ms", bench.interleave(programs, first_frame))
    mute = {name: programs[name] for name in ("Bare JVM", "Lanterna", "Cabinet")}
    report("The same, with no query answered", "ms",
           bench.interleave(mute, lambda command: first_frame(command, answers=False), rounds=2))


def jline(bench):
    """Compares the Linux short cut with JLine's Terminal, which Cabinet takes on a processor that it does not know."""
    def play(command):
        with Screen(bench, command) as screen:
            screen.watch(0.4)
            delays = [screen.press((LEFT, RIGHT)[i % 2])[0] for i in range(PRESSES)]
            return screen.first_frame_ms, statistics.median(delays), screen.peak_mib()

    tetris = bench.cabinet("tetris", "--renderer=console", "--new", "--pieces=T")
    # JLine takes x86_64 for the same processor as amd64.
    programs = {"Short cut": ["env", *tetris], "JLine's Terminal": ["env", "CABINET_JAVA_OPTS=-Dos.arch=x86_64", *tetris]}
    if platform.machine() != "x86_64":
        print("jline: skipped, as it needs an x86-64 machine", file=sys.stderr)
        return
    figures = bench.interleave(programs, play)
    for i, (title, unit) in enumerate([("First frame", "ms"), ("Key to output", "ms"), ("Peak memory", "MiB")]):
        report(f"{title}, by terminal driver", unit, {name: [one[i] for one in taken] for name, taken in figures.items()})


def keys(bench):
    def play(command):
        with Screen(bench, command) as screen:
            if "vitetris" in command[0]:
                os.write(screen.near, b"\r")
            screen.watch(0.4)
            delays, sizes = zip(*(screen.press((LEFT, RIGHT)[i % 2]) for i in range(PRESSES)))
            return statistics.median(delays), statistics.median(sizes), screen.peak_mib()

    figures = bench.interleave(games(bench), play, rounds=max(2, bench.rounds // 2))
    for i, (title, unit) in enumerate([("Key to output", "ms"), ("One move", "bytes"), ("Peak memory", "MiB")]):
        report(title, unit, {name: [one[i] for one in taken] for name, taken in figures.items()})


def idle(bench):
    def rest(program):
        command, first_word, key = program
        with Screen(bench, command, first_word) as screen:
            screen.watch(0.5)
            os.write(screen.near, key)
            screen.watch(1)
            before = screen.wake_ups()
            written = screen.watch(IDLE_SECONDS)
            woken = sum(count - before.get(task, 0) for task, count in screen.wake_ups().items())
            return written / IDLE_SECONDS, woken / IDLE_SECONDS

    programs = {
        "Bare JVM": (bench.java("Bare", "ready"), "ready", b""),
        "Cabinet's menu": (bench.cabinet("--renderer=console"), "Tetris", b""),
        "Sokoban": (bench.cabinet("sokoban", "--renderer=console", "--new", "--level=1"), "Moves", b""),
        "Tetris, paused": (bench.cabinet("tetris", "--renderer=console", "--new"), "Score", b"p"),
    }
    figures = bench.interleave(programs, rest, rounds=2)
    for i, (title, unit) in enumerate([("Output while idle", "bytes/s"), ("Wake-ups while idle", "a second")]):
        report(title, unit, {name: [one[i] for one in taken] for name, taken in figures.items()})
