"""Marking a class: beside a loop of `cabinet test`, and as the class grows."""
import csv
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from bench import CHECKOUT, row

MODEL = CHECKOUT / "examples/minesweeper/Minesweeper.java"
SCRIPTS = 10
CLASS = 60
SAMPLE = 12


def write_scripts(bench):
    """Writes scripts that release 1.0 can run too, each expecting the board that the model reaches."""
    folder = bench.scratch / "scripts"
    if not folder.exists():
        folder.mkdir()
        for number in range(SCRIPTS):
            file = folder / f"{number}.script"
            moves = f"@option size 12\n@option at 0,{number} 5,5 11,2\nflag 5,5\nopen 1,{number}\nopen 9,9\n"
            file.write_text(moves)
            board = json.loads(bench.run(bench.cabinet("run", MODEL, "--script", file)))["board"]
            file.write_text(f"{moves}expect board {json.dumps(board)}\n")
    return folder


def write_class(bench, size):
    """Writes submissions that all differ. Every fourth miscounts, and so fails every script."""
    folder = bench.scratch / f"class{size}"
    for number in range(size):
        text = MODEL.read_text().replace("Right click or F plants a flag.", f"Student {number}")
        if number % 4 == 3:
            text = text.replace(".12345678", ".23456789")
        (folder / f"s{number:03}").mkdir(parents=True)
        (folder / f"s{number:03}" / MODEL.name).write_text(text)
    return folder


def require_marks(passed):
    if passed != [number % 4 != 3 for number in range(len(passed))]:
        sys.exit(f"the wrong students passed: {passed}")


def time_mark(bench, size):
    """Returns the seconds that `mark` takes, with its model, pictures and pages."""
    marks = bench.scratch / "marks"
    shutil.rmtree(marks, ignore_errors=True)
    command = bench.cabinet("mark", write_class(bench, size), write_scripts(bench), "-o", marks, "--model", MODEL)
    seconds = bench.time(command, f"{size} marked") / 1000
    with open(marks / "marks.csv", encoding="utf-8", newline="") as file:
        require_marks([line["score"] == line["max"] for line in csv.DictReader(file)])
    return seconds


def time_loop(bench, jobs):
    """Returns the seconds for the class. Each turn of the loop is a new process, so a sample scales."""
    def test(student):
        command = [bench.release, "test", student / MODEL.name, write_scripts(bench)]
        return subprocess.run(command, env=bench.env, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0

    students = sorted((bench.scratch / f"class{CLASS}").iterdir())[:SAMPLE]
    test(students[0])
    started = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        require_marks(list(pool.map(test, students)))
    return (time.perf_counter() - started) * CLASS / SAMPLE


def against_a_loop(bench):
    ours = time_mark(bench, CLASS)
    row(f"Marking {CLASS} students with {SCRIPTS} scripts", "`mark`", ours, "s")
    if not bench.release:
        print("To compare `mark` with a loop of `cabinet test`, give --release.", file=sys.stderr)
        return
    for jobs in sorted({1, os.cpu_count()}):
        theirs = time_loop(bench, jobs)
        row("", f"A loop of 1.0's `test`, {jobs} at a time", theirs, "s", f"{theirs / ours:.2f}")


def growing(bench):
    small, large = (time_mark(bench, size) * 1000 / size for size in (30, 300))
    row("Marking, for each student", "In a class of 30", small, "ms")
    row("", "In a class of 300", large, "ms", f"{large / small:.2f}")
