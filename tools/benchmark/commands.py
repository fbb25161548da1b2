"""Whole commands: listing many plugins, and long inputs."""
import shutil
import zipfile

from bench import BUILT, report

ROOM = "#########\n#       #\n#  @ $ .#\n#########\n"


def write_plugins(folder, count, class_name, describe):
    """Fills a folder with jars that each hold one class and the files that `describe(id)` gives."""
    folder.mkdir()
    for number in range(count):
        with zipfile.ZipFile(folder / f"game{number}.jar", "w", zipfile.ZIP_DEFLATED) as jar:
            for name, text in describe(f"game{number}").items():
                jar.writestr(name, text)
            jar.write(BUILT / f"classes/sample/{class_name}.class", f"sample/{class_name}.class")
    return folder


def listing(bench):
    def ours(count):
        folder = write_plugins(bench.scratch / f"ours{count}", count, "CabinetGame", lambda name: {
            "META-INF/services/cabinet.api.Activity": "sample.CabinetGame", "id": name})
        return bench.cabinet("list", "--plugins", folder), f"game{count - 1}"

    def theirs(count):
        folder = write_plugins(bench.scratch / f"theirs{count}", count, "Pf4jGame", lambda name: {
            "META-INF/MANIFEST.MF": f"Manifest-Version: 1.0\nPlugin-Id: {name}\nPlugin-Version: 1.0.0\n",
            "META-INF/extensions.idx": "sample.Pf4jGame\n", "id": name})
        jars = [*bench.peer("pf4j"), *bench.peer("java-semver"), *bench.peer("slf4j")]
        return bench.java("Pf4jList", folder, jars=jars), f"game{count - 1}"

    programs = {
        "Bare JVM": (bench.java("Bare", "done"), "done"),
        "PF4J, 200 plugins": theirs(200),
        "Cabinet, 200 plugins": ours(200),
        "Cabinet, 1,000 plugins": ours(1000),
    }
    report("`list`", "ms", bench.interleave(programs, lambda program: bench.time(*program)))

    def first(program):
        shutil.rmtree(bench.scratch / "home/cache", ignore_errors=True)
        bench.run(bench.cabinet("list"))
        return bench.time(*program)

    new = {name: programs[name] for name in ("PF4J, 200 plugins", "Cabinet, 200 plugins")}
    report("`list`, with every jar new", "ms", bench.interleave(new, first, max(2, bench.rounds // 3)))


def scale(bench):
    def file(name, text):
        (bench.scratch / name).write_text(text)
        return name

    def walk(steps, undos=0):
        script = file(f"walk{steps}-{undos}", "left\nright\n" * (steps // 2) + "undo\n" * undos)
        return bench.cabinet("run", "sokoban", "--levels", room, "--script", script), str(steps - undos)

    def recording(steps):
        bench.run(walk(steps)[0] + ["--record", f"{steps}.replay"])
        return bench.cabinet("run", f"{steps}.replay"), str(steps)

    def collection(levels):
        name = file(f"levels{levels}", (ROOM + "\n") * levels)
        return bench.cabinet("run", "sokoban", "--levels", name, "--level", levels), str(levels)

    room = file("room", ROOM)
    for title, programs in {
        "A script": {"50,000 lines": walk(50_000), "500,000 lines": walk(500_000),
                     "and then 300 undos": walk(500_000, 300)},
        "Running a log again": {"50,000 steps": recording(50_000), "500,000 steps": recording(500_000)},
        "A collection": {"10,000 levels": collection(10_000), "100,000 levels": collection(100_000)},
    }.items():
        report(title, "ms", bench.interleave(programs, lambda it: bench.time(*it), max(2, bench.rounds // 5)))
