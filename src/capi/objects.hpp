// Made by scripts/generate-bindings from the C++ headers. Do not edit.
// clang-format off
#pragma once

#include <harrier/harrier.h>
#include <harrier/harrier.hpp>

// What the C API's pointers lead to.
struct hr_level { harrier::Level value; };
struct hr_marksman { harrier::Marksman value; };
struct hr_trail { harrier::Trail value; };
struct hr_waypoint_graph { harrier::WaypointGraph value; };
struct hr_graph_follower { harrier::GraphFollower value; };
struct hr_world { harrier::World value; };
