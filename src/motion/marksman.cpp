#include <harrier/marksman.hpp>

#include <algorithm>

#include "core/float_mode.hpp"
#include "core/random.hpp"
#include "core/trig.hpp"
#include "motion/shot_problem.hpp"

namespace harrier {

using namespace detail;

namespace {

constexpr double wobble_time = 0.5;    // Seconds over which the aim drifts.
constexpr double holding_time = 0.25;  // Seconds of motion that a sharp turn departs from.
constexpr double shortest_run = 0.2;   // Changes that come sooner than this belong to one turn.
constexpr double sharp_turn = 0.7;  // The change of velocity, over the speed, of a turn of about 40 degrees.
constexpr int runs_averaged = 6;    // Few enough to follow a change of habit.

/// A run is expected to last between these shares of the usual. After that, the dodging is over.
constexpr double short_run_share = 0.5;
constexpr double long_run_share = 1.5;

/// Seconds between looks for a turn. Frame by frame, a target moved by slower physics seems to stop and
/// start.
constexpr double glance_interval = 0.049;

struct Traits {
    double reaction_time;
    double smoothing;
    double error;
    double settle_time;
    double spread;
};

/// The two ends of `skill`: from a slow, shaky human to the quickest, who also guesses at dodges.
constexpr Traits novice{
    .reaction_time = 0.45, .smoothing = 0.4, .error = 0.08, .settle_time = 1.5, .spread = 0};
constexpr Traits expert{
    .reaction_time = 0.15, .smoothing = 0.05, .error = 0.005, .settle_time = 0.3, .spread = 1};

Traits traits_of(const MarksmanDef& def) {
    const auto trait = [&](std::optional<float> given, double Traits::*field) {
        return given ? double{*given} : novice.*field + (expert.*field - novice.*field) * def.skill;
    };
    return {trait(def.reaction_time, &Traits::reaction_time), trait(def.smoothing, &Traits::smoothing),
            trait(def.error, &Traits::error), trait(def.settle_time, &Traits::settle_time),
            trait(def.spread, &Traits::spread)};
}

bool is_valid(const MarksmanDef& def) {
    const Traits traits = traits_of(def);
    return def.skill >= 0 && def.skill <= 1 && is_amount(traits.reaction_time) &&
           is_amount(traits.smoothing) && is_amount(traits.error) && is_amount(traits.settle_time) &&
           is_amount(traits.spread) && traits.spread <= 1 && is_amount(def.vertical_error) && def.up <= Up::y;
}

/// Wobble and spread draw from streams of their own, so that firing does not change how the aim drifts.
enum class Stream : std::uint8_t { wobble = 1, spread };

Random draw(std::uint64_t seed, Stream stream, std::uint64_t index) {
    return {mix(mix(mix(seed) + static_cast<std::uint64_t>(stream)) + index)};
}

double fade(double seconds, double time_constant) {
    return time_constant > 0 ? decay(seconds / time_constant) : 0;
}

/// The weight of the last `seconds` in an average that fades with age, and began `total` seconds ago.
double weight_of(double seconds, double total, double time_constant) {
    const double whole = 1 - fade(total, time_constant);
    return whole > 0 ? min_of((1 - fade(seconds, time_constant)) / whole, 1) : 1;
}

Vec3d blend(Vec3d from, Vec3d to, double part) { return from + (to - from) * part; }

/// The nearest vector that `aim` accepts.
Vec3 within_limits(Vec3d v) {
    const auto limit = [](double x) { return clamp(x, -largest_length, largest_length); };
    return {limit(v.x), limit(v.y), limit(v.z)};
}

Vec3d velocity_between(Vec3 from, Vec3 to, double seconds) {
    return widen(within_limits((widen(to) - widen(from)) / seconds));
}

/// How much of the next `horizon` seconds a target spends turned back, if it first turns after `first`
/// seconds and again after each `run`.
double share_turned_back(double horizon, double first, double run) {
    if (horizon <= first) return 0;
    const double cycles = std::floor((horizon - first) / (2 * run));
    return (cycles * run + min_of(horizon - first - cycles * 2 * run, run)) / horizon;
}

/// A smooth drift, sideways and up, with a deviation of 1 at every moment. It eases from one seeded offset to
/// the next, and depends on nothing but the time, so it is the same at every frame rate.
Vec2 wobble_at(std::uint64_t seed, double time) {
    const double beats = std::floor(time / wobble_time);
    const double part = time / wobble_time - beats;
    const auto offset = [&](std::uint64_t later) {
        const auto beat = static_cast<std::uint64_t>(min_of(beats, square(largest_length)));
        Random random = draw(seed, Stream::wobble, beat + later);
        const double sideways = random.bell();
        return Vec2{sideways, random.bell()};
    };
    const Vec2 weights = direction_at(part * part * (3 - 2 * part) * (half_turn / 2));
    return offset(0) * weights.x + offset(1) * weights.y;
}

/// How far an error of so many radians, sideways and up, moves the mark.
Vec3d aiming_error(const MarksmanDef& def, Vec3d line_of_sight, Vec2 error) {
    const Vec3d side = unit(cross(widen(lift({}, 1, def.up)), line_of_sight), {1, 0, 0});
    return side * (length(line_of_sight) * error.x) +
           cross(line_of_sight, side) * (def.vertical_error * error.y);
}

}  // namespace

Status Marksman::watch(Vec3 target, float seconds) {
    const StandardFloatMode mode;
    if (!is_valid(def_)) return Status::invalid_number;
    if (!is_vector(target)) return Status::invalid_position;
    if (!is_amount(seconds)) return Status::invalid_time;
    if (remembered_ > 0 && seconds == 0) return Status::ok;

    if (remembered_ > 0) {
        follow(target, seconds);
    } else {
        glance_position_ = target;
    }
    latest_.position = target;
    remember();
    return Status::ok;
}

void Marksman::forget() {
    latest_ = {};
    remembered_ = 0;
    turns_ = 0;
    glance_time_ = 0;
    ++targets_dropped_;
}

Shot Marksman::shoot(const AimDef& weapon) {
    const StandardFloatMode mode;
    if (!is_valid(def_)) return {.status = AimStatus::invalid_number};
    const std::optional<AimTarget> target = guess(weapon);
    if (!target) {
        const AimStatus fault = check_aim(with_target(weapon, {}));
        return {.status = fault == AimStatus::hit ? AimStatus::no_target : fault};
    }
    fired();
    return aim(with_target(weapon, *target));
}

std::optional<AimTarget> Marksman::guess(const AimDef& weapon) const {
    const StandardFloatMode mode;
    const Impression* seen = recall();
    if (seen == nullptr || check_aim(with_target(weapon, {})) != AimStatus::hit) return {};
    const Traits traits = traits_of(def_);
    const double age = latest_.time - seen->time;
    const auto moving_at = [&](Vec3d velocity) {
        return AimTarget{.position = within_limits(widen(seen->position) + velocity * age),
                         .velocity = within_limits(velocity)};
    };
    AimTarget target = moving_at(widen(seen->velocity));

    Random random = draw(def_.seed, Stream::spread, shots_);
    const double run = seen->between_turns;
    if (random.uniform() < traits.spread && seen->since_turn < long_run_share * run) {
        const double first =
            random.between(max_of(short_run_share * run, seen->since_turn), long_run_share * run) -
            seen->since_turn;
        // The time of flight depends on the guess, so the guess is made twice.
        for (int round = 0; round < 2; ++round) {
            const double horizon = age + weapon.delay + aim(with_target(weapon, target)).time;
            target = moving_at(blend(widen(seen->held_velocity), widen(seen->former_velocity),
                                     share_turned_back(horizon, first, run)));
        }
    }
    const double tracked = max_of(latest_.time - traits.reaction_time, 0);
    const Vec2 error = wobble_at(mix(def_.seed) + targets_dropped_, latest_.time) *
                       (traits.error * (1 + 2 * fade(tracked, traits.settle_time)));
    const Vec3d mark = widen(target.position);
    target.position = within_limits(mark + aiming_error(def_, mark - widen(weapon.shooter), error));
    return target;
}

void Marksman::fired() { ++shots_; }

void Marksman::follow(Vec3 target, double seconds) {
    const bool second_sight = latest_.time == 0;
    latest_.time += seconds;
    const double weight = weight_of(seconds, latest_.time, traits_of(def_).smoothing);
    const Vec3d velocity = velocity_between(latest_.position, target, seconds);
    latest_.velocity = narrow(blend(widen(latest_.velocity), velocity, weight));
    if (second_sight) memory_[0].velocity = latest_.velocity;  // Or its first shot would have no lead.
    if (latest_.time - glance_time_ >= glance_interval) notice_turns(target);
}

void Marksman::notice_turns(Vec3 target) {
    const double seconds = latest_.time - glance_time_;
    const Vec3d velocity = velocity_between(glance_position_, target, seconds);
    glance_position_ = target;
    glance_time_ = latest_.time;
    const Vec3d held = widen(latest_.held_velocity);
    const double run = latest_.since_turn;
    if (run >= shortest_run &&
        distance(velocity, held) > sharp_turn * max_of(length(velocity), length(held))) {
        const double usual = latest_.between_turns;
        if (turns_ > 0) latest_.between_turns = static_cast<float>(usual + (run - usual) / turns_);
        if (turns_ < runs_averaged) ++turns_;
        latest_.former_velocity = latest_.held_velocity;
        latest_.since_turn = 0;
    }
    latest_.since_turn = static_cast<float>(latest_.since_turn + seconds);
    latest_.held_velocity =
        narrow(blend(held, velocity, weight_of(seconds, latest_.since_turn, holding_time)));
}

void Marksman::remember() {
    const double spacing = traits_of(def_).reaction_time / (count(memory_) - 2);
    if (remembered_ > 0 && latest_.time - memory_[0].time < spacing) return;
    std::copy_backward(memory_.begin(), memory_.end() - 1, memory_.end());
    memory_[0] = latest_;
    if (remembered_ < count(memory_)) ++remembered_;
}

/// The newest impression that it has had time to react to.
const Marksman::Impression* Marksman::recall() const {
    const double reaction_time = traits_of(def_).reaction_time * (1 - float_slack);
    for (const Impression& impression : std::span(memory_).first(static_cast<std::size_t>(remembered_))) {
        if (latest_.time - impression.time >= reaction_time) return &impression;
    }
    return nullptr;
}

}  // namespace harrier
