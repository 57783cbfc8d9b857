#include <harrier/aim.hpp>

namespace harrier {
namespace {

struct Words {
    const char* name;
    const char* cause;
};

Words words_for(AimStatus status) {
    switch (status) {
        case AimStatus::hit: return {"hit", "the shot hits"};
        case AimStatus::target_too_fast: return {"target_too_fast", "the shot cannot catch the target"};
        case AimStatus::out_of_range:
            return {"out_of_range", "the shot falls short, or its range or life ends first"};
        case AimStatus::too_close: return {"too_close", "the target is nearer than the end of the barrel"};
        case AimStatus::not_converged:
            return {"not_converged", "no guess came within the tolerance in the rounds allowed"};
        case AimStatus::above_apex: return {"above_apex", "the lob does not come down on the target"};
        case AimStatus::out_of_arc: return {"out_of_arc", "the turret cannot point that way"};
        case AimStatus::no_target: return {"no_target", "there is nothing to aim at yet"};
        case AimStatus::invalid_position:
            return {"invalid_position", "a position is not finite, or too far from the origin"};
        case AimStatus::invalid_velocity:
            return {"invalid_velocity", "a velocity is not finite, or too large"};
        case AimStatus::invalid_acceleration:
            return {
                "invalid_acceleration",
                "gravity or an acceleration is not finite or too large, or a lob by height has no gravity"};
        case AimStatus::invalid_speed:
            return {"invalid_speed",
                    "the shot's speed is not above 0, or a route's is negative or not finite"};
        case AimStatus::invalid_time:
            return {"invalid_time", "a time is negative or not finite, or a lob's is not above 0"};
        case AimStatus::invalid_distance:
            return {"invalid_distance",
                    "a barrel, range or floor distance is negative or not finite, or a lob's height is not "
                    "above 0"};
        case AimStatus::invalid_angle:
            return {"invalid_angle", "an angle is not finite, or out of its range"};
        case AimStatus::invalid_turn_rate:
            return {"invalid_turn_rate", "a turn rate is negative or not a number"};
        case AimStatus::invalid_number:
            return {"invalid_number",
                    "a tolerance, a count of rounds or a marksman's trait is out of its range"};
        case AimStatus::invalid_option:
            return {"invalid_option", "an option has a value that its type does not list"};
    }
    return {"unknown", "that is not a status"};
}

}  // namespace

const char* name(AimStatus status) { return words_for(status).name; }

const char* describe(AimStatus status) { return words_for(status).cause; }

bool is_invalid(AimStatus status) {
    return status >= AimStatus::invalid_position && status <= AimStatus::invalid_option;
}

}  // namespace harrier
