"""Wine with a Windows JDK and an unpacked Cabinet, and the ways to start it."""
import contextlib
import fcntl
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import termios
from pathlib import Path
from time import monotonic, sleep

CHECKOUT = Path(__file__).resolve().parent.parent.parent
KEPT = CHECKOUT / "target/wine"
PACKAGES = {"wine": "wine wine64", "Xvfb": "xvfb", "xdotool": "xdotool", "import": "imagemagick",
            "unzip": "unzip", "ssh": "openssh-client"}
# JDK 21 crashes under Wine 8, in NetworkInterface.getAll.
JDK = "openjdk=17.0.18"
PATIENCE = int(os.environ.get("PATIENCE", 240))
ESCAPE = re.compile(r"\x1b(\][^\x1b]*\x1b\\|\[[0-?]*[ -/]*[@-~])")


def packaged_zip():
    subprocess.run([CHECKOUT / "cabinet", "--version"], check=True, stdout=subprocess.DEVNULL)
    return max((CHECKOUT / "host/dist/target").glob("cabinet-*.zip"), key=os.path.getmtime)


def install():
    """Installs what is missing, and returns the Windows JDK's folder."""
    if missing := " ".join(names for program, names in PACKAGES.items() if not shutil.which(program)).split():
        apt = ([] if os.geteuid() == 0 else ["sudo"]) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)
    jdk = Path(os.environ.get("WINDOWS_JDK", KEPT / "jdk/Library/lib/jvm")).resolve()
    if not (jdk / "bin/java.exe").exists():
        if "WINDOWS_JDK" in os.environ or not shutil.which("micromamba"):
            sys.exit(f"There is no bin/java.exe in {jdk}. Set WINDOWS_JDK to an unpacked Windows JDK 17, "
                     "or unset it and install micromamba.")
        subprocess.run(["micromamba", "create", "-qy", "-p", KEPT / "jdk", "--platform", "win-64",
                        "-c", "conda-forge", JDK], check=True)
    return jdk


def dos(path):
    return "Z:" + str(path).replace("/", "\\")


def until(what, condition):
    """Waits for a condition to give something true, and returns that."""
    deadline = monotonic() + PATIENCE
    while not (found := condition()):
        if monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        sleep(0.1)
    return found


class Windows:
    """Every path that it gives Cabinet has spaces, accents and brackets."""

    def __init__(self, scratch, product_zip):
        self.jdk = install()
        self.scratch = scratch / "Program Files (x86) de Zoë"
        subprocess.run(["unzip", "-q", product_zip, "-d", self.scratch], check=True)
        self.product = self.scratch / "cabinet"
        (self.scratch / "Java été").symlink_to(self.jdk)
        KEPT.mkdir(parents=True, exist_ok=True)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(scratch), "LC_ALL": "C.UTF-8",
                    # A prefix has a link to the root folder, so it is never left in the checkout.
                    "WINEPREFIX": str(scratch / "prefix"), "WINEDEBUG": "-all",
                    # Otherwise Wine offers to install Mono and Gecko, adds menu entries, and looks for a sound card.
                    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winealsa.drv=",
                    "WINEPATH": dos(self.product / "bin"), "JAVA_HOME": dos(self.scratch / "Java été"),
                    # Wine's Direct3D leaves the window black.
                    "CABINET_JAVA_OPTS": "-Dsun.java2d.d3d=false -XX:TieredStopAtLevel=1"}

    def __enter__(self):
        self.xvfb = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"],
                                     stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env["DISPLAY"] = ":" + self.xvfb.stdout.readline().strip()
        os.mkdir(self.env["WINEPREFIX"])
        self.quietly("wineserver", "--persistent")
        self.quietly("wineboot")
        return self

    def __exit__(self, *failure):
        self.quietly("wineserver", "--kill")  # This ends the programs of our prefix alone.
        self.quietly("wineserver", "--wait")
        self.xvfb.terminate()
        self.xvfb.wait()

    def quietly(self, *command):
        subprocess.run(command, env=self.env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, timeout=PATIENCE)

    @contextlib.contextmanager
    def new_user(self, name):
        """Gives a check a working folder and a home of its own, and ends whatever it leaves running."""
        self.work, self.started = self.scratch / f"Léa's {name}", []
        self.home = self.work / "mes données"
        self.work.mkdir()
        self.env["CABINET_HOME"] = dos(self.home)
        try:
            yield
        finally:
            for process in self.started:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def command(self, *args):
        """A Path among the arguments becomes a Windows path."""
        return ["wine", "cmd", "/c", "cabinet", *(dos(arg) if isinstance(arg, Path) else arg for arg in args)]

    def start(self, command, typed="", env=None):
        """Starts a command with files for its streams, since Wine can hang on a pipe."""
        streams = [self.work / f".{len(self.started)}.{name}" for name in ("in", "out", "err")]
        streams[0].write_text(typed)
        with open(streams[0]) as stdin, open(streams[1], "w") as stdout, open(streams[2], "w") as stderr:
            process = subprocess.Popen(command, env=env or self.env, cwd=self.work, stdin=stdin, stdout=stdout,
                                       stderr=stderr, start_new_session=True)
        process.out, process.err = streams[1].read_text, streams[2].read_text
        self.started.append(process)
        return process

    def finish(self, process, status=0):
        """Waits for a process, which must end with a status, and returns its output, or else its message."""
        process.wait(PATIENCE)
        assert process.returncode == status, f"exit {process.returncode}: {process.out()}{process.err()}"
        return process.out() or process.err()

    def run(self, *args, typed="", status=0, env=None):
        return self.finish(self.start(self.command(*args), typed, env), status)

    def run_on_linux(self, *args, typed="", status=0):
        """Runs the same zip on this machine's Java, for the answer to expect."""
        env = {**os.environ, "CABINET_HOME": str(self.work / "linux home"), "LC_ALL": "C.UTF-8"}
        return self.finish(self.start([self.product / "bin/cabinet", *args], typed, env), status)

    def terminal(self, command):
        terminal = Terminal(command, self.env, self.work)
        self.started.append(terminal.process)
        return terminal

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *map(str, args)], env=self.env, capture_output=True, text=True).stdout

    def window(self, title):
        return until(f"a window called {title}", lambda: self.xdotool("search", "--onlyvisible", "--name", title)).split()[-1]


class Terminal:
    """A command in a pseudo-terminal, which Wine presents to its programs as a console."""

    def __init__(self, command, env, folder):
        self.near, far = os.openpty()
        fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("HHHH", 30, 120, 0, 0))
        self.process = subprocess.Popen(command, env={**env, "TERM": "xterm-256color"}, cwd=folder,
                                        preexec_fn=lambda: os.login_tty(far))
        os.close(far)
        self.seen = b""

    def text(self):
        """Returns what has come so far. Wine does not act on escape sequences, and breaks lines inside them."""
        with contextlib.suppress(OSError):
            while select.select([self.near], [], [], 0)[0] and (more := os.read(self.near, 1 << 16)):
                self.seen += more
        return ESCAPE.sub("", re.sub(r"[\r\n]", "", self.seen.decode(errors="replace")))

    def expect(self, text):
        until("the console to show " + text, lambda: text in self.text() or self.process.poll() is not None)
        assert text in self.text(), f"it ended without {text!r}: {self.text()[-500:]}"

    def type(self, keys):
        os.write(self.near, keys.encode())

    def finish(self):
        until("the end", lambda: self.text() is not None and self.process.poll() is not None)
        return self.process.returncode
