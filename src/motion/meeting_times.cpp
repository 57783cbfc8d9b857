#include "motion/meeting_times.hpp"

namespace harrier::detail {
namespace {

constexpr double no_time = -1;

/// From far off, each of Newton's rounds gains at least a quarter of the way. This spans every float.
constexpr int most_refinements = 500;

/// A step of this share of the time is below what a float shows, and the next would be its square.
constexpr double settled_step = 1e-8;

/// Keeps a root that lies right at the bound on time inside it.
constexpr double bound_slack = 1.001;

/// After this the curve has carried the target out of the sphere for good.
double last_chance(const Closing& closing) {
    const double curve = length(closing.curve);
    const double speed = length(closing.velocity) + closing.speed;
    const double gap = length(closing.offset) + closing.radius;
    return bound_slack * (speed + std::sqrt(square(speed) + 4 * curve * gap)) / (2 * curve);
}

}  // namespace

MeetingTimes::MeetingTimes(const Closing& closing, double duration, Arc arc)
    : terms_{length_squared(closing.offset) - square(closing.radius),
             2 * (dot(closing.offset, closing.velocity) - closing.radius * closing.speed),
             length_squared(closing.velocity) - square(closing.speed) +
                 2 * dot(closing.offset, closing.curve),
             2 * dot(closing.velocity, closing.curve), length_squared(closing.curve)},
      radius_(closing.radius),
      speed_(closing.speed),
      backward_(arc == Arc::high) {
    if (terms_[4] == 0) {
        solve_quadratic(duration);
    } else {
        split_at_inflections(min_of(duration, last_chance(closing)));
    }
}

double MeetingTimes::next() {
    while (tried_ < tries_) {
        const int index = backward_ ? tries_ - 1 - tried_ : tried_;
        ++tried_;
        if (terms_[4] == 0) return times_[index];
        // Each section is searched from its start, then from its end.
        const double time = root_from(times_[(index + 1) / 2], times_[index / 2 + 1 - index % 2]);
        if (time >= 0) return time;
    }
    return no_time;
}

void MeetingTimes::solve_quadratic(double duration) {
    const auto keep = [&](double time) {
        if (time >= 0 && time <= duration) times_[tries_++] = time;
    };
    const double a = terms_[2];
    const double b = terms_[1] / 2;
    const double c = terms_[0];
    const double discriminant = b * b - a * c;
    if (touches(0)) keep(0);  // Rounding may put a hit on the corner of a route outside both of its legs.
    if (discriminant < 0) {
        if (touches(-b / a)) keep(-b / a);
        return;
    }
    // The roots as c / q and q / a, with no subtraction of like numbers. At equal speeds the second is gone.
    const double q = b < 0 ? std::sqrt(discriminant) - b : -std::sqrt(discriminant) - b;
    const bool equal_speeds = absolute(a) <= float_slack * square(speed_);
    const double first = q == 0 || (equal_speeds && b == 0) ? no_time : c / q;
    const double second = equal_speeds ? no_time : q / a;
    keep(min_of(first, second));
    keep(max_of(first, second));
}

void MeetingTimes::split_at_inflections(double duration) {
    int last = 0;
    const double a = 6 * terms_[4];
    const double b = 1.5 * terms_[3];
    const double discriminant = b * b - a * terms_[2];
    if (discriminant > 0) {
        const double q = b < 0 ? std::sqrt(discriminant) - b : -std::sqrt(discriminant) - b;
        const double first = terms_[2] / q;
        const double second = q / a;
        for (const double time : {min_of(first, second), max_of(first, second)}) {
            if (time > 0 && time < duration) times_[++last] = time;
        }
    }
    times_[++last] = duration;
    tries_ = 2 * last;
}

// Between inflections the quartic bends one way. From an end where it bends away from zero, Newton's method
// never overshoots: it reaches the nearest root, or shows that there is none by turning round or leaving.
double MeetingTimes::root_from(double start, double end) const {
    const double middle = (start + end) / 2;
    const double side = (6 * terms_[4] * middle + 3 * terms_[3]) * middle + terms_[2] < 0 ? -1 : 1;
    const double onward = end < start ? -1 : 1;
    double time = start;
    double value = value_at(time);
    for (int round = 0; round < most_refinements && value * side > 0; ++round) {
        const double slope = slope_at(time);
        if (slope * side * onward >= 0) break;
        const double step = value / slope;
        const double guess = time - step;
        if ((end - guess) * onward < 0) break;
        if (absolute(step) <= settled_step * guess) return guess;
        const double guess_value = value_at(guess);
        if (guess_value * side >= value * side) break;  // It has stepped over the closest approach.
        time = guess;
        value = guess_value;
    }
    return touches(time) ? time : no_time;
}

double MeetingTimes::value_at(double time) const {
    const double squared = time * time;
    return terms_[0] + terms_[1] * time + squared * (terms_[2] + terms_[3] * time + terms_[4] * squared);
}

double MeetingTimes::slope_at(double time) const {
    return terms_[1] + 2 * terms_[2] * time + time * time * (3 * terms_[3] + 4 * terms_[4] * time);
}

bool MeetingTimes::touches(double time) const {
    return absolute(value_at(time)) <= float_slack * square(radius_ + speed_ * time);
}

}  // namespace harrier::detail
