#pragma once

// The whole runtime. The level readers are apart, in <harrier/io.hpp>.
#include <harrier/aim.hpp>
#include <harrier/custom.hpp>
#include <harrier/homing.hpp>
#include <harrier/hysteresis.hpp>
#include <harrier/level.hpp>
#include <harrier/line_of_fire.hpp>
#include <harrier/marksman.hpp>
#include <harrier/steering.hpp>
#include <harrier/trail.hpp>
#include <harrier/turret.hpp>
#include <harrier/version.hpp>
#include <harrier/waypoint_graph.hpp>
#include <harrier/world.hpp>
