#!/usr/bin/env bash
# Builds and runs small games outside the checkout, in one of the ways that docs/installing.md describes: that page's own,
# by its own commands, and a stricter one. The last two ways build the last commit afresh, and are slow.
# Usage: use_test.sh (installed BUILD | archive BUILD | subdirectory | fetched | cloned)
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/tests/package/game" "$work/game"
prefix=$work/harrier # The manual's ~/harrier.

# Usage: block KIND NUMBER
block() { "$root/tests/docs/pages.py" docs/installing.md "$@"; }

# Usage: run_block NUMBER FOLDER
run_block() {
    local commands
    commands=$(block sh "$1")
    (cd "$2" && HOME=$work bash -euc "$commands")
}

mkdir "$work/manual"
block cpp 1 >"$work/manual/game.cpp"

build_manual_game() {
    cmake -S "$work/manual" -B "$work/manual/build" --log-level=WARNING "$@"
    cmake --build "$work/manual/build" --parallel "$(nproc)"
    "$work/manual/build/game"
}

configure() { cmake -S "$work/game" -B "$work/$1" --log-level=WARNING "${@:2}"; }

use_prefix() {
    block cmake 2 >"$work/manual/CMakeLists.txt"
    build_manual_game "-DCMAKE_PREFIX_PATH=$prefix"
    [[ -e $prefix/lib ]] || ln -s lib64 "$prefix/lib"
    run_block 2 "$work/manual"
    LD_LIBRARY_PATH=$prefix/lib "$work/manual/game"

    local flags
    configure found "-DCMAKE_PREFIX_PATH=$prefix" -DWITH_READERS=ON
    cmake --build "$work/found"
    "$work/found/chase"
    "$work/found/read_map"

    # With no other library in sight, the runtime is still found, and the readers are refused by name.
    local bare=("-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_FIND_ROOT_PATH=/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY)
    configure bare "${bare[@]}"
    if [[ -n $(find "$prefix" -name libharrier_io.a) ]]; then
        (configure bare "${bare[@]}" -DWITH_READERS=ON 2>&1 || true) | grep 'There is no harrier::io'
    fi

    PKG_CONFIG_PATH=$(find "$prefix" -name pkgconfig)
    export PKG_CONFIG_PATH
    read -ra flags <<<"$(pkg-config --cflags --libs harrier-io)"
    "${CXX:-c++}" -std=c++20 "$work/game/read_map.cpp" "${flags[@]}" -o "$work/read_map"
    LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. "$work/read_map"

    cd "$work"
    "$prefix/bin/harrier" run "$prefix/share/harrier/scenes/horde.json" --seconds 0.5
}

case $1 in
installed)
    cmake --install "$2" --prefix "$work/first" >/dev/null
    mv "$work/first" "$prefix"
    use_prefix
    ;;
archive)
    cpack --config "$2/CPackConfig.cmake" -G TGZ -B "$work/packed"
    mkdir "$prefix"
    tar -xf "$work"/packed/*.tar.gz -C "$prefix" --strip-components=1
    use_prefix
    ;;
subdirectory) configure added "-DHARRIER_CHECKOUT=$root" ;;
fetched)
    block cmake 1 | sed "s|<where[^>]*>|file://$root|; s|<a commit>|$(git -C "$root" rev-parse HEAD)|" \
        >"$work/manual/CMakeLists.txt"
    echo "add_subdirectory(../game strict)" >>"$work/manual/CMakeLists.txt"
    build_manual_game
    "$work/manual/build/strict/chase"
    ;;
cloned)
    git clone --quiet "$root" "$work/clone"
    run_block 1 "$work/clone"
    use_prefix
    ;;
*) exit 2 ;;
esac
