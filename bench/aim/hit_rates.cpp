// Prints the table of hit rates in docs/aiming.md.
#include <cstdio>
#include <string>

#include "aim/shooting_range.hpp"

using namespace harrier;
using namespace shooting_range;

namespace {

template <class HitRate, class... Settings>
void print_row(const std::string& name, HitRate hit_rate, Settings... settings) {
    std::printf("| %s |", name.c_str());
    for (const Runner runner : {Runner::straight, Runner::circling, Runner::dodging, Runner::weaving}) {
        std::printf(" %.0f%% |", 100 * hit_rate({.runner = runner, .count = 10000}, settings...));
    }
    std::puts("");
}

}  // namespace

int main() {
    std::puts("| Shooter | Straight | Circling | Dodging | Weaving |\n|---|---|---|---|---|");
    print_row("No lead", unled_hit_rate);
    print_row("`add_velocity`", method_hit_rate, AimMethod::add_velocity);
    print_row("`iterative`", method_hit_rate, AimMethod::iterative);
    print_row("`exact`", method_hit_rate, AimMethod::exact);
    print_row("`exact`, then homing at 2 radians a second", homing_hit_rate, 2.f);
    for (const std::string skill : {"0", "0.25", "0.5", "0.75", "1"}) {
        print_row("Marksman, skill " + skill, marksman_hit_rate, MarksmanDef{.skill = std::stof(skill)});
    }
    print_row("Marksman, skill 1, `spread` 0", marksman_hit_rate, MarksmanDef{.skill = 1, .spread = 0});
}
