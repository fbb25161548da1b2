"""The programs under test, and how their figures are taken and printed."""
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
PRODUCT = CHECKOUT / "host/dist/target/cabinet"
BUILT = CHECKOUT / "target/benchmark"
TUNED = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
         "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"]


def tool(name):
    return f"{os.environ['JAVA_HOME']}/bin/{name}" if "JAVA_HOME" in os.environ else name


def build():
    """Builds the product, fetches the peers and compiles the programs that use them."""
    subprocess.run([CHECKOUT / "cabinet", "list"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["mvn", "-B", "-q", "-f", HERE / "peers.xml", "dependency:copy-dependencies",
                    f"-DoutputDirectory={BUILT / 'peers'}"], check=True, stdout=sys.stderr)
    libraries = f"{BUILT}/peers/*:{PRODUCT}/lib/*:{PRODUCT}/plugins/*"
    subprocess.run([tool("javac"), "--release", "17", "-proc:none", "-cp", libraries, "-d", BUILT / "classes",
                    *sorted((HERE / "programs").glob("*.java"))], check=True)
    subprocess.run([tool("jar"), "cf", BUILT / "programs.jar", "-C", BUILT / "classes", "."], check=True)


class Bench:
    """One run of the benchmark, with a home of its own."""

    def __init__(self, scratch, rounds, release):
        build()
        self.scratch, self.rounds, self.release = scratch, rounds, release
        self.env = {name: value for name, value in os.environ.items()
                    if name in ("PATH", "JAVA_HOME", "CABINET_JAVA_OPTS")}
        self.env.update(HOME=str(scratch), CABINET_HOME=str(scratch / "home"), LANG="C.UTF-8",
                        TERM="xterm-256color", COLORTERM="truecolor")
        self.java_version = subprocess.check_output([tool("java"), "--version"], text=True).splitlines()[0]

    @staticmethod
    def cabinet(*args):
        return [str(PRODUCT / "bin/cabinet"), *map(str, args)]

    @staticmethod
    def java(main, *args, jars=(), flags=()):
        path = ":".join(map(str, [BUILT / "programs.jar", *jars]))
        return [tool("java"), *flags, "-cp", path, main, *map(str, args)]

    @staticmethod
    def peer(prefix):
        return sorted((BUILT / "peers").glob(prefix + "*.jar"))

    def lanterna(self, *args, flags=()):
        return self.java("LanternaPiece", *args, jars=self.peer("lanterna"), flags=flags)

    def run(self, command):
        """Runs a command, which must succeed, and returns its output."""
        return subprocess.check_output(command, env=self.env, cwd=self.scratch, stdin=subprocess.DEVNULL, text=True)

    def time(self, command, expected):
        """Returns the milliseconds that a command takes, which must print the expected text."""
        started = time.perf_counter()
        output = self.run(command)
        elapsed = time.perf_counter() - started
        if expected not in output:
            sys.exit(f"{command} did not print {expected!r}, but {output[:200]!r}")
        return elapsed * 1000

    def interleave(self, programs, measure, rounds=None):
        """Measures each program in turn, round after round. A first round only warms the caches."""
        names = list(programs)
        figures = {name: [] for name in names}
        for number in range(1 + (rounds or self.rounds)):
            first = number % len(names)
            for name in names[first:] + names[:first]:
                figures[name].append(measure(programs[name]))
        return {name: taken[1:] for name, taken in figures.items()}


def report(title, unit, figures):
    """Prints a row for each program. Ratios are to the first one, within each round."""
    base = next(iter(figures.values()))
    for name, taken in figures.items():
        ratio = ""
        if taken is not base and all(base):
            ratios = [ours / theirs for ours, theirs in zip(taken, base)]
            low, middle, high = statistics.quantiles(ratios, method="inclusive")
            ratio = f"{middle:.2f} ({low:.2f} to {high:.2f})"
        row(title if taken is base else "", name, statistics.median(taken), unit, ratio)


def row(title, name, figure, unit, ratio=""):
    digits = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
    print(f"| {title} | {name} | {digits} {unit} | {ratio} |", flush=True)
