#!/usr/bin/env bash
# Runs a test under Wine. Its output goes through a file, because Wine's own processes may outlive the test, and CTest
# would wait for them to close a pipe.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
/usr/lib/wine/wine64 "$@" >"$output" 2>&1
