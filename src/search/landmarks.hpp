#pragma once

#include <array>
#include <vector>

#include "search/sweep.hpp"

namespace harrier::detail {

/// How far every mark of a mesh is from a few far-flung ones. No way between two places is shorter than the
/// difference of their distances from a landmark (Goldberg and Harrelson, SODA 2005).
class Landmarks {
public:
    static constexpr std::size_t landmark_count = 8;
    using Distances = std::array<float, landmark_count>;

    /// Lays none where they would say little more than straight lines do.
    explicit Landmarks(const Mesh& mesh);

    [[nodiscard]] bool empty() const { return distances_.empty(); }
    [[nodiscard]] const Distances& operator[](Index mark) const { return distances_[mark]; }
    /// More than rounding can have added to a difference.
    [[nodiscard]] double error() const { return error_; }

private:
    std::vector<Distances> distances_;
    double error_ = 0;
};

}  // namespace harrier::detail
