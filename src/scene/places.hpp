#pragma once

#include "text/json.hpp"

#include <harrier/io.hpp>

namespace harrier::scene {

/// Reads a scene's places, which are written as numbers or as the names of the level's markers.
class Places {
public:
    Up up = Up::z;
    std::vector<io::Marker> markers{};
    std::optional<Bounds> extent{};  ///< Round every place read so far.

    Vec3 point(const Json& json);
    /// One point, or all the markers of a name.
    std::vector<Vec3> spots(const Json& json);
    /// A list of points, the points of one marked path or area, or all the markers of a name.
    std::vector<Vec3> points(const Json& json, std::size_t fewest);
    /// `[x0, y0, x1, y1]`, or the box round a marker. The ground is in x and y.
    Bounds box(const Json& json);

private:
    [[nodiscard]] std::vector<const io::Marker*> markers_named(const Json& name) const;
    [[nodiscard]] const io::Marker& marker_named(const Json& name) const;
};

}  // namespace harrier::scene
