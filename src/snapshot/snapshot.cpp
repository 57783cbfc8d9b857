#include "snapshot/snapshot.hpp"

#include <harrier/version.hpp>

#include <algorithm>
#include <utility>

#include "graph/graph_data.hpp"
#include "level/terrain.hpp"
#include "orders/orders.hpp"
#include "snapshot/repeats.hpp"
#include "snapshot/state_fields.hpp"

namespace harrier {
namespace detail {
namespace {

constexpr Format snapshot_format{{'H', 'R', 'S', 'N'}};

/// No float that the simulation derives is near this; only limits that the game gives can be.
constexpr float largest_derived = 1e30f;

constexpr float any_number = std::numeric_limits<float>::infinity();

/// A living agent takes far more, so a false count cannot claim much memory.
constexpr std::size_t least_bytes_of_an_agent = 64;

std::array<std::uint64_t, 3> identity_of(const Surroundings& surroundings) {
    return {Terrain::of(surroundings.given_level).fingerprint(),
            surroundings.graph ? Graph::of(*surroundings.given_graph).fingerprint() : 0,
            static_cast<std::uint64_t>(surroundings.up)};
}

void write_state(const Simulation& simulation, SnapshotKind kind, Writer& write) {
    const Agents& agents = simulation.agents;
    OrderWriter orders;
    write(identity_of(simulation.surroundings), simulation.seed, simulation.clock, simulation.overlay,
          simulation.noises, simulation.departed, simulation.navigators.classes(), agents.generation,
          agents.free_slots);
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        write(agents.settings[slot]);
        orders.write(write, agents.order(slot));
        durable_fields(write, agents, slot);
    }

    write(std::string(kind == SnapshotKind::exact ? version() : ""));
    if (kind != SnapshotKind::exact) return;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.shape[slot].alive) resume_fields(write, agents, slot);
    }
    const std::vector<FieldRecipe> recipes = simulation.router.goals.recipes();
    write(simulation.router.goals.state(), recipes, simulation.router.paths.state(),
          simulation.router.bypasses.state(), simulation.plan_debt);
    write(simulation.formations.troops(), simulation.pricing, simulation.router.graph_ways.state());
    write(store_charts(simulation.surroundings, recipes, simulation.router.paths.state()),
          simulation.unmended_effort);
}

bool read_slots(Reader& read, Agents& agents) {
    read(agents.generation, agents.free_slots);
    const Index slots = count(agents.generation);
    const auto living = static_cast<std::size_t>(std::max(slots - count(agents.free_slots), 0));
    if (read.failed() || slots > most_slots || living > read.bytes_left().size() / least_bytes_of_an_agent)
        return false;
    agents.resize(slots);
    for (Shape& shape : agents.shape) shape.alive = true;
    for (const Index slot : agents.free_slots) {
        if (slot < 0 || slot >= slots || !std::exchange(agents.shape[slot].alive, false)) return false;
    }
    return true;
}

Status read_state(Reader read, const Surroundings& surroundings, Snapshot& snapshot) {
    read.limit_floats(any_number);
    std::array<std::uint64_t, 3> identity{};
    read(identity);
    if (!read.failed() && identity != identity_of(surroundings)) return Status::wrong_level;

    Agents& agents = snapshot.agents;
    read(snapshot.seed, snapshot.clock, snapshot.overlay, snapshot.noises, snapshot.departed);
    if (read.version() >= 3) read(snapshot.classes);
    if (!snapshot.classes.is_valid() || !read_slots(read, agents)) return Status::damaged_data;
    SettingsReader settings;
    OrderReader orders;
    for (Index slot = 0; slot < agents.slots() && !read.failed(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        read.limit_floats(any_number);
        settings.read(read, agents, slot);
        orders.read(read, agents, slot);
        read.limit_floats(FLT_MAX);
        durable_fields(read, agents, slot);
    }

    std::string release;
    read(release);
    snapshot.resumes = release == version();
    if (!snapshot.resumes) return read.failed() ? Status::damaged_data : Status::ok;
    read.limit_floats(largest_derived);
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.shape[slot].alive) resume_fields(read, agents, slot);
    }
    read(snapshot.goals, snapshot.recipes, snapshot.paths, snapshot.bypasses, snapshot.plan_debt);
    read(snapshot.troops);
    read.limit_floats(any_number);
    read(snapshot.pricing, snapshot.graph_ways, snapshot.charts, snapshot.unmended_effort);
    return read.finished() ? Status::ok : Status::damaged_data;
}

