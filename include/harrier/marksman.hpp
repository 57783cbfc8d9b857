#pragma once

#include <harrier/aim.hpp>
#include <harrier/status.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace harrier {

/// How a marksman falls short of perfect. `skill` sets every trait that is left empty, evenly between the two
/// values given for it: the first at skill 0, the second at skill 1. All are 0 or more.
struct MarksmanDef {
    float skill = 0.5f;  ///< From 0 to 1.
    std::uint64_t seed = 0;
    std::optional<float> reaction_time{};  ///< Seconds by which what it sees is late: 0.45 to 0.15.
    std::optional<float> smoothing{};      ///< Seconds over which it judges velocity: 0.4 to 0.05.
    std::optional<float> error{};          ///< Its aim's deviation once settled, in radians: 0.08 to 0.005.
    /// Seconds in which the extra error of a new target, at first twice `error`, falls to 37%: 1.5 to 0.3.
    std::optional<float> settle_time{};
    /// The share of shots that allow for the target turning back, as often as it has been seen to: 0 to 1.
    std::optional<float> spread{};
    /// Its error up and down, as a multiple of its error from side to side. 0 keeps 2D shots in their plane.
    float vertical_error = 0;
    Up up = Up::z;
};

/// Aims like a person, at one target, from nothing but the positions that it is shown. It is a plain value:
/// copy it to roll back. The same seed and calls give the same shots.
class Marksman {
public:
    Marksman() = default;

    /// If `def` is out of range, `watch` and `shoot` say so.
    explicit Marksman(const MarksmanDef& def) : def_(def) {}

    /// Shows it the target, `seconds` after it last saw it. Call it on each frame that the target is in
    /// sight. Fails with `invalid_position`, `invalid_time`, or `invalid_number` for the definition.
    Status watch(Vec3 target, float seconds);

    /// Drops the target. Call it before showing another, and after a teleport.
    void forget();

    /// Fires at what it believes; `weapon`'s target is not used. The status is `hit` if it expects to, and
    /// `no_target` until it has watched for its reaction time.
    [[nodiscard]] Shot shoot(const AimDef& weapon);

    /// What it believes, errors and all, for a turret to track or a laser sight to show. Empty where `shoot`
    /// gives `no_target` or invalid input. The id is 0.
    [[nodiscard]] std::optional<AimTarget> guess(const AimDef& weapon) const;

    /// Makes it guess afresh whether the target will turn back. `shoot` does this by itself; call it when a
    /// turret fires at a `guess`.
    void fired();

private:
    /// What it made of the target at one moment.
    struct Impression {
        double time = 0;  // Since it first saw the target.
        Vec3 position{};
        Vec3 velocity{};
        Vec3 held_velocity{};    // Since the target's last sharp turn.
        Vec3 former_velocity{};  // Before it.
        float since_turn = 0;
        float between_turns = 0;  // On average; 0 until it has seen two.
    };

    void follow(Vec3 target, double seconds);
    void notice_turns(Vec3 target);
    void remember();
    [[nodiscard]] const Impression* recall() const;

    MarksmanDef def_{};
    Impression latest_{};
    std::array<Impression, 16> memory_{};  // Newest first, reaching back over the reaction time.
    int remembered_ = 0;
    int turns_ = 0;
    Vec3 glance_position_{};  // Where and when it last looked for a turn.
    double glance_time_ = 0;
    std::uint64_t targets_dropped_ = 0;
    std::uint64_t shots_ = 0;
};

}  // namespace harrier
