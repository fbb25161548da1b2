#!/usr/bin/env python3
"""Wins Snake by going round a tour of every cell. Arguments go to cabinet: bot.py --seed 7"""
import json
import subprocess
import sys


def way(row, col, rows, cols):
    """Sweeps down the board to and fro, and comes back up column 0. The rows must be even."""
    if col == 0:
        return "up" if row > 0 else "right"
    if row % 2 == 0:
        return "right" if col < cols - 1 else "down"
    return "left" if col > 1 or row == rows - 1 else "down"


command = ["cabinet", "run", "snake", "--rules", "classic", "--trace", *sys.argv[1:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    for line in game.stdout:
        facts = json.loads(line)
        if facts["outcome"] != "playing":
            print(facts["outcome"], "with a score of", facts["score"])
            break
        print(way(*facts["snake"][0], facts["rows"], facts["cols"]), file=game.stdin, flush=True)
sys.exit(game.returncode)
