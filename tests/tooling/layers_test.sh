#!/usr/bin/env bash
# Gives scripts/check-layers small trees of one include each.
set -euo pipefail
check=$(dirname "$0")/../../scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir -p "$tree"/src/{core,mesh,level,motion,orders,step,io,scene}

expect() {
    local wanted=$1 file=$2 header=$3 message verdict=allowed
    mkdir -p "$(dirname "$tree/$file")"
    echo "#include $header" >"$tree/$file"
    message=$("$check" "$tree" 2>&1) || verdict=refused
    rm "$tree/$file"
    if [[ $verdict != "$wanted" || ($verdict == refused && $message != "$file:"*) ]]; then
        echo "$header in $file was $verdict, and should be $wanted. $message" >&2
        exit 1
    fi
}

expect allowed src/mesh/mesh.cpp '"core/vec2.hpp"'
expect allowed src/level/level_shot.cpp '<harrier/aim.hpp>'
expect allowed src/io/tiled.cpp '<harrier/level.hpp>'
expect allowed src/io/tiled.cpp '<nlohmann/json.hpp>'
expect allowed apps/main.cpp '"scene/scene.hpp"'
expect refused src/core/trig.cpp '"mesh/mesh.hpp"'
expect refused src/core/trig.cpp '"../mesh/mesh.hpp"'
expect refused src/mesh/mesh.cpp '<harrier/aim.hpp>'
expect refused src/level/level_shot.cpp '"motion/shot_problem.hpp"'
expect refused src/step/step.cpp '<harrier/io.hpp>'
expect refused src/orders/flee.cpp '"mesh/mesh.hpp"'
expect refused src/io/tiled.cpp '"core/vec2.hpp"'
expect refused src/scene/run.cpp '"io/text.hpp"'
expect refused examples/game/game.cpp '"step/simulation.hpp"'
expect refused include/harrier/level.hpp '"mesh/mesh.hpp"'
expect refused include/harrier/level.hpp '<harrier/world.hpp>'
expect refused include/harrier/new.hpp '<vector>'
expect refused src/new/file.cpp '<vector>'
