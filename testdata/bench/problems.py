#!/usr/bin/env python3
"""Times the real problems in every way of running them, and times their generators. Needs g++ and Java."""
import argparse
import filecmp
import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Command, run

RUNS = 11
PATIENCE = 2.0  # seconds after which a program is not run again
NOTHING = Path(os.devnull)


def build_ways(binary: Path, problem: str, work: Path) -> dict[str, Command]:
    subprocess.run([binary, "source", "-judge", problem, "-o", work / "file.go"], check=True)
    for name in "solution.cpp", "solution.py", "Main.java":
        subprocess.run([binary, "bundle", "-judge", problem, "-stdin", "-o", work / name], check=True)
    subprocess.run(["g++", "-O2", "-o", work / "solution", work / "solution.cpp"], check=True)
    subprocess.run(["javac", work / "Main.java"], check=True)
    return {
        "built in": [binary, "-judge", problem],
        "interpreted": [binary, "-judge", work / "file.go"],
        "C++": [work / "solution"],
        "Java": ["java", "-XX:+UseSerialGC", "-cp", work, "Main"],
        "Python": [sys.executable, work / "solution.py"],
    }


def least_times(ways: dict[str, Command], data: Path, work: Path) -> list[float]:
    """Runs the ways in turn, and exits if their outputs differ."""
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(RUNS):
        for name, command in ways.items():
            if sum(times[name]) < PATIENCE:
                times[name].append(run(command, data, work / f"{name}.out").cpu)
    for name in ways:
        if not filecmp.cmp(work / f"{name}.out", work / "built in.out", shallow=False):
            sys.exit(f"{name} differs from built in on {data.name}")
    return [min(each) for each in times.values()]


def report_solvers(ways: dict[str, Command], title: str, data: Path, work: Path) -> None:
    times = "".join(f"{seconds * 1e3:12.1f}" for seconds in least_times(ways, data, work))
    print(f"{title:28}{data.stat().st_size / 1e3:10.0f}{times}", end="")


def measure_generated(binary: Path, problem: str, work: Path) -> None:
    ways, data = build_ways(binary, problem, work), work / "max.in"
    made = run([binary, "gen", "-judge", problem, "-max", "-seed", "1"], NOTHING, data)
    report_solvers(ways, problem, data, work)
    command: Command = [binary, "stress", "-judge", problem, "-seed", "1", "-out", work, "--", *ways["built in"]]
    tested = run(command, NOTHING, work / "report")
    print(f"{made.wall:12.1f}{tested.wall:12.1f}{tested.mebibytes:12.0f}", flush=True)


def measure_given(binary: Path, problem: str, folder: Path, work: Path) -> None:
    for packed in sorted((folder / problem).glob("*.in.gz")):
        data = work / packed.stem
        with gzip.open(packed) as text, data.open("wb") as unpacked:
            shutil.copyfileobj(text, unpacked)
        report_solvers(build_ways(binary, problem, work), f"{problem}/{data.stem}", data, work)
        print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("problems", nargs="*", help="all, if none is named")
    parser.add_argument("--inputs", type=Path, metavar="DIR", help="take DIR/PROBLEM/*.in.gz in place of gen -max")
    args = parser.parse_args()
    binary = args.binary.resolve()
    listed = [line.split()[0] for line in subprocess.check_output([binary, "judges"], text=True).splitlines()]
    columns = ["built in ms", "interp. ms", "C++ ms", "Java ms", "Python ms"]
    if not args.inputs:
        columns += ["gen -max s", "stress s", "stress MiB"]
    print(f"{'problem':28}{'input kB':>10}" + "".join(f"{column:>12}" for column in columns))
    for problem in args.problems or [name for name in listed if name != "standard"]:
        with tempfile.TemporaryDirectory() as work:
            if args.inputs:
                measure_given(binary, problem, args.inputs, Path(work))
            else:
                measure_generated(binary, problem, Path(work))


if __name__ == "__main__":
    main()
