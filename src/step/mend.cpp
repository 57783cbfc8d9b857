#include "level/terrain.hpp"
#include "mesh/mesh_change.hpp"
#include "navigator/mesh_navigator.hpp"
#include "navigator/resettle.hpp"
#include "step/simulation.hpp"

// Taking up a level whose walls have changed.
namespace harrier::detail {
namespace {

/// A wall's margin reaches less than this many clearances from it.
constexpr double clearances_to_a_wall = 1.5;

/// A body's place on its renewed ground.
struct Footfall {
    Berth berth{};
    bool is_untouched = false;  ///< Its polygon has at most another number.
};

bool stands_near(const Simulation& simulation, const Area& area) {
    const Agents& agents = simulation.agents;
    Box2 box;
    for (const Vec3 point : area.outline) box.add(ground_of(point, agents.up));
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Navigator& navigator = simulation.navigator(slot);
        const double reach =
            clearances_to_a_wall * navigator.walker().clearance + navigator.ground().rounding_slack();
        if (box.grown(reach).holds(agents.position[slot])) return true;
    }
    return false;
}

/// Whether a new area is sure not to fail, so that it can wait for others. If so, it is charged for.
bool can_wait(Simulation& simulation, const Level& before, const Level& after, const Area& area) {
    if (area.blocks == Blocks::nothing) return true;
    if ((area.blocks | Blocks::walking) == area.blocks && stands_near(simulation, area)) return false;
    const Work spare = Terrain::of(simulation.surroundings.priced_level).effort_to_spare();
    Work effort = simulation.unmended_effort + Terrain::of(before).effort_for(area);
    if (effort > spare) {
        // The estimates are far too high, and the true effort takes only a point's meshes to find.
        if (Terrain::of(after).check_crossings() != Status::ok) return false;
        effort = std::max<Work>(spare - Terrain::of(after).effort_to_spare(), 0);
    }
    simulation.unmended_effort = effort;
    return true;
}

/// False if one has no room, and `may_fail`.
bool find_footfalls(Simulation& simulation, const Navigators& before, bool may_fail,
                    std::vector<Footfall>& footfalls) {
    const Agents& agents = simulation.agents;
    footfalls.resize(agents.slots());
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Navigator& old = before[agents.shape[slot].navigator];
        const Navigator& now = simulation.navigator(slot);
        const Index kind = agents.shape[slot].navigator;
        if (const std::optional<Place> place =
                in_same_tile(old.ground(), now.ground(), place_of(agents, slot))) {
            footfalls[slot] = {{kind, *place}, true};
            continue;
        }
        const std::optional<Berth> berth = find_berth(simulation, agents.settings[slot], slot, &old);
        if (!berth && may_fail && !agents.is_groundless(slot)) return false;
        footfalls[slot].berth = berth ? *berth : Berth{kind, now.nearest(agents.ground_spot(slot))};
    }
    return true;
}

Status take_up_level(Simulation& simulation, bool may_fail) {
    Surroundings& surroundings = simulation.surroundings;
    const Level old_level = std::exchange(surroundings.priced_level, surroundings.level);
    const Navigators before = simulation.navigators;
    simulation.navigators.survey(surroundings);
    std::vector<Footfall> footfalls;
    if (!simulation.navigators.renew(surroundings) ||
        !find_footfalls(simulation, before, may_fail, footfalls)) {
        assert(may_fail);
        surroundings.priced_level = old_level;
        simulation.navigators = before;
        return Status::no_room;
    }
    simulation.unmended_effort = 0;

    Agents& agents = simulation.agents;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Berth berth = footfalls[slot].berth;
        if (footfalls[slot].is_untouched) {
            agents.footing[slot].polygon = berth.place.polygon;
        } else {
            change_navigator(simulation, slot, berth);
            Stance(agents).set_down(slot, simulation.navigator(slot), berth.place, agents.height[slot]);
        }
    }
    if (simulation.router.carry_over(agents, before, simulation.view())) simulation.formations.distrust();
    regroup(simulation, before.sizes());
    simulation.router.paths.reserve(simulation.navigators);
    // Or the meshes that judge the next edit would be mended from an ever older level.
    (void)Terrain::of(surroundings.level).effort_to_spare();
    ++simulation.revision;
    return Status::ok;
}

/// Makes `level` the world's. Unless it is mended now, it must be sure not to fail when it is.
Status change_level(Simulation& simulation, const Level& level, bool mends_now) {
    Surroundings& surroundings = simulation.surroundings;
    const Level old_level = surroundings.level;
    surroundings.set_level(level);
    if (!surroundings.needs_mending()) {
        simulation.unmended_effort = 0;
    } else if (mends_now) {
        Status status = Terrain::of(level).check_crossings();
        if (status == Status::ok) status = take_up_level(simulation, true);
        if (status != Status::ok) surroundings.set_level(old_level);
        return status;
    }
    return Status::ok;
}

}  // namespace

std::optional<Place> place_after_change(Simulation& simulation, Index slot, const Navigator& before,
                                        const Navigator& after) {
    const Agents& agents = simulation.agents;
    const std::optional<Place> place =
        resettle(before, after, place_of(agents, slot), agents.height[slot], simulation.scout);
    // A body that the game moves stays where it is, and only walks from elsewhere.
    return place || agents.shape[slot].moved_by == MovedBy::harrier ? place
                                                                    : after.nearest(agents.spot(slot));
}

Status replace_area(Simulation& simulation, const Area* old_area, const Area* new_area) {
    const Level before = simulation.surroundings.level;
    const Level level = Terrain::with_area_replaced(before, old_area, new_area);
    const bool mends_now = new_area != nullptr && !can_wait(simulation, before, level, *new_area);
    if (const Status fault = change_level(simulation, level, mends_now); fault != Status::ok) return fault;
    simulation.shown_level = simulation.overlay.obstacles.empty()
                                 ? level
                                 : Terrain::with_area_replaced(simulation.shown_level, old_area, new_area);
    return Status::ok;
}

Status apply_overlay(Simulation& simulation) {
    const Status status =
        change_level(simulation, simulation.overlay.laid_on(simulation.surroundings.level), true);
    if (status == Status::ok) simulation.renew_shown_level();
    return status;
}

void mend(Simulation& simulation) {
    if (simulation.surroundings.needs_mending()) take_up_level(simulation, false);
}

}  // namespace harrier::detail
