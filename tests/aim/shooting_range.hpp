#pragma once

#include <harrier/aim.hpp>
#include <harrier/marksman.hpp>

// Seeded trials that fly shots at runners, for the tests and for the table in docs/aiming.md.
namespace shooting_range {

enum class Runner { straight, circling, dodging, weaving };

struct Trials {
    Runner runner = Runner::straight;
    int count = 1000;
};

/// Each gives the share of shots that hit, from 0 to 1. A method is told the runner's true motion.
double unled_hit_rate(Trials trials);
double method_hit_rate(Trials trials, harrier::AimMethod method);
double homing_hit_rate(Trials trials, float turn_rate);
double marksman_hit_rate(Trials trials, harrier::MarksmanDef def);

}  // namespace shooting_range
