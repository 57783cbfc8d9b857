#include <harrier/version.hpp>

namespace harrier {

const char* version() { return HARRIER_VERSION; }

}  // namespace harrier
