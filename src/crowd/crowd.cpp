#include "crowd/crowd.hpp"

#include <algorithm>

#include "core/runs.hpp"
#include "crowd/dash.hpp"
#include "crowd/kernels.hpp"
#include "crowd/manners.hpp"
#include "crowd/right_of_way.hpp"
#include "crowd/walls.hpp"

namespace harrier::detail {
namespace {

constexpr Index bodies_in_a_kernel_job = 64 * most_lanes;

void go_on_passing(const CrowdStep& step, Index slot) {
    Passing& passing = step.passing[slot];
    if (passing.kind == Passing::Kind::making_way && can_make_way(step.agents, slot)) {
        Vec2f& velocity = step.allowed[slot];
        velocity = passing.velocity;
        turn_along_wall(step, slot, 1 / step.seconds, velocity.x, velocity.y);
        // The game may not move it, so then it is still not to be shoved.
        const bool is_games = step.agents.shape[slot].moved_by == MovedBy::game;
        step.rank[slot] = is_games ? first_rank : std::max(step.rank[slot], first_rank);
    }
    passing.seconds -= static_cast<float>(step.seconds);
    if (passing.seconds <= 0) passing = {.veer = passing.veer};
}

}  // namespace

Crowd::Crowd(int vector_lanes) : kernels_(&choose_kernels(vector_lanes)), grid_(*kernels_) {}

Index Crowd::cruise(const Cruise& step, Index begin, Index end, Index* others) const {
    return kernels_->cruise(step, begin, end, others);
}

Index Crowd::stride(const Strides& step, Index begin, Index end, Index* others) const {
    return kernels_->stride(step, begin, end, others);
}

void Crowd::reserve(Index slots) {
    quiet_.reserve(slots);
    grid_.reserve(slots);
    decides_.reserve(slots);
}

SortedBodies Crowd::sort_all_but_quiet(BodyGrid::Input input, const Jobs& jobs) {
    input.left_out = quiet_.find(grid_, input, jobs);
    return grid_.sort(input, jobs);
}

const BodyGrid* Crowd::locate(const Agents& agents, const Jobs& jobs) {
    return grid_.sort({agents, agents.velocity, Lookout{}}, jobs).count > 0 ? &grid_ : nullptr;
}

void Crowd::anticipate(const CrowdStep& step) {
    if (static_cast<float>(step.seconds) <= 0) return;
    // Looking a number of radii ahead makes the swerve equally gentle at any speed.
    const Lookout lookout{.from = Avoidance::anticipate, .radii = 8, .seconds = 0.125f};
    const SortedBodies sorted = sort_all_but_quiet(
        {step.agents, step.agents.preferred, lookout, step.has_heights, step.has_tall_bodies}, step.jobs);
    step.jobs.split(sorted.count, bodies_in_a_kernel_job,
                    [&](Index begin, Index end) { kernels_->anticipate(sorted, step, begin, end); });
}

void Crowd::push(const CrowdStep& step) {
    const Agents& agents = step.agents;
    // The kernel writes only to the bodies that meet another.
    step.jobs.split(agents.slots(), 8 * bodies_in_a_kernel_job, [&](Index begin, Index end) {
        std::copy(agents.wanted.begin() + begin, agents.wanted.begin() + end, step.allowed.begin() + begin);
        std::fill(step.blocker.begin() + begin, step.blocker.begin() + end, none);
        for_each_run(step.rests, 0, begin, end, [&](Index slot, Index last) {
            const auto is_busy = [](const Passing& passing) {
                return passing.kind != Passing::Kind::nothing;
            };
            const Passing* const all = step.passing.data();
            while ((slot = static_cast<Index>(std::find_if(all + slot, all + last, is_busy) - all)) < last)
                go_on_passing(step, slot++);
        });
    });
    const Lookout lookout{.from = Avoidance::push, .radii = 1, .seconds = static_cast<float>(step.seconds)};
    if (lookout.seconds <= 0) return;
    const SortedBodies sorted = sort_all_but_quiet(
        {agents, agents.allowed, lookout, step.has_heights, step.has_tall_bodies}, step.jobs);
    step.jobs.split(sorted.count, bodies_in_a_kernel_job,
                    [&](Index begin, Index end) { kernels_->push(sorted, step, begin, end); });
    sweep_dashes({step, grid_});
    settle_right_of_way({step, grid_}, decides_);
}

}  // namespace harrier::detail
