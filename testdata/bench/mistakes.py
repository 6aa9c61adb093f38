"""Gives each mistake of mistakes.json to stress, and prints the end of the report for a person to judge.

    python3 testdata/bench/mistakes.py TETRISIM [-lang cpp|py|java] [-seed N] [WORD...]

A mistake is planted in a problem's file, which is then translated. Words pick the mistakes by their problem or description.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def report_on(tetrisim: Path, row: dict[str, str], ending: str, seed: str) -> tuple[str, float]:
    """Returns the report, and the seconds that it took."""
    text = output_of(tetrisim, "source", "-judge", row["problem"])
    if row["right"] not in text:
        raise SystemExit(f"{row['problem']} has no {row['right']!r}")
    with tempfile.TemporaryDirectory() as folder:
        wrong, program = Path(folder, "wrong.go"), Path(folder, "Main." + ending)
        wrong.write_text(text.replace(row["right"], row["wrong"], 1))
        output_of(tetrisim, "bundle", "-judge", wrong, "-o", program)
        command = [str(tetrisim), "stress", "-judge", row["problem"], "-seed", seed, "--", program.name]
        start = time.monotonic()
        report = subprocess.run(command, capture_output=True, text=True, cwd=folder, check=False).stdout
        return report, time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("tetrisim", type=Path)
    parser.add_argument("-lang", default="cpp", choices=["cpp", "py", "java"])
    parser.add_argument("-seed", default="100")
    parser.add_argument("-whole", action="store_true", help="print the whole report")
    parser.add_argument("words", nargs="*")
    args = parser.parse_intermixed_args()
    for row in json.loads(Path(__file__).with_suffix(".json").read_text()):
        title = f"{row['problem']}: {row['mistake']}"
        if args.words and not any(word in title for word in args.words):
            continue
        report, seconds = report_on(args.tetrisim.resolve(), row, args.lang, args.seed)
        print(f"== {title} ({len(report.splitlines())} lines, {seconds:.1f} s)")
        print(report if args.whole else report.split("\n\n")[-1], end="", flush=True)


if __name__ == "__main__":
    main()
