#include "level/terrain.hpp"
#include "mesh/blueprint.hpp"
#include "step/simulation.hpp"

// Pieces of level that come and go.
namespace harrier {

using namespace detail;

namespace {

/// Its links and breakable areas are the world's for as long as it stands, so that their numbers last.
Status lay_fittings(Simulation& simulation, const LevelDef& def, PieceSlot& piece) {
    Overlay& overlay = simulation.overlay;
    const LevelDef& level = simulation.surroundings.level.definition();
    for (const Area& area : def.areas) {
        if (!is_breakable(area)) continue;
        if (overlay.areas.in_use() >= Overlay::most_areas) return Status::too_many_areas;
        piece.doors.push_back(overlay.add(area));
    }
    for (const Link& link : def.links) {
        const Index slot = free_link_slot(simulation);
        if (slot == count(overlay.links.added)) overlay.links.added.emplace_back();
        LinkSlot& laid = overlay.links.added[slot];
        laid = {link, next_generation(laid.generation), true};
        piece.links.push_back(make_handle(slot, laid.generation));
    }
    return overlay.links.check(level);
}

void lift_fittings(const PieceSlot& piece, Overlay& overlay) {
    for (const AreaId door : piece.doors) {
        if (overlay.find(door) != nullptr) overlay.remove(door);
    }
    std::vector<LinkSlot>& added = overlay.links.added;
    for (const std::uint64_t link : piece.links) {
        const Index slot = slot_of(link);
        if (slot < count(added) && make_handle(slot, added[slot].generation) == link)
            added[slot] = {.generation = added[slot].generation};
    }
}

}  // namespace

Result<PieceId> World::add_piece(const Level& piece) {
    if (simulation_->is_stepping) return {Status::inside_step};
    const StandardFloatMode mode;
    Simulation& simulation = *simulation_;
    const Surroundings& surroundings = simulation.surroundings;
    Overlay& overlay = simulation.overlay;
    const Terrain& terrain = Terrain::of(piece);
    if (const Status failure = surroundings.failure(); failure != Status::ok) return {failure};
    if (terrain.failure() != Status::ok) return {terrain.failure()};
    if (terrain.is_open()) return {Status::no_floor};
    if (surroundings.graph && !surroundings.has_level()) return {Status::needs_level};
    if (overlay.pieces.in_use() >= Overlay::most_pieces) return {Status::too_many_pieces};
    // A snapshot holds only its definition, so it must be what that builds.
    if (terrain.blueprint().is_joined) return add_piece(*Level::build(piece.definition()));

    const Overlay before = overlay;
    if (!surroundings.has_level()) overlay.plane_reach = plane_reach_for(simulation, {});
    const Index slot = overlay.pieces.take();
    PieceSlot& added = overlay.pieces[slot];
    added = {.bytes = piece.save(),
             .generation = next_generation(added.generation),
             .alive = true,
             .blueprint = Terrain::of(Terrain::as_built(piece)).shared_blueprint()};
    Status status = lay_fittings(simulation, piece.definition(), added);
    if (status == Status::ok) status = change_ground(simulation, piece, true);
    if (status == Status::ok) return {Status::ok, {make_handle(slot, added.generation)}};
    overlay = before;
    return {status};
}

Status World::remove_piece(PieceId piece) {
    if (simulation_->is_stepping) return Status::inside_step;
    const StandardFloatMode mode;
    Overlay& overlay = simulation_->overlay;
    const Index slot = slot_of(piece.value);
    if (slot >= overlay.pieces.size() || !overlay.pieces[slot].alive ||
        make_handle(slot, overlay.pieces[slot].generation) != piece.value)
        return Status::stale_piece;

    const Overlay before = overlay;
    lift_fittings(overlay.pieces[slot], overlay);
    overlay.pieces[slot] = {.generation = overlay.pieces[slot].generation};
    overlay.pieces.release(slot);
    if (overlay.plane_reach > 0) overlay.plane_reach = plane_reach_for(*simulation_, {});
    const Status status = change_ground(*simulation_, {}, false);
    if (status != Status::ok) overlay = before;
    return status;
}

}  // namespace harrier
