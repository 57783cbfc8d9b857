#include <harrier/orders.hpp>

namespace harrier {

bool operator==(const Moods& a, const Moods& b) {
    return a.target == b.target && a.hysteresis == b.hysteresis && a.bands == b.bands;
}

}  // namespace harrier
