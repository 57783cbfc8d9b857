#pragma once

#include "routing/course.hpp"
#include "search/weighed_search.hpp"

// One agent's bypass: reading it off a weighed search, and following it.
namespace harrier::detail {

/// The next stretch of a way that is longer than the shortest, but quicker. It counts only while
/// `Holdup::stops` is not 0.
struct Bypass {
    static constexpr Index most_stops = 3;

    std::array<Vec2f, most_stops> stops{};  ///< The last comes first.
    Index entrance = none;                  ///< The link's end that the last stop is at, if any.
    Vec2f shortest_aim{};                   ///< Where it would be heading otherwise.
};

void fields(auto& archive, Bypass& b) { archive(b.stops, b.entrance, b.shortest_aim); }

struct BypassRequest {
    const Navigator& navigator;
    Place from{};
    Vec2 shortest{};  ///< The direction of the shortest way.
    Vec2 onward{};    ///< The direction in which it is hindered.
    double radius = 0;
    double cell_width = 0;
    double span = 0;  ///< How much of the way it needs.
};

/// Pulls the start of a cheapest way into a few straight legs.
class BypassTracer {
public:
    BypassTracer(const BypassRequest& request, const WeighedSearch& search, Paths& paths)
        : request_(request), search_(search), paths_(paths), last_(request.from) {}

    /// Where the request's way starts, if the search got there.
    [[nodiscard]] std::optional<Descent> start();
    /// Whether that is some way back, as a body stands in its own cell.
    [[nodiscard]] bool steps_back() const { return last_ != request_.from; }

    /// Sets the stops and the entrance, and returns how many stops there are: 0 to keep to the shortest way.
    Index trace(Descent way, Bypass& bypass);
    [[nodiscard]] Work spent() const { return spent_; }

private:
    bool descend_one_leg(Descent& way, double longest);
    bool add_leg(const Descent& way);
    bool add_corners_before(Place end);
    bool add_stop(Vec2 point);

    const BypassRequest& request_;
    const WeighedSearch& search_;
    Paths& paths_;
    std::array<Vec2f, Bypass::most_stops> stops_{};
    Index stop_count_ = 0;
    Place last_;
    Index entrance_ = none;
    double walked_ = 0;
    Work spent_ = 0;
};

/// Turns a course along the shortest way toward a stop. The way's length, by which bodies rank, stays.
void aim_at_stop(const CourseContext& context, Vec2 stop);

/// Overrules a course that has just been set, for an agent that is on a bypass.
[[nodiscard]] std::optional<Passage> follow_bypass(const CourseContext& context, Holdup& holdup,
                                                   Bypass& bypass);

/// A bypass that is older than this may have been lost from sight.
inline constexpr float seconds_of_trust = 1.5f;

}  // namespace harrier::detail
