"""What is checked under Wine. Where it can be, the answer to expect is Linux's."""
import json
import subprocess
import urllib.request
import zipfile
from time import sleep

from windows import KEPT, dos, until

RIGHT, LEFT = "\x1b[C", "\x1b[D"


def steps(recording):
    return [line for line in recording.read_text().splitlines() if line and line[0] not in "@#" and "wait" not in line]


def saves(windows):
    return sorted(windows.home.glob("saves/**/*.replay"))


def example(windows, name):
    return windows.product / "examples" / name


def launcher(windows):
    """Finds Java on the PATH or in a quoted JAVA_HOME, and says when there is none"""
    bare = {name: value for name, value in windows.env.items() if name != "JAVA_HOME"}
    home = windows.env["JAVA_HOME"]
    assert "there is no Java" in windows.run("--version", env=bare, status=1)
    for variables in ({"WINEPATH": f"{bare['WINEPATH']};{home}\\bin"}, {"JAVA_HOME": f'"{home}"', "JAVA_TOOL_OPTIONS": "-XX:+UseG1GC"}):
        assert windows.run("--version", env={**bare, **variables}) == windows.run_on_linux("--version")


def listing(windows):
    """Lists the same plugins as Linux"""
    assert windows.run("list") == windows.run_on_linux("list")


def run(windows):
    """Runs every bundled demo to the same facts, and its recording replays on Linux"""
    for activity in json.loads(windows.run_on_linux("list", "--json"))["activities"]:
        demo, recording = windows.work / "démo.script", windows.work / "ma partie é.replay"
        demo.write_bytes(zipfile.ZipFile(activity["file"]).read("demo.script").replace(b"\n", b"\r\n"))
        facts = windows.run("run", activity["id"], "--seed", "1", "--script", demo, "--record", recording, "--overwrite")
        assert facts == windows.run_on_linux("run", activity["id"], "--seed", "1", "--script", demo, "--overwrite"), facts
        assert facts == windows.run_on_linux("run", recording)


def names(windows):
    """Refuses names that Windows forbids, and blames no activity"""
    assert "there is no drive a:" in windows.run("run", "snake", "--record", "a:b.replay", status=2)
    assert "Windows forbids" in windows.run("run", "snake", "--record", "12:30.replay", status=2)
    assert "there is no drive a:" in windows.run("run", "sokoban", "--levels", "a:b.xsb", status=2)
    assert "there is no drive a:" in windows.run("run", "a:b.jar", status=2)


def jar(windows):
    """Packs a jar, finds it when it is dropped in, runs it, and lets it be deleted meanwhile"""
    dropped = windows.home / "plugins/mon jeu é.jar"
    dropped.parent.mkdir(parents=True)
    windows.run("pack", example(windows, "whack/Whack.java"), "-o", dropped)
    listed = json.loads(windows.run("list", "--json"))
    assert dos(dropped) in [activity["file"] for activity in listed["activities"]] and not listed["problems"], listed
    script = ("run", "--seed", "3")
    assert windows.run(*script, "whack", typed="wait 3000\n") == windows.run_on_linux(*script, dropped, typed="wait 3000\n")
    menu = windows.terminal(windows.command("--renderer", "console"))
    menu.expect("Tetris")
    windows.finish(windows.start(["wine", "cmd", "/c", "del", dos(dropped)]))
    assert not dropped.exists()
    menu.type("q")
    assert menu.finish() == 0
    assert not list(windows.home.glob("cache/**/cabinet-copy-*"))


def test(windows):
    """Tests source with scripts and with JUnit, in child JVMs"""
    for source in (example(windows, "whack/Whack.java"), example(windows, "cmyk/Cmyk.java")):
        result = windows.run("test", source, source.with_name("tests"))
        assert result.splitlines()[-1] == windows.run_on_linux("test", source, source.with_name("tests")).splitlines()[-1], result


def mark(windows):
    """Gives the sample class the same marks as Linux"""
    work = example(windows, "minesweeper")
    args = ("mark", work / "tests/class", work / "tests", "--model", work / "Minesweeper.java", "--roster", work / "roster.csv", "-o")
    ours, theirs = windows.work / "notes d'été", windows.work / "linux marks"
    windows.run(*args, ours)
    windows.run_on_linux(*args, theirs)
    assert (ours / "marks.csv").read_text() == (theirs / "marks.csv").read_text(), (ours / "marks.csv").read_text()
    assert {file.relative_to(ours) for file in ours.rglob("*")} == {file.relative_to(theirs) for file in theirs.rglob("*")}


def export(windows):
    """Exports the same page as Linux"""
    ours, theirs = windows.work / "ma page é.html", windows.work / "linux.html"
    windows.run("export", "sokoban", example(windows, "maze"), "-o", ours)
    windows.run_on_linux("export", "sokoban", example(windows, "maze"), "-o", theirs)
    assert ours.read_bytes() == theirs.read_bytes(), f"{ours.stat().st_size} bytes against {theirs.stat().st_size}"


def text(windows):
    """Shows accents and borders in a console's code page, and reads accents from it"""
    screen = windows.terminal(windows.command("run", "sokoban", "--script", "absent é.script"))
    screen.expect("absent é.script")
    (windows.work / "empty.script").touch()
    screen = windows.terminal(windows.command("run", "sokoban", "--script", "empty.script", "--screen"))
    screen.expect("─────")
    screen = windows.terminal(windows.command("cmyk", "--renderer", "plain"))
    screen.expect("Cyan")
    screen.type("/café\r")
    screen.expect("'café'")


