#!/bin/sh
# Times the binary and its bundle against the C++ baselines, then runs the Go benchmarks.
# It needs Go, g++ and Python 3, and exits with 1 if an output differs or a target is missed.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go build -o "$work/binary" .
"$work/binary" bundle >"$work/bundle.go"
go build -o "$work/bundle" "$work/bundle.go"

status=0
for solver in binary bundle; do
	echo "== $solver"
	python3 testdata/bench/compare.py "$work/$solver" || status=1
done
go test -run '^$' -bench . ./sim/judge
exit $status
