#include "crowd/crowd.hpp"

#include <algorithm>

#include "crowd/kernels.hpp"

namespace harrier::detail {
namespace {

constexpr Index bodies_in_a_kernel_job = 64 * most_lanes;

}  // namespace

Crowd::Crowd(int vector_lanes) : kernels_(&choose_kernels(vector_lanes)) {}

void Crowd::reserve(Index slots) { grid_.reserve(slots); }

void Crowd::anticipate(const CrowdStep& step) {
    if (static_cast<float>(step.seconds) <= 0) return;
    // Looking a number of radii ahead makes the swerve equally gentle at any speed.
    const Lookout lookout{.from = Avoidance::anticipate, .radii = 8, .seconds = 0.125f};
    const SortedBodies sorted =
        grid_.sort({step.bodies, step.bodies.preferred, lookout, step.has_heights}, step.jobs);
    step.jobs.split(sorted.count, bodies_in_a_kernel_job,
                    [&](Index begin, Index end) { kernels_->anticipate(sorted, step, begin, end); });
}

void Crowd::push(const CrowdStep& step) {
    const Bodies& bodies = step.bodies;
    const Lookout lookout{.from = Avoidance::push, .radii = 1, .seconds = static_cast<float>(step.seconds)};
    const SortedBodies sorted = grid_.sort({bodies, bodies.wanted, lookout, step.has_heights}, step.jobs);
    // The kernel writes only to the bodies that meet another.
    step.jobs.split(bodies.slots(), 8 * bodies_in_a_kernel_job, [&](Index begin, Index end) {
        std::copy(bodies.wanted.begin() + begin, bodies.wanted.begin() + end, step.allowed.begin() + begin);
        std::fill(step.blocker.begin() + begin, step.blocker.begin() + end, none);
    });
    if (lookout.seconds <= 0) return;
    step.jobs.split(sorted.count, bodies_in_a_kernel_job,
                    [&](Index begin, Index end) { kernels_->push(sorted, step, begin, end); });
}

}  // namespace harrier::detail