def sokoban(windows, *flags):
    screen = windows.terminal(windows.command("sokoban", "--renderer", "console", *flags))
    screen.expect("Moves")
    return screen


def keys(windows):
    """In a console, a tap is one move, and pasted text fires no key"""
    recording = windows.work / "keys.replay"
    screen = sokoban(windows, "--record", recording)
    for typed in (RIGHT, "quit hurriedly", LEFT, "u", "q"):
        screen.type(typed)
        sleep(0.5)
    assert screen.finish() == 0
    assert steps(recording) == ["right", "left", "undo"], steps(recording)


def mouse(windows):
    """In a console window, a hover plays nothing, a drag plays once, Ctrl-Z is undo and Ctrl-C saves"""
    recording = windows.work / "mouse.replay"
    args = ("dots-and-boxes", "--seconds", "0", "--rows", "9", "--cols", "12", "--renderer", "console", "--record", recording)
    # Wine has no alternate screen, so a buffer taller than the window would scroll, and shift the mouse's rows.
    windows.quietly("wine", "reg", "add", "HKCU\\Console", "/f", "/v", "ScreenBufferSize", "/t", "REG_DWORD", "/d", str(25 << 16 | 80))
    game = windows.start(["wineconsole", *windows.command(*args)[1:]])
    window = windows.window("cmd")
    # Nothing can be read from this window, so click until the game has been saved.
    until("a click to be played", lambda: windows.xdotool("mousemove", "--window", window, 204, 168, "click", 1) or saves(windows))
    for dragging in (False, True):
        windows.xdotool("mousemove", "--window", window, 204, 232, *(("mousedown", 1) if dragging else ()))
        for x in range(212, 340, 8):
            windows.xdotool("mousemove", "--window", window, x, 232, "sleep", 0.05)
    windows.xdotool("mouseup", 1, "sleep", 0.5, "key", "ctrl+z", "sleep", 0.5, "key", "ctrl+c")
    game.wait(60)
    clicked, *rest = steps(recording)
    assert [step.split()[0] for step in rest if step != clicked] == ["edge", "undo"], steps(recording)


def two(windows):
    """Two processes save at once, a third leaves their games alone, and a killed game resumes"""
    def moves_on_resuming():
        return json.loads(windows.run("run", "sokoban", "--resume"))["moves"]

    games = []
    for _ in range(2):
        games.append(sokoban(windows, "--new"))
        games[-1].type(RIGHT)
        until("a save", lambda: len(saves(windows)) == len(games))
    assert moves_on_resuming() == 0
    first, second = games
    first.type("q")
    assert first.finish() == 0
    assert moves_on_resuming() == 1
    second.type(LEFT)
    until("the second game's next move", lambda: ["right", "left"] in map(steps, saves(windows)))
    windows.finish(windows.start(["wine", "taskkill", "/f", "/im", "java.exe"]))
    assert moves_on_resuming() == 2


def window(windows):
    """Plays in the window, through full screen and back; see target/wine/window.png"""
    game = windows.start(windows.command("sokoban", "--renderer", "awt"))
    played, shown = [], windows.window("^Sokoban")
    for key in ("Right", "F11", "Left", "F11", "Right"):
        windows.xdotool("sleep", 2, "mousemove", "--window", shown, 30, 200, "click", 1, "sleep", 0.5, "key", key)
        if key == "F11":
            shown = until("a new window", lambda: (now := windows.window("^Sokoban")) != shown and now)
        else:
            played.append(key.lower())
            until(f"the moves {played}", lambda: [played] == list(map(steps, saves(windows))))
    subprocess.run(["import", "-window", shown, KEPT / "window.png"], env=windows.env, check=True)
    colours = subprocess.check_output(["identify", "-format", "%k", KEPT / "window.png"])
    assert int(colours) > 100, "the window is blank"
    windows.xdotool("key", "q")
    windows.finish(game)


def serve(windows):
    """Serves a page and an SSH game, on 127.0.0.1"""
    server = windows.start(windows.command("serve", "--bind", "127.0.0.1", "--port", "0", "--ssh-port", "0", "--json"))
    until("the server's address", lambda: "\n" in server.out() or server.poll() is not None)
    assert server.poll() is None, server.err()
    joining = json.loads(server.out().splitlines()[0])
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(joining["url"], timeout=120) as page:
        assert b"<html" in page.read()
    client = windows.terminal(["ssh", "-F", "none", "-t", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
                               "-o", "IdentityAgent=none", "-o", "IdentityFile=none",
                               "-p", str(joining["sshPort"]), f"{joining['code']}@127.0.0.1", "sokoban"])
    client.expect("Moves")
    client.type(RIGHT)
    client.expect("Undo")
    client.type("\x03")
    assert client.finish() == 0
    windows.finish(windows.start(["wine", "taskkill", "/f", "/im", "java.exe"]))


ALL = {"launcher": launcher, "list": listing, "run": run, "names": names, "jar": jar, "test": test, "mark": mark,
       "export": export, "text": text, "keys": keys, "mouse": mouse, "saves": two, "window": window, "serve": serve}
