#pragma once

#include <optional>
#include <vector>

#include "search/landmarks.hpp"

namespace harrier::detail {

/// The least that the way from each mark of a mesh to one goal can be. It keeps its memory between goals.
class LandmarkBound {
public:
    /// The mesh is the landmarks' own, or that one with more walls. The goal is on the lattice. Returns how
    /// many polygons it looked at.
    Index aim(const Landmarks& landmarks, const Mesh& mesh, Place goal);
    /// Makes it 0 everywhere.
    void clear() { landmarks_ = nullptr; }
    void reserve();

    [[nodiscard]] bool is_aimed() const { return landmarks_ != nullptr; }

    /// The mark may be `none`.
    double from(Index mark) {
        if (!is_aimed() || mark == none) return 0;
        return mended_ == nullptr ? from((*landmarks_)[mark]) : from_mended(mark);
    }

private:
    using Distances = Landmarks::Distances;

    /// A place's distances from the landmarks are between these.
    struct Bracket {
        Distances least{};
        Distances most{};
        Index polygons = 0;  ///< That it took to find.
    };
    struct Bracketer;

    /// A corner of a mended mesh. It follows from its tile and the mesh as built alone, so it outlasts edits
    /// elsewhere, and a search finds the same whether it was known or not.
    struct KnownCorner {
        std::uint64_t mesh = 0;  ///< The `patch_checksum` of the last that it was checked for.
        std::uint64_t name = 0;  ///< A checksum of its tile, and of its place in that.
        float error = 0;         ///< Of the distances.
        Distances distances{};
    };

    struct KnownCorners {
        MeshIdentity as_built;
        std::vector<KnownCorner> corners;
    };

    [[nodiscard]] double from(const Distances& distances) const {
        // In halves, so that compilers use vectors.
        constexpr std::size_t half = Landmarks::landmark_count / 2;
        const auto larger = [](float a, float b) { return a > b ? a : b; };
        const auto by = [&](std::size_t i) {
            return larger(distances[i] - goal_.most[i], goal_.least[i] - distances[i]);
        };
        std::array<float, half> bounds;
        for (std::size_t i = 0; i < half; ++i) bounds[i] = larger(by(i), by(i + half));
        return larger(larger(bounds[0], bounds[2]), larger(bounds[1], bounds[3])) - slack_;
    }

    double from_mended(Index mark);
    void get_to_know(const Corner& corner, KnownCorner& known);
    Bracket bracket(const Mesh& as_built, std::optional<Place> place, Index most_windows);

    const Landmarks* landmarks_ = nullptr;
    Bracket goal_{};
    double slack_ = 0;
    std::vector<Window> windows_;

    const Mesh* mended_ = nullptr;
    std::vector<KnownCorners> known_;  ///< For each living mesh as built.
    std::size_t known_in_use_ = 0;
};

}  // namespace harrier::detail
