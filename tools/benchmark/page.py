"""An exported page in headless Chromium: its size, its first frame and the time of a frame."""
import contextlib
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import time
import urllib.request

import window
from bench import report, row

FRAMES, PATIENCE = 300, 20
LEFT, UP, RIGHT, DOWN, ENTER = "\ue012", "\ue013", "\ue014", "\ue015", "\ue007"
FIRST_FRAME = """
    const [done] = arguments, look = () => {
      const [mark] = performance.getEntriesByName("cabinet-first-frame");
      mark ? done(mark.startTime) : setTimeout(look, 10);
    };
    look();"""
FRAME_TIMES = 'return performance.getEntriesByName("cabinet-frame").map(frame => frame.duration)'


class Browser:
    """A session of the WebDriver protocol, with a view of 1280 by 720."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        options = {"binary": shutil.which("chromium"), "args": flags + ["--no-sandbox"] * (os.geteuid() == 0)}
        self.address += "/" + self.send("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})["sessionId"]
        self.devtools("Emulation.setDeviceMetricsOverride", width=1280, height=720, deviceScaleFactor=1, mobile=False)

    def send(self, path, method="POST", **body):
        request = urllib.request.Request(self.address + path, json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)["value"]

    def devtools(self, command, **parameters):
        self.send("/goog/cdp/execute", cmd=command, params=parameters)

    def open(self, address):
        """Loads a page with empty storage, and returns the milliseconds to its first frame."""
        self.send("/url", url="about:blank")
        self.devtools("Storage.clearDataForOrigin", origin="file://", storageTypes="all")
        self.send("/url", url=address)
        return self.send("/execute/async", script=FIRST_FRAME, args=[])

    def tap(self, key):
        steps = [{"type": "keyDown", "value": key}, {"type": "pause", "duration": 30}, {"type": "keyUp", "value": key}]
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def frame_times(self):
        return self.send("/execute/sync", script=FRAME_TIMES, args=[])

    def close(self):
        self.send("", method="DELETE")


@contextlib.contextmanager
def chromium():
    with subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True) as driver:
        try:
            port = next(found[1] for line in driver.stdout if (found := re.search(r"successfully on port (\d+)", line)))
            with contextlib.closing(Browser(port)) as browser:
                yield browser
        finally:
            driver.terminate()


def export(bench, *ids):
    file = bench.scratch / f"{'-'.join(ids)}.html"
    bench.run(bench.cabinet("export", *ids, "-o", file))
    return file


def frames(browser, page):
    """Plays with random keys, and returns the time of each frame after the first."""
    browser.open(page.as_uri() + "#seed=1&measure")
    dice, end = random.Random(1), time.monotonic() + PATIENCE
    while len(browser.frame_times()) <= FRAMES and time.monotonic() < end:
        browser.tap(dice.choice([LEFT, UP, RIGHT, DOWN, LEFT, RIGHT, " ", ENTER, "1"]))
    return browser.frame_times()[1:]


def measure(bench):
    activities = json.loads(bench.run(bench.cabinet("list", "--json")))["activities"]
    pages = {each["id"]: export(bench, each["id"]) for each in activities}
    together = export(bench, *pages)
    row("Size of a page", "Tetris", pages["tetris"].stat().st_size / 1000, "kB")
    row("", "All eight", together.stat().st_size / 1000, "kB")
    if not (shutil.which("chromedriver") and window.can_open()):
        print("| A page in Chromium | not measured: it needs chromedriver, and a DISPLAY or Xvfb | | |")
        return
    with chromium() as browser, window.stopwatch(bench) as mapped:
        starts = {
            "Cabinet's window": lambda: mapped(bench.cabinet("tetris", "--renderer=awt", "--new")),
            "Page of Tetris": lambda: browser.open(pages["tetris"].as_uri()),
            "Page of all eight": lambda: browser.open(together.as_uri()),
        }
        report("Start or load to the first frame", "ms", bench.interleave(starts, lambda start: start()))
        title = "A page's frame at 1280×720, 99th percentile"
        for each in activities:
            millis = statistics.quantiles(frames(browser, pages[each["id"]]), n=100, method="inclusive")[98]
            row(title, each["title"], millis, "ms", f"{millis * 60 / 1000:.2f} of a 60 Hz frame")
            title = ""
