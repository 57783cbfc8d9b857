#include "decision/beat.hpp"

#include "core/archive.hpp"

namespace harrier::detail {

Intent travel_to(Spot spot, std::optional<float> reach, const Decision& decision) {
    Intent intent = head_for(spot, Reason::going, 1);
    intent.announces = true;
    intent.lenient = !reach;
    intent.reach = reach.value_or(decision.settings().radius);
    return intent;
}

std::uint32_t key_of(std::span<const Vec3> points) {
    return static_cast<std::uint32_t>(checksum_of_points(points)) | 1U;
}

void take_up(std::span<const Vec3> points, Beat& beat) {
    if (const std::uint32_t key = key_of(points); key != beat.points_key) beat = {key};
}

std::optional<Intent> walk(const Round& round, float& waiting, Decision& decision) {
    const Index total = count(round.points);
    const Index lap = round.mode == PatrolMode::ping_pong && total > 1 ? 2 * total - 2 : total;
    Beat& beat = decision.mind.beat;
    const auto to_next_point = [&] {
        beat.next %= lap;
        const Index index = beat.next < total ? beat.next : lap - beat.next;
        Intent intent = travel_to(decision.spot_of(round.points[index]), round.reach, decision);
        intent.point_index = index;
        intent.speed_factor = round.speed_factor;
        return intent;
    };

    if (waiting > 0) {
        waiting = static_cast<float>(max_of(waiting - decision.elapsed, 0));
    } else if (decision.has_reached(to_next_point())) {
        if (++beat.next == total && (round.mode == PatrolMode::once || total == 1)) {
            beat = {};
            return std::nullopt;
        }
        waiting = round.wait;
    }
    if (waiting < decision.seconds / 2) {
        waiting = 0;
        return to_next_point();
    }
    decision.restless = waiting < 2 * longest_sleep;
    return hold(Reason::waiting_at_point);
}

}  // namespace harrier::detail