bool same_ground(const Overlay& a, const Overlay& b) {
    std::vector<std::uint8_t> first;
    std::vector<std::uint8_t> second;
    Writer{first}(a);
    Writer{second}(b);
    return first == second;
}

/// Gives a stored overlay's pieces their blueprints, and joins them. The world's own serve where they can.
Result<Level> restore_ground(Overlay& overlay, const Simulation& simulation) {
    const Surroundings& surroundings = simulation.surroundings;
    const float reach = overlay.plane_reach;
    const bool has_level = !Terrain::of(surroundings.given_level).is_open();
    const bool is_sound = reach == 0
                              ? has_level || overlay.pieces.size() == 0
                              : !has_level && !surroundings.graph && reach >= Overlay::least_plane_reach &&
                                    reach <= Overlay::most_plane_reach;
    if (!is_sound || overlay.pieces.size() > Overlay::most_pieces) return {Status::damaged_data};
    const Pool<PieceSlot>& known = simulation.overlay.pieces;
    for (Index slot = 0; slot < overlay.pieces.size(); ++slot) {
        PieceSlot& piece = overlay.pieces[slot];
        if (!piece.alive) continue;
        const bool is_known = slot < known.size() && known[slot].bytes == piece.bytes;
        piece.blueprint =
            is_known ? known[slot].blueprint : Terrain::of(*Level::load(piece.bytes)).shared_blueprint();
        if (!piece.blueprint) return {Status::damaged_data};
    }
    const Result<Level> ground = ground_under(overlay, surroundings);
    if (!ground) return {Status::damaged_data};
    const bool is_present =
        Terrain::of(*ground).fingerprint() == Terrain::of(surroundings.level).fingerprint();
    return {Status::ok, is_present ? surroundings.level : *ground};
}

/// Gives each agent its navigator, and derives the rest of its shape.
bool find_navigators(Snapshot& snapshot, const Surroundings& surroundings, Navigators& navigators) {
    Agents& agents = snapshot.agents;
    Result<Index> navigator;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        if (!agents.settings.repeats(slot)) navigator = navigators.find(surroundings, agents.settings[slot]);
        if (!navigator) return false;
        navigators.join(*navigator);
        agents.shape[slot].navigator = *navigator;
        agents.refresh(slot);
        if (snapshot.resumes) continue;
        Stance(agents).put_down(slot, navigators[*navigator], agents.ground_spot(slot));
        agents.blocker[slot] = none;
        agents.passing[slot] = {};
        if (agents.settings[slot].immovable && !snapshot.overlay.obstacles.empty())
            agents.holdup[slot] = {.seconds = seconds_until_wall, .stands = true};
        agents.course[slot].pace = agents.settings[slot].speed;
    }
    return true;
}

void adopt(Snapshot& snapshot, Simulation& simulation) {
    simulation.seed = snapshot.seed;
    simulation.clock = snapshot.clock;
    simulation.plan_debt = snapshot.plan_debt;
    simulation.overlay = std::move(snapshot.overlay);
    simulation.pricing = snapshot.pricing;
    simulation.unmended_effort = snapshot.unmended_effort;
    simulation.noises = snapshot.noises;
    simulation.departed = snapshot.departed;
    simulation.agents = std::move(snapshot.agents);
    simulation.events.clear();

    Agents& agents = simulation.agents;
    simulation.census = {};
    simulation.surroundings.has_tall_bodies = false;
    simulation.traffic.crossers.clear();
    simulation.rosters.invalidate();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        simulation.enroll(agents.settings[slot], 1);
        if (agents.overrides[slot].link != none) simulation.traffic.crossers.push_back(slot);
        if (agents.orders.repeats(slot)) continue;
        watch_teams(agents.order(slot), simulation.rosters);
        watch_formations(agents.order(slot), simulation.formations);
    }
    simulation.formations.restore(snapshot.troops);
    simulation.router.goals.restore(snapshot.goals, snapshot.recipes, simulation.navigators);
    simulation.router.paths.restore(snapshot.paths, simulation.view());
    simulation.router.bypasses.restore(snapshot.bypasses, simulation.view());
    if (simulation.surroundings.graph) simulation.router.graph_ways.reserve(*simulation.surroundings.graph);
    simulation.router.graph_ways.restore(snapshot.graph_ways);
    simulation.renew_shown_level();
    simulation.make_room();
    ++simulation.revision;
}

}  // namespace
}  // namespace detail

