#!/usr/bin/env bash
# Fails if a C function or struct is not as harrier.abi has it. New functions are allowed.
# Usage: tests/promises/abi.sh [--write]  With --write, it records the present ones in that file instead.
set -euo pipefail
cd "$(dirname "$0")/../.."
baseline=tests/promises/harrier.abi
folder=build-release/abi
[[ $(uname -m) == x86_64 ]] || { echo "$baseline describes x86-64 only." >&2 && exit 1; }
mkdir -p $folder

# The C API alone has all that is compared, so the runtime under it is left unlinked.
echo '{ global: hr_*; local: *; };' >$folder/exports
g++ -std=c++20 -g -fPIC -shared -Iinclude -Isrc "-ffile-prefix-map=$PWD=." -Wl,--version-script=$folder/exports \
    src/capi/*.cpp -o $folder/libharrier.so
abidw --header-file include/harrier/harrier.h --drop-private-types --exported-interfaces-only --drop-undefined-syms \
    --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-parameter-names \
    --out-file $folder/harrier.abi $folder/libharrier.so

if [[ ${1:-} == --write ]]; then
    cp $folder/harrier.abi $baseline
else
    abidiff --no-default-suppression --no-added-syms --harmless --leaf-changes-only $baseline $folder/harrier.abi
fi
