#!/usr/bin/env bash
# Runs a command that prints the hashes, from the project's root, and compares them with hashes.txt.
set -euo pipefail
cd "$(dirname "$0")/../.."

"$@" | diff --strip-trailing-cr tests/golden/hashes.txt - && exit
echo "These hashes are not the golden ones: $*" >&2
echo "If behavior was meant to change, run scripts/update-hashes." >&2
exit 1
