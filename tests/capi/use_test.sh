#!/usr/bin/env bash
# Builds and runs the C games of docs/c-api.md outside the checkout, in a project that knows only C.
# Usage: use_test.sh (installed BUILD | archive BUILD | fetched)
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/tests/capi/game" "$work/game"
awk -v folder="$work/game" '/^```$/ { file = "" } file { print >file } /^```c$/ { file = folder "/game_" ++n ".c" }' \
    "$root/docs/c-api.md"

build_and_run() {
    cmake -S "$work/game" -B "$work/build" --log-level=WARNING "$@"
    cmake --build "$work/build" --parallel "$(nproc)"
    for game in "$work"/build/game_*; do "$game"; done
}

use_prefix() {
    local flags
    build_and_run "-DCMAKE_PREFIX_PATH=$work/prefix"

    PKG_CONFIG_PATH=$(find "$work/prefix" -name pkgconfig)
    export PKG_CONFIG_PATH
    read -ra flags <<<"$(pkg-config --cflags --libs harrier)"
    "${CC:-cc}" -std=c99 -Wall -Wextra -Wpedantic -Wpadded -Wstrict-prototypes -Werror "$work/game/game_1.c" \
        "${flags[@]}" -o "$work/chase"
    LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. "$work/chase"
}

case $1 in
installed)
    cmake --install "$2" --prefix "$work/prefix" >/dev/null
    use_prefix
    ;;
archive)
    cpack --config "$2/CPackConfig.cmake" -G TGZ -B "$work/packed"
    mkdir "$work/prefix"
    tar -xf "$work"/packed/*.tar.gz -C "$work/prefix" --strip-components=1
    use_prefix
    ;;
fetched) build_and_run "-DHARRIER_URL=file://$root" "-DHARRIER_TAG=$(git -C "$root" rev-parse HEAD)" ;;
*) exit 2 ;;
esac
