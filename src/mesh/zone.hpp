#pragma once

#include <harrier/level.hpp>

#include <memory>
#include <vector>

#include "geometry/surface.hpp"
#include "mesh/link_changes.hpp"
#include "mesh/zone_tree.hpp"

namespace harrier::detail {

/// Whom an outline stops.
struct Barrier {
    Blocks blocks = Blocks::everything;
    std::uint32_t open_to = 0;
    bool is_breakable = false;
    bool is_low = false;  ///< Sight and shots can pass over it.

    [[nodiscard]] bool applies_to(const MeshKey& key) const {
        return (static_cast<unsigned>(blocks) & static_cast<unsigned>(key.purpose)) != 0 &&
               (open_to & key.profile) == 0 && !(is_breakable && key.breakables == Breakables::gone);
    }
    /// Whether it is a wall of the key's mesh.
    [[nodiscard]] bool stops(const MeshKey& key) const {
        return applies_to(key) && (!is_low || key.purpose == Blocks::walking);
    }
    friend constexpr auto operator<=>(const Barrier&, const Barrier&) = default;
};

/// An area, on the lattice.
struct Zone {
    Ring ring;
    std::vector<Index> sheets;  ///< Those that it lies on, sorted.
    Barrier barrier;
    float speed_factor = 1;
    std::uint64_t checksum = 0;  ///< Of the area, to know it again.
    float cost = 1;
    int kind = 0;
    float breach = 0;
    double mean_height = 0;  ///< Of its outline.
    std::uint64_t outline_checksum = 0;
    float height = unlimited;  ///< Above its floor, which in a flat level is at `mean_height`.
    bool is_fence = false;
    std::vector<SheetRing> spared{};     ///< The parts of those sheets that it only hangs over or under.
    std::shared_ptr<const Area> area{};  ///< If it is laid over the level.

    [[nodiscard]] bool lies_on(Index sheet) const;
    [[nodiscard]] bool covers(Vec2 point, Index sheet) const;
    [[nodiscard]] bool has_price() const { return speed_factor != 1 || cost != 1 || kind != 0; }
};

/// Zones that can be found by where they are. Their order has no meaning. A copy is cheap, and so is a
/// change.
class Zones {
public:
    using Shared = ZoneTree::Shared;

    Zones() = default;
    explicit Zones(std::vector<Shared> zones);

    /// One that was added twice must be removed twice.
    void add(const Shared& zone);
    void remove(const Shared& zone, Index copies = 1);

    /// Those that a world lays over a level come with its links, which count as barriers do.
    void set_links(const LinkChanges& links);
    [[nodiscard]] const LinkChanges& links() const;
    [[nodiscard]] std::uint64_t link_checksum() const { return link_checksum_; }

    [[nodiscard]] const ZoneTree& tree() const { return tree_; }

    /// Between a set and a changed copy of it, this takes time in step with the changes.
    [[nodiscard]] std::vector<Shared> missing_from(const Zones& other) const;

    /// Whether each zone stops both keys or neither.
    [[nodiscard]] bool treat_alike(const MeshKey& a, const MeshKey& b) const;

    [[nodiscard]] bool empty() const { return tree_.empty(); }
    [[nodiscard]] bool any_is_low() const { return low_ > 0; }
    [[nodiscard]] bool scale_speed() const { return scaling_speed_ > 0; }

    /// Whether the cost of any does not just make up for its speed factor.
    [[nodiscard]] bool bend_ways() const { return bending_ways_ > 0; }
    /// Of those that have a price, of those that block anything, and of those that stop a key.
    [[nodiscard]] std::uint64_t price_checksum() const { return price_checksum_; }
    [[nodiscard]] std::uint64_t barrier_checksum() const { return barrier_checksum_ + link_checksum_; }
    [[nodiscard]] std::uint64_t wall_checksum(const MeshKey& key) const;

    template <class Visit>
    void for_each_touching(const Box2& box, const Visit& visit) const {
        tree_.for_each_passing([&](const Box2& other) { return box.touches(other); },
                               [&](const Shared& zone) { visit(*zone); });
    }

    /// Visits at least those that a line touches.
    template <class Visit>
    void for_each_along(Vec2 from, Vec2 to, const Visit& visit) const {
        const Vec2 along = to - from;
        const auto is_near = [&, whole = box_of(from, to)](const Box2& box) {
            const double width = absolute(along.x) * box.size().y + absolute(along.y) * box.size().x;
            return whole.touches(box) && absolute(cross(along, box.center() - from)) <= width;
        };
        tree_.for_each_passing(is_near, [&](const Shared& zone) { visit(*zone); });
    }

private:
    /// The zones that have one barrier.
    struct Kind {
        Barrier barrier;
        Index zones = 0;
        std::uint64_t checksum = 0;
    };

    void count_in(const Zone& zone, Index change);

    ZoneTree tree_;
    std::vector<Kind> kinds_;  ///< Sorted.
    std::shared_ptr<const LinkChanges> links_;
    std::uint64_t link_checksum_ = 0;
    Index low_ = 0;
    Index scaling_speed_ = 0;
    Index bending_ways_ = 0;
    std::uint64_t price_checksum_ = 0;
    std::uint64_t barrier_checksum_ = 0;
};

}  // namespace harrier::detail
