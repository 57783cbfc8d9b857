#include "textbook.hpp"

TextbookShot textbook_aim(const harrier::AimDef& def) {
    const harrier::Vec3 offset = def.target - def.shooter;
    const float a = dot(def.target_velocity, def.target_velocity) - def.speed * def.speed;
    const float b = 2 * dot(offset, def.target_velocity);
    const float c = dot(offset, offset);
    const float time = (-b - std::sqrt(b * b - 4 * a * c)) / (2 * a);
    const harrier::Vec3 impact = def.target + def.target_velocity * time;
    return {time, (impact - def.shooter) / time, impact};
}
