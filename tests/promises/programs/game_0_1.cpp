// A game written against version 0.1 of the C++ API. It is frozen: see CONTRIBUTING.md.
#include <harrier/harrier.hpp>
#include <harrier/io.hpp>

#include <algorithm>
#include <set>

#include "expect.h"

using namespace harrier;
using namespace std::literals;

namespace {

bool at(Vec3 point, Vec3 wanted) { return about(distance(point, wanted), 0); }

Outline box(float left, float bottom, float right, float top) {
    return rectangle({left, bottom}, {right, top}, Up::z);
}

template <class Enum>
bool differ(std::initializer_list<Enum> values) {
    return std::set<Enum>(values).size() == values.size();
}

void names() {
    EXPECT(std::string_view(version()).find('.') != std::string_view::npos);
    EXPECT(name(Status::no_room) == "no_room"sv && *describe(Status::no_room) != 0);
    EXPECT(name(AimStatus::too_close) == "too_close"sv && *describe(AimStatus::too_close) != 0);
    EXPECT(is_invalid(AimStatus::invalid_speed) && !is_invalid(AimStatus::out_of_range));
    EXPECT(name(EventKind::caught) == "caught"sv && name(GuardState::search) == "search"sv);
    EXPECT(name(Order(GoTo{})) == "go_to"sv);
}

void enumerators() {
    EXPECT(differ({MovedBy::harrier, MovedBy::game}));
    EXPECT(differ({Avoidance::none, Avoidance::push, Avoidance::anticipate}));
    EXPECT(differ({AimStatus::hit, AimStatus::target_too_fast, AimStatus::out_of_range, AimStatus::too_close,
                   AimStatus::not_converged, AimStatus::above_apex, AimStatus::out_of_arc,
                   AimStatus::no_target, AimStatus::invalid_position, AimStatus::invalid_velocity,
                   AimStatus::invalid_acceleration, AimStatus::invalid_speed, AimStatus::invalid_time,
                   AimStatus::invalid_distance, AimStatus::invalid_angle, AimStatus::invalid_turn_rate,
                   AimStatus::invalid_number, AimStatus::invalid_option}));
    EXPECT(differ({AimMethod::exact, AimMethod::iterative, AimMethod::add_velocity}));
    EXPECT(differ({Arc::low, Arc::high}));
    EXPECT(differ({Integrator::semi_implicit_euler, Integrator::explicit_euler}));
    EXPECT(differ({Directions::any, Directions::four, Directions::eight}));
    EXPECT(
        differ({EventKind::target_lost, EventKind::target_changed, EventKind::spotted, EventKind::lost_sight,
                EventKind::state_changed, EventKind::gave_up, EventKind::cornered, EventKind::unreachable,
                EventKind::stuck, EventKind::too_slow, EventKind::wrong_direction, EventKind::link_entered,
                EventKind::link_left, EventKind::arrived, EventKind::caught, EventKind::out_of_reach}));
    EXPECT(differ({DebugLayer::wall, DebugLayer::mesh, DebugLayer::area, DebugLayer::link, DebugLayer::graph,
                   DebugLayer::body, DebugLayer::velocity, DebugLayer::path, DebugLayer::sight,
                   DebugLayer::mood, DebugLayer::field, DebugLayer::everything}));
    EXPECT(differ({Blocks::nothing, Blocks::walking, Blocks::sight, Blocks::shots, Blocks::everything}));
    EXPECT(differ({Travel::walk, Travel::link}));
    EXPECT(differ({PatrolMode::loop, PatrolMode::ping_pong, PatrolMode::once}));
    EXPECT(differ({ChaseTactic::follow, ChaseTactic::intercept, ChaseTactic::surround}));
    EXPECT(differ({FleeTactic::away, FleeTactic::escape}));
    EXPECT(differ({GuardState::patrol, GuardState::chase, GuardState::investigate, GuardState::search}));
    EXPECT(differ({Status::ok,
                   Status::unreachable,
                   Status::start_in_wall,
                   Status::no_room,
                   Status::stale_agent,
                   Status::stale_target,
                   Status::stale_area,
                   Status::target_is_self,
                   Status::invalid_position,
                   Status::invalid_velocity,
                   Status::invalid_angle,
                   Status::invalid_radius,
                   Status::invalid_clearance,
                   Status::invalid_speed,
                   Status::invalid_acceleration,
                   Status::invalid_turn_rate,
                   Status::invalid_distance,
                   Status::invalid_time,
                   Status::invalid_number,
                   Status::invalid_option,
                   Status::invalid_outline,
                   Status::invalid_grid,
                   Status::invalid_node,
                   Status::no_points,
                   Status::no_floor,
                   Status::mixed_floors,
                   Status::no_bands,
                   Status::bands_out_of_order,

                   Status::needs_level,

                   Status::step_too_long,
                   Status::too_many_agents,
                   Status::too_many_clearances,
                   Status::too_many_areas,
                   Status::too_large,
                   Status::damaged_data,
                   Status::newer_format,
                   Status::wrong_level}));
    EXPECT(differ({Up::z, Up::y}));
    EXPECT(differ({SnapshotKind::exact, SnapshotKind::durable}));
}

void vectors() {
    Vec3 point{1, 2.0};
    point += Vec3{2.f, 3, 1};
    point -= {0, 1, 1};
    EXPECT(point.x == 3 && point.y == 4 && point.z == 0 && length(point) == 5 && dot(point, {1, 0}) == 3);
    EXPECT(-point + 2 * point - point * 2 / 2 == Vec3{} && at(normalized(point), {0.6, 0.8}));
}

void aiming() {
    const AimDef lead{.shooter = {},
                      .target = {4, 0},
                      .target_velocity = {0, 3},
                      .speed = 5,
                      .target_acceleration = {},
                      .shooter_velocity = {},
                      .gravity = {},
                      .delay = 0,
                      .arc = Arc::low,
                      .method = AimMethod::exact,
                      .integrator = Integrator::semi_implicit_euler,
                      .time_step = 0,
                      .barrel = 0,
                      .range = unlimited,
                      .life = unlimited,
                      .floor_distance = unlimited,
                      .tolerance = 1e-4f,
                      .rounds = 32,
                      .route = {},
                      .route_speed = 0};
    const Shot shot = aim(lead);
    EXPECT(shot && shot.status == AimStatus::hit && about(shot.time, 1) && about(shot.miss, 0));
    EXPECT(at(shot.velocity, {4, 3}) && at(shot.direction, {0.8, 0.6}) && at(shot.impact, {4, 3}) &&
           at(shot.origin, {}));
    std::array<Vec3, 3> arc;
    EXPECT(sample_arc(lead, shot, arc) == Status::ok && at(arc[1], {2, 1.5}));

    const AimDef lob{.target = {10, 0}, .gravity = {0, 0, -10}};
    EXPECT(at(lob_by_time(lob, 2).velocity, {5, 0, 10}) && about(lob_by_height(lob, 5).time, 2));
    const HomingDef missile{.position = {},
                            .velocity = {5, 0},
                            .target = {9, 9},
                            .target_velocity = {},
                            .turn_rate = 3,
                            .gain = 4};
    EXPECT(home(missile, 0.1f)->y > 0);
}

void shooters() {
    const AimDef weapon{.speed = 20};
    const AimTarget targets[] = {{.id = 9,
                                  .position = {0, 8},
                                  .velocity = {},
                                  .acceleration = {},
                                  .floor_distance = unlimited,
                                  .route = {},
                                  .route_speed = 0}};
    EXPECT(with_target(weapon, targets[0]).target == Vec3{0, 8});
    Turret turret{.turn_rate = 2,
                  .heading = 0,
                  .pitch = 0,
                  .arc_center = 0,
                  .arc_width = 2 * pi,
                  .lowest_pitch = -1,
                  .highest_pitch = 1,
                  .tolerance = 0.01f,
                  .up = Up::z,
                  .target = std::nullopt};
    const Tracking tracking = track(turret, weapon, targets, 1);
    EXPECT(tracking.status == AimStatus::hit && tracking.ready && tracking.wait == 0 && tracking.shot);
    EXPECT(at(tracking.direction, {0, 1}) && turret.target == 9u);

    Marksman marksman(MarksmanDef{.skill = 1,
                                  .seed = 3,
                                  .reaction_time = 0.1f,
                                  .smoothing = 0.1f,
                                  .error = 0.f,
                                  .settle_time = 0.1f,
                                  .spread = 0.f,
                                  .vertical_error = 0,
                                  .up = Up::z});
    for (int frame = 0; frame < 20; ++frame) EXPECT(marksman.watch({0, 8}, 0.05f) == Status::ok);
    const std::optional<AimTarget> guess = marksman.guess(weapon);
    EXPECT(guess && at(guess->position, {0, 8}));
    marksman.fired();
    EXPECT(at(marksman.shoot(weapon).direction, {0, 1}));
    marksman.forget();
    EXPECT(marksman.shoot(weapon).status == AimStatus::no_target && !Marksman().guess(weapon));
}

void steering() {
    EXPECT(about(*heading_of({0, 2}), pi / 2) && at(*direction_of(pi / 2, Up::y), {0, 0, 1}));
    EXPECT(about(*wrap_angle(2 * pi + 1), 1) && about(*turn_heading(0, 2, 0.5f), 0.5));
    EXPECT(at(*turn_facing({1, 0}, {0, 3}, unlimited), {0, 1}));
    const FollowDef step{.position = {},
                         .target = {9, 0},
                         .speed = 2,
                         .seconds = 1,
                         .directions = Directions::eight,
                         .previous_step = {},
                         .up = Up::z};
    EXPECT(at(*follow(step), {2, 0}));

    Mover mover{.position = {},
                .velocity = {},
                .facing = {1, 0},
                .speed = 2,
                .acceleration = unlimited,
                .turn_rate = unlimited,
                .up = Up::z,
                .remainder = {}};
    EXPECT(steer_to(mover, Destination{.point = {1, 0}, .reach = 0, .end_speed = 0}, 1) == Status::ok);
    EXPECT(steer_along(mover, {0, 1}, 1) == Status::ok && at(mover.position, {1, 2}));
    const Motion others[] = {{.position = {50, 2}, .velocity = {1, 0}}};
    EXPECT(at(*pursue(mover, others[0], 1), {51, 2}) && evade(mover, others)->x < 0);
    Wanderer wanderer{.center = {}, .range = 9, .seed = 1, .flies = false, .direction = {}, .clock = 0};
    EXPECT(steer_wander(mover, wanderer, 0.5f) == Status::ok && !at(mover.position, {1, 2}));
}

void switches_and_trails() {
    const Result<bool> on = switch_for(1, false, SwitchDef{.on_at = 2, .off_at = 3});
    EXPECT(on.status == Status::ok && on.value);
    const float thresholds[] = {2, 5};
    EXPECT(*band_for(2.5f, 0, BandsDef{.thresholds = thresholds, .hysteresis = 1}) == 0);

    Trail trail = *Trail::make(TrailDef{.capacity = 4, .spacing = 0});
    EXPECT(trail.add({0, 0}) == Status::ok && trail.add({4, 0}) == Status::ok && trail.size() == 2);
    EXPECT(at(*trail.point(0), {4, 0}) && at(*trail.behind(1), {3, 0}));
    trail.clear();
    EXPECT(trail.size() == Trail().size());
}

/// A room with a wall across most of it, and a link through the wall for profile 1.
Level make_room() {
    const Result<Level> level = Level::build(LevelDef{
        .bounds = Bounds{.low = {0, 0}, .high = {20, 20}},
        .walls = {box(9, 0, 11, 15)},
        .floors = {},
        .fences = {{{0, 18}, {2, 18}}},
        .grid = Grid{.width = 0, .height = 0, .solid = {}, .cell_size = 1, .origin = {}},
        .areas = {Area{.outline = box(16, 16, 18, 18),
                       .blocks = Blocks::sight | Blocks::shots,
                       .speed_factor = 0.5f,
                       .open_to = 0}},
        .links = {Link{
            .from = {8, 5}, .to = {12, 5}, .both_ways = true, .cost = 1.f, .only_for = 1, .user_data = 6}},
        .surfaces = {},
        .baked_clearance = 0,
        .up = Up::z});
    EXPECT(level);
    return *Level::load(level->save());
}

void level_queries(const Level& level) {
    const Walker climber{.clearance = 0.5f, .profile = 1};
    const Path path = level.find_path({5, 5}, {15, 5}, climber);
    EXPECT(path && path.status == Status::ok && about(path.length, 7) && at(path.nearest, {15, 5}) &&
           path.work >= 0);
    const Waypoint landing = path.waypoints.at(2);
    EXPECT(at(landing.position, {12, 5}) && landing.travel == Travel::link && landing.link == 0);

    const RayHit hit = level.cast_ray({5, 5}, {15, 5}, Blocks::walking);
    EXPECT(hit.status == Status::ok && hit.blocked && at(hit.position, {9, 5}) && at(hit.normal, {-1, 0}));
    const AimDef gun{.shooter = {5, 5}, .target = {15, 5}, .speed = 9};
    EXPECT(cast_shot(level, gun, aim(gun)).blocked && !level.can_see({5, 5}, {15, 5}));
    EXPECT(!level.is_walkable({10, 5}) && at(*level.nearest_walkable({9.2, 5}), {9, 5}));
    EXPECT(at(*level.slide({5, 5}, {10, 5}, climber), {8.5, 5}));
    EXPECT(level.region_at({5, 5}) == 0 && level.region_count() == 1 && about(level.walkable_area(), 370));
    EXPECT(!level.mesh_polygons().empty() && !level.wall_lines().empty());
    EXPECT(at(level.bounds().value_or(Bounds{}).high, {20, 20}) && !Level().bounds());
    EXPECT(level.definition().links.at(0).user_data == 6);
}

void graphs(const Level& level) {
    const Sight sight = *walking_sight(level, {.clearance = 0.5f});
    WaypointGraph graph =
        *WaypointGraph::make(WaypointGraphDef{.nodes = {{5, 5}, {5, 17}, {15, 17}, {15, 5}}, .range = 13});
    EXPECT(*graph.link(sight, 100) && graph.add_link(0, 3) == Status::ok &&
           graph.cut_link(0, 3) == Status::ok);
    EXPECT(graph.make_one_way(2, 3) == Status::ok);
    graph = *WaypointGraph::load(graph.save());
    EXPECT(graph.nodes().size() == 4 && graph.links_from(3).empty() &&
           *graph.nearest_node({4, 4}, sight) == 0);
    EXPECT(about(graph.find_node_path(0, 3).length, 34) && graph.find_path({4, 4}, {16, 4}, sight));
    GraphFollower follower;
    EXPECT(
        at(*follower.next_point(graph, GraphTrip{.position = {4, 4}, .target = {16, 4}, .reach = 0}, sight),
           {5, 17}));
}

void orders() {
    World world;
    const AgentId agent = world.add_agent({});
    const Target other = world.add_agent({.position = {9, 0}, .teams = 1});
    const Target team = Teams{.bits = 1};
    EXPECT(other.agent && team.teams == 1 && Target(agent) != other);
    const Order all[] = {Stop{},
                         GoTo{.point = {1, 1}, .reach = 1.f, .settle = true, .speed_factor = 1},
                         Patrol{.points = {{1, 1}, {2, 2}},
                                .mode = PatrolMode::ping_pong,
                                .wait = 1,
                                .reach = 1.f,
                                .speed_factor = 1},
                         Chase{.target = team,
                               .reach = 1.f,
                               .tactic = ChaseTactic::surround,
                               .until_seen = false,
                               .collect = false,
                               .speed_factor = 1,
                               .look_ahead = 1,
                               .leash = 30,
                               .home = Vec3{},
                               .knows_route = false,
                               .attackers = 2},
                         Flee{.from = other,
                              .tactic = FleeTactic::escape,
                              .look_ahead = 1,
                              .safe_distance = 20,
                              .speed_factor = 1},
                         Wander{.center = Vec3{}, .range = 5.f, .speed_factor = 1},
                         Guard{.target = other,
                               .points = {{1, 1}},
                               .reach = 1.f,
                               .search_time = 5,
                               .wait = 1,
                               .beat_speed_factor = 0.5f,
                               .speed_factor = 1},
                         Hide{.from = other, .speed_factor = 1},
                         KeepDistance{.target = other, .nearest = 2, .farthest = 4, .speed_factor = 1}};
    for (const Order& order : all) {
        EXPECT(world.order(agent, order) == Status::ok && world.step(0.1f) == Status::ok);
        EXPECT(world.explain(agent)->order == std::string_view(name(order)));
    }
    const Moods moods{.target = {},
                      .hysteresis = 1,
                      .bands = {Mood{.name = "hurt", .within = 5, .order = Stop{}}, {.name = "well"}}};
    EXPECT(world.order(agent, moods) == Status::ok && world.report_mood(agent, 9) == Status::ok);
    EXPECT(world.step(0.1f) == Status::ok && world.explain(agent)->state == "well");
}

Event run_until(World& world, EventKind kind) {
    for (int frame = 0; frame < 1200; ++frame) {
        EXPECT(world.step(1.f / 60) == Status::ok);
        for (const Event& event : world.events()) {
            if (event.kind == kind) return event;
        }
    }
    return {};
}

void chase(const Level& level) {
    World world(WorldDef{.level = level,
                         .seed = 7,
                         .up = Up::z,
                         .reserve = 8,
                         .work_budget = 100'000,
                         .graph = std::optional<WaypointGraph>(),
                         .sight = [&](Vec3 from, Vec3 to) { return level.can_see(from, to); },
                         .parallel_for = ParallelFor(thread_pool(2)),
                         .vector_lanes = 0});
    const AddedAgent prey = world.add_agent({.position = {15, 5}, .moved_by = MovedBy::game, .user_data = 2});
    EXPECT(prey && prey.status == Status::ok && prey.id.value != 0 && !prey.moved);
    const AgentId wolf =
        world.add_agent(AgentDef{.position = {5, 5},
                                 .heading = 0,
                                 .radius = 0.5f,
                                 .speed = 6,
                                 .acceleration = 50,
                                 .turn_rate = unlimited,
                                 .moved_by = MovedBy::harrier,
                                 .avoidance = Avoidance::push,
                                 .teams = 1,
                                 .clearance = 0.5f,
                                 .profile = 0,
                                 .directions = Directions::any,
                                 .mass = 2,
                                 .immovable = false,
                                 .layers = 1,
                                 .collides_with = 1,
                                 .senses = Senses{.range = 9, .field_of_view = pi, .memory = 5},
                                 .user_data = 1});
    EXPECT(world.order(wolf, Chase{.target = prey}) == Status::ok && world.step(0.5f) == Status::ok);

    const Explanation why = *world.explain(wolf);
    EXPECT(why.target == prey.id && *why.reason != 0 && !why.path.empty() && about(world.time(), 0.5));
    std::vector<Vec3> route;
    EXPECT(world.read_route(wolf, route) == Status::ok && at(route.back(), {15, 5}));
    const AgentState state = *world.state(wolf);
    EXPECT(state.id == wolf && state.position == world.position(wolf) && state.velocity.y > 0 &&
           state.wanted_velocity.y > 0);
    EXPECT(state.heading > 0 && state.radius == 0.5f && state.remaining > 10 && state.user_data == 1);
    const WorkStats stats = world.stats();
    EXPECT(stats.search_work > 0 && stats.path_searches + stats.fields > 0);
    const std::vector<DebugShape> shapes =
        world.debug_shapes(DebugFilter{.agent = wolf, .layers = DebugLayer::path | DebugLayer::body});
    EXPECT(std::any_of(shapes.begin(), shapes.end(), [&](const DebugShape& shape) {
        return shape.agent == wolf &&
               (shape.layer == DebugLayer::path && shape.radius == 0 && shape.from != shape.to);
    }));

    const Event caught = run_until(world, EventKind::caught);
    EXPECT(caught.agent == wolf && caught.target == prey.id && caught.user_data == 1 &&
           caught.target_user_data == 2);
    EXPECT(caught.band == -1 && caught.guard_state != GuardState::chase && caught.point == -1 &&
           caught.link == -1);
}

void commands() {
    World world;
    const AgentId player = world.add_agent({.moved_by = MovedBy::game, .teams = 1, .user_data = 4});
    const AgentId pet = world.add_agent({});
    AgentDef def = *world.settings(pet);
    EXPECT(def.radius == 0.5f && def.speed == 4 && def.avoidance == Avoidance::none);
    def.radius = 0.25f;
    const Report reports[] = {{.agent = player, .position = {6, 0}, .velocity = Vec3{}, .heading = 1.f}};
    for (const Status status :
         {world.configure(pet, def), world.set_speed(pet, 5), world.teleport(pet, {1, 0}, 1.f),
          world.report(player, {5, 0}, Vec3{}), world.report(reports),
          world.impose_velocity(pet, {0, 1}, 0.1f), world.face(pet, Vec3{3, 3}), world.face(pet, player),
          world.face_travel(pet), world.make_noise({}, 5), world.queue_point(pet, {0, 9})})
        EXPECT(status == Status::ok);
    EXPECT(run_until(world, EventKind::arrived).agent == pet);

    const BodyHit hit = world.nearest_body({}, BodyFilter{.teams = 1, .except = pet});
    EXPECT(hit && hit.status == Status::ok && hit.agent == player && at(hit.position, {6, 0}));
    EXPECT(about(hit.distance, 6) && hit.user_data == 4 &&
           world.first_body_along({}, {9, 0}).agent == player);
    std::vector<BodyHit> hits;
    std::vector<AgentState> states;
    world.read_states(states);
    EXPECT(world.bodies_within({}, 20, hits) == Status::ok && hits.size() == 2 && states.size() == 2);
    EXPECT(world.remove_agent(pet) == Status::ok && !world.contains(pet) && world.agent_count() == 1);
}

void doors_and_snapshots(const Level& level) {
    World world({.level = level});
    const Area gate{.outline = box(9, 15, 11, 20)};
    EXPECT(*world.would_block(gate, {5, 5}, {15, 5}, {.clearance = 0.5f}));
    const AreaId door = *world.add_area(gate);
    const std::uint64_t hash = world.hash();
    std::vector<std::uint8_t> bytes;
    world.save(bytes, SnapshotKind::exact);
    EXPECT(door && world.set_open(door, true) == Status::ok && world.level().is_walkable({10, 17}));
    EXPECT(*world.is_open(door));
    EXPECT(world.remove_area(door) == Status::ok && world.restore(bytes) == Status::ok &&
           world.hash() == hash);
}

void readers() {
    const io::Resolver resolver = [](const std::string&) {
        return io::File{.error = "no files", .bytes = {}};
    };
    const io::ReadOptions options{.solid = {},
                                  .world = {},
                                  .level = {},
                                  .bake = io::BakeOptions{.clearance = 0.3f,
                                                          .headroom = 2,
                                                          .climb = 0.9f,
                                                          .slope = pi / 4,
                                                          .cell_size = 0,
                                                          .up = Up::y},
                                  .resolver = resolver};
    const io::LoadedLevel loaded =
        io::read_level(R"(<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup name="walls"><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>
        <objectgroup name="cast"><object id="2" name="Start" type="spawn" x="20" y="12"><point/></object></objectgroup>
        </map>)",
                       "room.tmx", options);
    EXPECT(loaded && loaded.error.empty() && !loaded.notes.empty() && !loaded.level.is_walkable({4, 4}));
    const io::Marker marker = loaded.markers.back();
    EXPECT(marker.name == "Start" && marker.type == "spawn" && marker.layer == "cast" &&
           marker.kind == io::MarkerKind::point);
    EXPECT(at(marker.position, {20, 12}) && marker.points.size() == 1);
    EXPECT(differ({io::MarkerKind::point, io::MarkerKind::path, io::MarkerKind::area}));
    EXPECT(!io::load_level("missing.tmx") && !io::read_file("missing.tmx") &&
           io::file_size_limit >= 64 << 20);
}

}  // namespace

int main() {
    for (const auto part : {names, enumerators, vectors, aiming, shooters, steering, switches_and_trails,
                            orders, commands, readers})
        part();
    const Level room = make_room();
    for (const auto part : {level_queries, graphs, chase, doors_and_snapshots}) part(room);
}
