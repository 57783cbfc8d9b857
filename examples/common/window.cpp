#include "common/window.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace example {

namespace {

constexpr int width = 1152;

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

float pixels_per_unit(const Show& show) { return width / show.size.x; }
int height(const Show& show) { return static_cast<int>(show.size.y * pixels_per_unit(show)); }

int fail() {
    std::fprintf(stderr, "%s\n", SDL_GetError());
    return 1;
}

void draw(const Show& show, SDL_Renderer* renderer) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    Canvas canvas(renderer, pixels_per_unit(show));
    show.draw(canvas);
    SDL_RenderPresent(renderer);
}

Vec3 held_direction() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](SDL_Scancode arrow, SDL_Scancode letter) { return keys[arrow] | keys[letter]; };
    const Vec3 sum{held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
                   held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
    return sum / std::max(length(sum), 1.f);
}

/// False once the player quits.
bool read_input(const Show& show, Input& input) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return false;
        if (key == SDLK_r) show.restart();
        if (event.type == SDL_MOUSEBUTTONDOWN)
            input.click = Vec3{event.button.x, event.button.y} / pixels_per_unit(show);
    }
    input.move = held_direction();
    return true;
}

int play_in_window(const Show& show) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail();
    std::atexit(SDL_Quit);
    const Owned<SDL_Window> window(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                                    height(show), SDL_WINDOW_RESIZABLE),
                                   SDL_DestroyWindow);
    if (!window) return fail();
    const Owned<SDL_Renderer> renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                                       SDL_DestroyRenderer);
    if (!renderer) return fail();
    SDL_RenderSetLogicalSize(renderer.get(), width, height(show));

    Input input;
    float unplayed = 0;  // Seconds. After a long stall the game skips, and does not race to catch up.
    for (Uint64 before = SDL_GetTicks64(); read_input(show, input); SDL_Delay(1)) {
        const Uint64 now = SDL_GetTicks64();
        unplayed = std::min(unplayed + static_cast<float>(now - before) / 1000, 0.25f);
        before = now;
        while (unplayed >= tick_seconds) {
            show.update(input);
            input.click.reset();
            unplayed -= tick_seconds;
        }
        SDL_SetWindowTitle(window.get(), show.title().c_str());
        draw(show, renderer.get());
    }
    return 0;
}

int save_screenshot(const Show& show, const char* path, long seconds) {
    for (long tick = 0; tick < std::lround(static_cast<float>(seconds) / tick_seconds); ++tick)
        show.update({});
    const Owned<SDL_Surface> picture(
        SDL_CreateRGBSurfaceWithFormat(0, width, height(show), 32, SDL_PIXELFORMAT_RGB888), SDL_FreeSurface);
    const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(picture.get()), SDL_DestroyRenderer);
    if (!renderer) return fail();
    draw(show, renderer.get());
    std::puts(show.title().c_str());
    return SDL_SaveBMP(picture.get(), path) == 0 ? 0 : fail();
}

}  // namespace

int play(int argc, char** argv, const Show& show) {
    SDL_SetMainReady();
    if (argc == 1) return play_in_window(show);
    if (argc == 4 && std::string(argv[1]) == "--screenshot") {
        char* end = nullptr;
        const long seconds = std::strtol(argv[3], &end, 10);
        if (end != argv[3] && *end == '\0' && seconds >= 0 && seconds <= 3600)
            return save_screenshot(show, argv[2], seconds);
    }
    std::fprintf(stderr, "Usage: %s [--screenshot FILE.bmp SECONDS], with 0 to 3600 whole seconds\n",
                 argv[0]);
    return 2;
}

}  // namespace example
