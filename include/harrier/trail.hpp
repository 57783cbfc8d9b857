#pragma once

#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

#include <vector>

namespace harrier {

struct TrailDef {
    int capacity = 32;  ///< How many points it keeps, from 1 to 1,048,576.
    float spacing = 0;  ///< The distance between them. 0 keeps every position as it is given.
};

/// Where a body has been, for tails and snakes. It is a plain value, and allocates only when it is made.
class Trail {
public:
    /// A trail with the default settings.
    Trail();

    /// Fails with `invalid_number`, `too_large` or `invalid_distance`, and then so do the calls on the value.
    [[nodiscard]] static Result<Trail> make(const TrailDef& def);

    /// Tells it where the body is now. With a spacing, it lays points along the line from the last position,
    /// however long or short that is. Fails with `invalid_position`.
    Status add(Vec3 position);

    /// Forgets everything, as after a teleport.
    void clear();

    [[nodiscard]] int size() const { return size_; }

    /// Point 0 is the newest. Fails with `invalid_number` unless the index is under `size()`.
    [[nodiscard]] Result<Vec3> point(int index) const;

    /// The point at a distance behind the body, measured along the trail, or its end if it is shorter. It
    /// glides as the body moves. Fails with `no_points` or `invalid_distance`.
    [[nodiscard]] Result<Vec3> behind(float distance) const;

private:
    void lay(Vec3 position);
    void lay_toward(Vec3 position);
    [[nodiscard]] Vec3 at(int index) const;

    std::vector<Vec3> ring_;
    int newest_ = 0;
    int size_ = 0;
    float spacing_ = 0;
    Vec3 head_{};
    Status failure_ = Status::ok;
};

}  // namespace harrier
