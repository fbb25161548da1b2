"""`cabinet serve` with 200 players of Tetris, who all come from one other process on 127.0.0.1."""
import json
import re
import subprocess
import urllib.request
from pathlib import Path

from bench import PRODUCT, row

PLAYERS, WARMING, PLAYING, IDLING = 200, 15, 45, 40


def measure(bench):
    options = bench.env.get("CABINET_JAVA_OPTS", "") + " -Xmx512m"
    command = bench.cabinet("serve", "--port", 0, "--ssh-port", 0, "--json")
    with subprocess.Popen(command, env=bench.env | {"CABINET_JAVA_OPTS": options}, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            # After a quick build, the page is there only once it has been compiled.
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                page_size = len(page.read())
            load = bench.java("ServeLoad", url, PLAYERS, WARMING, PLAYING, IDLING, jars=[PRODUCT / "lib/*"],
                              flags=["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m"])
            figures = json.loads(subprocess.check_output(load, timeout=WARMING + PLAYING + IDLING + 180))
            peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1])
        finally:
            server.terminate()
    row(f"Serving {PLAYERS} players of Tetris", "Keys answered", figures["keys"] / PLAYING, "a second")
    row("", "Key to frame, median", figures["median"], "ms")
    row("", "Key to frame, 99th percentile", figures["p99"], "ms")
    row("", f"The same, in the first {WARMING} seconds", figures["coldP99"], "ms")
    row("", "One move, median", figures["bytes"], "bytes")
    row("", "One move, the largest", figures["mostBytes"], "bytes")
    row("", "Peak memory, with a heap of 512 MB", peak / 1024, "MiB")
    row("", "The page", page_size / 1000, "kB")
    row(f"Serving {PLAYERS} idle players", "Messages", figures["idleBytes"] / IDLING, "bytes/s")
    row("", "Keep-alive pings to each", figures["pings"] / PLAYERS / IDLING * 60, "a minute")
