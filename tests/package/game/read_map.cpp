#include <harrier/io.hpp>

int main() {
    const auto map = harrier::io::read_level("type octile\nheight 1\nwidth 3\nmap\n.@.\n", "two-rooms.map");
    return map && map.level.region_count() == 2 ? 0 : 1;
}
