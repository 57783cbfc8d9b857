#!/usr/bin/env bash
# Builds and runs a small game outside the checkout, in one of the ways that docs/installing.md describes.
# Usage: use_test.sh (installed BUILD | archive BUILD | subdirectory | fetched)
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/tests/package/game" "$work/game"

configure() { cmake -S "$work/game" -B "$work/$1" --log-level=WARNING "${@:2}"; }

use_prefix() {
    local prefix=$1 flags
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
    mv "$work/first" "$work/moved"
    use_prefix "$work/moved"
    ;;
archive)
    cpack --config "$2/CPackConfig.cmake" -G TGZ -B "$work/packed"
    mkdir "$work/unpacked"
    tar -xf "$work"/packed/*.tar.gz -C "$work/unpacked" --strip-components=1
    use_prefix "$work/unpacked"
    ;;
subdirectory) configure added "-DHARRIER_CHECKOUT=$root" ;;
fetched)
    configure fetched "-DHARRIER_URL=file://$root" "-DHARRIER_TAG=$(git -C "$root" rev-parse HEAD)"
    cmake --build "$work/fetched" --parallel "$(nproc)"
    "$work/fetched/chase"
    ;;
*) exit 2 ;;
esac
