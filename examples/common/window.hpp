#pragma once

#include <functional>
#include <string>

#include "common/canvas.hpp"
#include "common/input.hpp"

namespace example {

struct Show {
    Vec3 size{};  ///< Of the level, which starts at the origin.
    std::function<void(const Input&)> update{};
    std::function<void(Canvas&)> draw{};
    std::function<std::string()> title{};
    std::function<void()> restart{};
};

/// Plays in a window, with the arrow keys or WASD and the mouse; R restarts and Escape quits. Given
/// `--screenshot FILE.bmp SECONDS`, it opens no window, and saves what an idle player sees after that long.
int play(int argc, char** argv, const Show& show);

/// Plays any game that has `size`, `update` and `title`.
template <class Game>
int play(int argc, char** argv, void (*draw)(const Game&, Canvas&)) {
    Game game;
    return play(argc, argv,
                Show{.size = Game::size,
                     .update = [&](const Input& input) { game.update(input); },
                     .draw = [&](Canvas& canvas) { draw(game, canvas); },
                     .title = [&] { return game.title(); },
                     .restart = [&] { game = Game(); }});
}

}  // namespace example