using namespace detail;

std::uint64_t World::hash() const {
    return Writer::checksum_of([&](Writer& write) { write_state(*simulation_, SnapshotKind::exact, write); });
}

void World::save(std::vector<std::uint8_t>& bytes, SnapshotKind kind) const {
    if (simulation_->is_stepping) return bytes.clear();
    if (simulation_->surroundings.failure() != Status::ok) return bytes.clear();
    seal(bytes, snapshot_format, [&](Writer& write) { write_state(*simulation_, kind, write); });
}

Status World::restore(std::span<const std::uint8_t> bytes) {
    if (simulation_->is_stepping) return Status::inside_step;
    const StandardFloatMode mode;
    Simulation& simulation = *simulation_;
    Surroundings& surroundings = simulation.surroundings;
    if (const Status failure = surroundings.failure(); failure != Status::ok) return failure;
    const Result<Reader> contents = unseal(bytes, snapshot_format);
    if (!contents) return contents.status;

    Snapshot snapshot;
    snapshot.agents.up = surroundings.up;
    snapshot.agents.reserve(simulation.reserve);
    if (const Status status = read_state(*contents, surroundings, snapshot); status != Status::ok)
        return status;
    const Result<Level> ground = restore_ground(snapshot.overlay, simulation);
    if (!ground || !is_sound(snapshot, *ground)) return Status::damaged_data;
    for (Index slot = 0; slot < snapshot.agents.slots(); ++slot) {
        if (!snapshot.agents.orders.repeats(slot) &&
            !is_defined(snapshot.agents.order(slot), simulation.customs))
            return Status::unknown_order;
    }

    const bool changes_graph = snapshot.overlay.graph_edits != simulation.overlay.graph_edits;
    const Result<WaypointGraph> graph =
        changes_graph
            ? Graph::edited(surroundings.given_graph.value_or(WaypointGraph{}), snapshot.overlay.graph_edits)
            : Result<WaypointGraph>{};
    const Index nodes = surroundings.graph ? count(surroundings.graph->nodes()) : 0;
    if (!graph || !GraphWays::is_valid(snapshot.graph_ways, nodes)) return Status::damaged_data;

    const std::optional<WaypointGraph> old_graph = surroundings.graph;
    const Level old_level = surroundings.level;
    const Level old_priced_level = surroundings.priced_level;
    Navigators navigators = simulation.navigators;
    navigators.leave_all();
    const Level level =
        same_ground(snapshot.overlay, simulation.overlay) ? old_level : snapshot.overlay.laid_on(*ground);
    if (!Terrain::are_alike(level, old_level)) {
        const Status fault = Terrain::of(level).check_crossings(times_the_limit_of_crossings);
        if (fault != Status::ok) return fault;
    }
    const std::optional<Level> priced_level =
        level_after(level, snapshot.charts.priced_level, old_priced_level);
    if (!priced_level || !restore_charts(snapshot.charts, level, charts_in_use(simulation.router),
                                         snapshot.recipes, snapshot.paths))
        return Status::damaged_data;
    surroundings.set_level(level);
    surroundings.priced_level = *priced_level;
    if (changes_graph) surroundings.graph = *graph;
    if (changes_graph || !Terrain::are_alike(*priced_level, old_priced_level))
        navigators = Navigators(surroundings);
    navigators.set_sizes(snapshot.classes == simulation.navigators.classes()
                             ? simulation.navigators.sizes()
                             : std::make_shared<Sizes>(snapshot.classes));
    if (!find_navigators(snapshot, surroundings, navigators) ||
        (snapshot.resumes && !link_up(snapshot, navigators))) {
        surroundings.graph = old_graph;
        surroundings.set_level(old_level);
        surroundings.priced_level = old_priced_level;
        return Status::damaged_data;
    }
    simulation.navigators = navigators;
    adopt(snapshot, simulation);
    return Status::ok;
}

}  // namespace harrier
