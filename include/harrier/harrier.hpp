#pragma once

// The whole runtime. The level readers are apart, in <harrier/io.hpp>.
#include <harrier/level.hpp>
#include <harrier/version.hpp>
#include <harrier/world.hpp>
