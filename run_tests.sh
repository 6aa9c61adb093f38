#!/bin/sh
# Runs every test. It needs only Go, and passes its arguments on to go test.
# C++, Python and Java are tested where their tools are installed.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go build -o "$work/" .
for problem in $("$work/tetrisim" judges | cut -d ' ' -f 1); do
	if ! "$work/tetrisim" check -exact -judge "$problem" -timeout 20s "testdata/$problem" >"$work/report"; then
		cat "$work/report"
		exit 1
	fi
	echo "$problem: $(tail -n 1 "$work/report")"
done

for tool in g++ python3 javac; do
	command -v "$tool" >/dev/null || echo "$tool is not installed: skipping the translations that need it"
done

# The end-to-end tests build the binary, which the test cache does not see.
go test -count=1 "$@" ./...
