// A game written against version 0.1 of the C API. It is frozen: see CONTRIBUTING.md.
#include <harrier/harrier.h>
#include <string.h>

#include "expect.h"

#define OK(call) EXPECT((call) == HR_OK)
#define START(type, name) \
    type name;            \
    OK(type##_init(&name, sizeof name))

void check_names(void);

static hr_vec3 xy(float x, float y) { return (hr_vec3){.x = x, .y = y, .z = 0}; }
static int at(hr_vec3 point, float x, float y) { return about(point.x, x) && about(point.y, y); }

static void words(void) {
    hr_bool invalid = 0;
    const hr_guard_state state = HR_GUARD_STATE_SEARCH;
    EXPECT(strchr(hr_version(), '.') && !strcmp(hr_status_name(HR_NO_ROOM), "no_room") &&
           *hr_status_describe(HR_NO_ROOM));
    EXPECT(!strcmp(hr_aim_status_name(HR_AIM_HIT), "hit") && *hr_aim_status_describe(HR_AIM_HIT));
    EXPECT(!strcmp(hr_event_kind_name(HR_EVENT_CAUGHT), "caught") &&
           !strcmp(hr_guard_state_name(state), "search"));
    OK(hr_aim_status_is_invalid(HR_AIM_INVALID_SPEED, &invalid));
    EXPECT(invalid);
}

static void aiming(void) {
    START(hr_aim_def, def);
    START(hr_shot, shot);
    START(hr_homing_def, missile);
    hr_vec3 arc[3], velocity;
    def.target = xy(4, 0);
    def.target_velocity = xy(0, 3);
    def.speed = 5;
    OK(hr_aim(&def, &shot));
    OK(hr_sample_arc(&def, &shot, arc, 3));
    EXPECT(shot.status == HR_AIM_HIT && at(shot.velocity, 4, 3) && at(arc[1], 2, 1.5f));
    def.gravity.z = -10;
    OK(hr_lob_by_time(&def, 2, &shot));
    EXPECT(about(shot.velocity.z, 10));
    OK(hr_lob_by_height(&def, 5, &shot));
    EXPECT(about(shot.time, 2));
    missile.velocity = xy(5, 0);
    missile.target = xy(9, 9);
    OK(hr_home(&missile, 0.1f, &velocity));
    EXPECT(velocity.y > 0);
}

static void shooters(void) {
    START(hr_aim_def, weapon);
    START(hr_aim_def, aimed);
    START(hr_aim_target, target);
    START(hr_turret, turret);
    START(hr_tracking, tracking);
    START(hr_marksman_def, def);
    START(hr_shot, shot);
    hr_marksman *marksman, *copy;
    hr_bool found = 0;
    weapon.speed = 20;
    target.position = xy(0, 8);
    OK(hr_with_target(&weapon, &target, &aimed));
    OK(hr_track(&turret, &weapon, &target, 1, 1, &tracking));
    EXPECT(at(aimed.target, 0, 8) && tracking.ready && about(turret.heading, HR_PI / 2));

    OK(hr_marksman_create(&def, &marksman));
    for (int frame = 0; frame < 20; ++frame) OK(hr_marksman_watch(marksman, xy(0, 8), 0.05f));
    OK(hr_marksman_copy(marksman, &copy));
    OK(hr_marksman_guess(copy, &weapon, &found, &target));
    OK(hr_marksman_fired(copy));
    OK(hr_marksman_forget(marksman));
    OK(hr_marksman_shoot(marksman, &weapon, &shot));
    EXPECT(found && shot.status == HR_AIM_NO_TARGET);
    hr_marksman_destroy(marksman);
    hr_marksman_destroy(copy);
}

static void turning(void) {
    float heading = 0, wrapped = 0, turned = 0;
    hr_vec3 direction, facing;
    OK(hr_heading_of(xy(0, 2), HR_UP_Z, &heading));
    OK(hr_direction_of(heading, HR_UP_Z, &direction));
    OK(hr_wrap_angle(2 * HR_PI + 1, &wrapped));
    OK(hr_turn_heading(0, 2, 0.5f, &turned));
    OK(hr_turn_facing(xy(1, 0), xy(0, 3), HR_UNLIMITED, HR_UP_Z, &facing));
    EXPECT(at(direction, 0, 1) && about(wrapped, 1) && about(turned, 0.5) && at(facing, 0, 1));
}

static void steering(void) {
    START(hr_follow_def, step);
    START(hr_mover, mover);
    START(hr_destination, destination);
    START(hr_motion, other);
    START(hr_wanderer, wanderer);
    hr_vec3 followed, lead, away;
    step.target = xy(9, 0);
    step.speed = 2;
    step.seconds = 1;
    OK(hr_follow(&step, &followed));
    destination.point = xy(0.5f, 0);
    OK(hr_steer_to(&mover, &destination, 1));
    OK(hr_steer_along(&mover, xy(0, 1), 1));
    other.position = xy(50, 1);
    OK(hr_pursue(&mover, &other, 1, &lead));
    OK(hr_evade(&mover, &other, 1, 0, &away));
    EXPECT(at(followed, 2, 0) && at(mover.position, 0.5f, 1) && at(lead, 50, 1) && away.x < 0);
    wanderer.range = 9;
    OK(hr_steer_wander(&mover, &wanderer, 0.5f));
    EXPECT(!at(mover.position, 0.5f, 1));
}

static void switches(void) {
    const float thresholds[] = {2, 5};
    START(hr_switch_def, def);
    START(hr_bands_def, bands);
    hr_bool on = 0;
    int32_t band = 0;
    def.on_at = 2;
    def.off_at = 3;
    bands.thresholds = thresholds;
    bands.thresholds_count = 2;
    OK(hr_switch_for(1, 0, &def, &on));
    OK(hr_band_for(3, -1, &bands, &band));
    EXPECT(on && band == 1);
}

static void trails(void) {
    START(hr_trail_def, def);
    hr_trail *trail, *copy, *plain;
    hr_vec3 newest, behind;
    int32_t size = 1;
    OK(hr_trail_create(&plain));
    OK(hr_trail_make(&def, &trail));
    OK(hr_trail_add(trail, xy(0, 0)));
    OK(hr_trail_add(trail, xy(4, 0)));
    OK(hr_trail_copy(trail, &copy));
    OK(hr_trail_clear(trail));
    OK(hr_trail_size(trail, &size));
    OK(hr_trail_point(copy, 0, &newest));
    OK(hr_trail_behind(copy, 1, &behind));
    EXPECT(size == 0 && at(newest, 4, 0) && at(behind, 3, 0));
    hr_trail_destroy(trail);
    hr_trail_destroy(copy);
    hr_trail_destroy(plain);
}

static hr_level* make_room(void) {
    const hr_vec3 corners[] = {{9, 0, 0}, {11, 0, 0}, {11, 15, 0}, {9, 15, 0}};
    const hr_outline wall = {.points = corners, .count = 4};
    uint8_t bytes[4096];
    hr_buffer saved = {.items = bytes, .item_size = 1, .capacity = sizeof bytes, .count = 0};
    hr_level *built, *loaded, *copy;
    START(hr_level_def, def);
    def.has_bounds = 1;
    def.bounds_high = xy(20, 20);
    def.walls = &wall;
    def.walls_count = 1;
    OK(hr_level_build(&def, &built));
    OK(hr_level_save(built, &saved));
    OK(hr_level_load(bytes, saved.count, &loaded));
    OK(hr_level_copy(loaded, &copy));
    hr_level_destroy(built);
    hr_level_destroy(loaded);
    return copy;
}

static void ways_and_lines(const hr_level* level) {
    START(hr_walker, walker);
    START(hr_path, path);
    START(hr_ray_hit, ray);
    START(hr_ray_hit, flight);
    START(hr_aim_def, gun);
    START(hr_shot, shot);
    hr_waypoint waypoints[8];
    hr_vec3 nearest, slid;
    hr_bool walkable = 1, seen = 1;
    path.waypoints = (hr_buffer)HR_BUFFER(waypoints);
    OK(hr_level_find_path(level, xy(5, 12), xy(15, 12), &walker, &path));
    EXPECT(about(path.length, 12) && path.waypoints.count == 4 && at(waypoints[1].position, 9, 15));
    OK(hr_level_is_walkable(level, xy(10, 5), &walker, &walkable));
    OK(hr_level_nearest_walkable(level, xy(9.2f, 5), &walker, &nearest));
    OK(hr_level_slide(level, xy(5, 5), xy(10, 5), &walker, &slid));
    EXPECT(!walkable && at(nearest, 9, 5) && at(slid, 9, 5));
    gun.shooter = xy(5, 5);
    gun.target = xy(15, 5);
    gun.speed = 9;
    OK(hr_aim(&gun, &shot));
    OK(hr_cast_shot(level, &gun, &shot, &flight));
    OK(hr_level_can_see(level, gun.shooter, gun.target, &seen));
    OK(hr_level_cast_ray(level, gun.shooter, gun.target, HR_BLOCKS_SHOTS, &ray));
    EXPECT(!seen && flight.blocked && ray.blocked && at(ray.position, 9, 5));
}

static void ground(const hr_level* level) {
    START(hr_walker, walker);
    START(hr_bounds, bounds);
    hr_buffer corners = {0}, sizes = {0}, walls = {0};
    int32_t region = -1, regions = 0;
    double area = 0;
    hr_bool found = 0;
    hr_up up = HR_UP_Y;
    hr_level* plane;
    OK(hr_level_region_at(level, xy(5, 5), &walker, &region));
    OK(hr_level_region_count(level, &walker, &regions));
    OK(hr_level_walkable_area(level, &walker, &area));
    OK(hr_level_mesh_polygons(level, &walker, &corners, &sizes));
    OK(hr_level_wall_lines(level, &walker, &walls));
    OK(hr_level_bounds(level, &found, &bounds));
    EXPECT(region == 0 && regions == 1 && about(area, 370) && found && at(bounds.high, 20, 20));
    EXPECT(corners.count >= 3 * sizes.count && sizes.count > 0 && walls.count >= 16);
    OK(hr_level_create(&plane));
    OK(hr_level_up(plane, &up));
    EXPECT(up == HR_UP_Z);
    hr_level_destroy(plane);
}

static hr_waypoint_graph* make_graph(const hr_sight* sight) {
    const hr_vec3 nodes[] = {{5, 5, 0}, {5, 17, 0}, {15, 17, 0}, {15, 5, 0}};
    uint8_t bytes[4096];
    hr_buffer saved = HR_BUFFER(bytes);
    hr_waypoint_graph *made, *loaded, *copy, *empty;
    hr_bool done = 0;
    START(hr_waypoint_graph_def, def);
    def.nodes = nodes;
    def.nodes_count = 4;
    OK(hr_waypoint_graph_create(&empty));
    OK(hr_waypoint_graph_make(&def, &made));
    OK(hr_waypoint_graph_link(made, sight, 100, &done));
    EXPECT(done);
    OK(hr_waypoint_graph_add_link(made, 0, 3));
    OK(hr_waypoint_graph_cut_link(made, 0, 3));
    OK(hr_waypoint_graph_make_one_way(made, 2, 3));
    OK(hr_waypoint_graph_save(made, &saved));
    OK(hr_waypoint_graph_load(bytes, saved.count, &loaded));
    OK(hr_waypoint_graph_copy(loaded, &copy));
    hr_waypoint_graph_destroy(empty);
    hr_waypoint_graph_destroy(made);
    hr_waypoint_graph_destroy(loaded);
    return copy;
}

static void graphs(const hr_level* level) {
    START(hr_walker, walker);
    START(hr_path, path);
    START(hr_graph_trip, trip);
    hr_sight sight;
    hr_buffer nodes = {0}, links = {0};
    hr_graph_follower *follower, *copy;
    hr_vec3 next;
    int32_t nearest = -1;
    OK(hr_walking_sight(level, &walker, &sight));
    hr_waypoint_graph* graph = make_graph(&sight);
    OK(hr_waypoint_graph_nodes(graph, &nodes));
    OK(hr_waypoint_graph_links_from(graph, 3, &links));
    OK(hr_waypoint_graph_nearest_node(graph, xy(4, 4), &sight, &nearest));
    OK(hr_waypoint_graph_find_node_path(graph, 0, 3, &path));
    EXPECT(nodes.count == 4 && links.count == 0 && nearest == 0 && about(path.length, 34));
    trip.position = xy(4, 4);
    trip.target = xy(16, 4);
    OK(hr_waypoint_graph_find_path(graph, trip.position, trip.target, &sight, &path));
    OK(hr_graph_follower_create(&follower));
    OK(hr_graph_follower_copy(follower, &copy));
    OK(hr_graph_follower_next_point(copy, graph, &trip, &sight, &next));
    EXPECT(at(next, 5, 17));
    hr_graph_follower_destroy(follower);
    hr_graph_follower_destroy(copy);
    hr_waypoint_graph_destroy(graph);
    hr_sight_release(&sight);
}

static hr_agent_id add(hr_world* world, hr_vec3 position) {
    START(hr_agent_def, def);
    hr_agent_id id = 0;
    hr_bool moved = 1;
    def.position = position;
    OK(hr_world_add_agent(world, &def, &id, &moved));
    EXPECT(id != 0 && !moved);
    return id;
}

static void commands(hr_world* world, hr_agent_id wolf, hr_agent_id prey) {
    START(hr_agent_def, def);
    START(hr_report, report);
    const float heading = 1;
    hr_vec3 position;
    OK(hr_world_settings(world, prey, &def));
    def.moved_by = HR_MOVED_BY_GAME;
    OK(hr_world_configure(world, prey, &def));
    OK(hr_world_set_speed(world, wolf, 6));
    OK(hr_world_teleport(world, wolf, xy(5, 5), &heading));
    OK(hr_world_impose_velocity(world, wolf, xy(0, 1), 0.1f));
    OK(hr_world_face_point(world, wolf, xy(1, 1)));
    OK(hr_world_face_agent(world, wolf, prey));
    OK(hr_world_face_travel(world, wolf));
    OK(hr_world_queue_point(world, wolf, xy(3, 3)));
    OK(hr_world_report_mood(world, wolf, 1));
    OK(hr_world_make_noise(world, xy(3, 3), 4));
    OK(hr_world_report(world, prey, xy(15, 6), NULL));
    report.agent = prey;
    report.position = xy(15, 5);
    OK(hr_world_report_many(world, &report, 1));
    OK(hr_world_position(world, prey, &position));
    EXPECT(at(position, 15, 5));
}

static void orders(hr_world* world, hr_agent_id wolf, hr_agent_id prey) {
    const hr_vec3 post = xy(3, 3);
    START(hr_go_to, go_to);
    START(hr_patrol, patrol);
    START(hr_flee, flee);
    START(hr_wander, wander);
    START(hr_guard, guard);
    START(hr_hide, hide);
    START(hr_keep_distance, keep);
    START(hr_moods, moods);
    START(hr_mood, mood);
    go_to.point = post;
    patrol.points = &post;
    patrol.points_count = 1;
    flee.from_agent = hide.from_agent = guard.target_agent = keep.target_agent = prey;
    keep.nearest = 2;
    keep.farthest = 4;
    mood.name = "calm";
    mood.order_type = HR_ORDER_WANDER;
    mood.order = &wander;
    moods.bands = &mood;
    moods.bands_count = 1;
    OK(hr_world_order_stop(world, wolf));
    OK(hr_world_order_go_to(world, wolf, &go_to));
    OK(hr_world_order_patrol(world, wolf, &patrol));
    OK(hr_world_order_flee(world, wolf, &flee));
    OK(hr_world_order_wander(world, wolf, &wander));
    OK(hr_world_order_guard(world, wolf, &guard));
    OK(hr_world_order_hide(world, wolf, &hide));
    OK(hr_world_order_keep_distance(world, wolf, &keep));
    OK(hr_world_order_moods(world, wolf, &moods));
    OK(hr_world_order(world, wolf, HR_ORDER_GO_TO, &go_to));
}

static void chase(hr_world* world, hr_agent_id wolf, hr_agent_id prey) {
    START(hr_chase, order);
    START(hr_explanation, why);
    START(hr_work_stats, stats);
    START(hr_debug_filter, filter);
    hr_event events[16];
    hr_buffer list = HR_BUFFER(events), shapes = {0}, route = {0};
    hr_bool caught = 0;
    double time = 0;
    order.target_agent = prey;
    OK(hr_world_order_chase(world, wolf, &order));
    for (int frame = 0; frame < 1200 && !caught; ++frame) {
        OK(hr_world_step(world, 1.f / 60));
        OK(hr_world_events(world, &list));
        for (size_t i = 0; i < list.count; ++i)
            caught |= events[i].kind == HR_EVENT_CAUGHT && events[i].target == prey;
    }
    OK(hr_world_time(world, &time));
    OK(hr_world_explain(world, wolf, &why));
    OK(hr_world_read_route(world, wolf, &route));
    filter.agent = wolf;
    filter.layers = HR_DEBUG_LAYER_BODY | HR_DEBUG_LAYER_VELOCITY;
    OK(hr_world_debug_shapes(world, &filter, &shapes));
    OK(hr_world_stats(world, &stats));
    EXPECT(caught && time > 3 && !strcmp(why.order, "chase") && shapes.count > 0 && stats.search_work > 0);
}

static void bodies(hr_world* world, hr_agent_id wolf, hr_agent_id prey) {
    START(hr_agent_state, state);
    START(hr_body_filter, filter);
    START(hr_body_hit, nearest);
    START(hr_body_hit, first);
    hr_buffer states = {0}, hits = {0};
    hr_bool there = 1;
    int32_t count = 0;
    filter.except = wolf;
    OK(hr_world_state(world, prey, &state));
    OK(hr_world_read_states(world, &states));
    OK(hr_world_bodies_within(world, state.position, 5, &filter, &hits));
    OK(hr_world_nearest_body(world, xy(1, 1), &filter, &nearest));
    OK(hr_world_first_body_along(world, xy(19, 5), xy(12, 5), &filter, &first));
    EXPECT(states.count == 2 && hits.count == 1 && nearest.agent == prey && first.agent == prey);
    OK(hr_world_remove_agent(world, prey));
    OK(hr_world_contains(world, prey, &there));
    OK(hr_world_agent_count(world, &count));
    EXPECT(!there && count == 1);
}

static void doors_and_snapshots(hr_world* world) {
    static uint8_t bytes[1 << 16];
    hr_vec3 corners[4];
    hr_buffer outline = HR_BUFFER(corners);
    START(hr_area, gate);
    START(hr_walker, walker);
    hr_buffer saved = HR_BUFFER(bytes);
    hr_area_id door = 0;
    hr_bool blocks = 0, open = 0;
    uint64_t before = 0, after = 1;
    hr_level* level;
    OK(hr_rectangle(xy(9, 15), xy(11, 20), HR_UP_Z, &outline));
    gate.outline = corners;
    gate.outline_count = 4;
    OK(hr_world_would_block(world, &gate, xy(5, 5), xy(15, 5), &walker, &blocks));
    OK(hr_world_add_area(world, &gate, &door));
    OK(hr_world_hash(world, &before));
    const hr_snapshot_kind kind = HR_SNAPSHOT_KIND_EXACT;
    OK(hr_world_save(world, kind, &saved));
    OK(hr_world_set_open(world, door, 1));
    OK(hr_world_is_open(world, door, &open));
    OK(hr_world_remove_area(world, door));
    OK(hr_world_restore(world, bytes, saved.count));
    OK(hr_world_hash(world, &after));
    EXPECT(blocks && open && before == after);
    OK(hr_world_level(world, &level));
    hr_level_destroy(level);
}

static void worlds(const hr_level* level) {
    START(hr_world_def, def);
    hr_world* world;
    def.level = level;
    OK(hr_thread_pool(2, &def.parallel_for));
    OK(hr_world_create(&def, &world));
    const hr_agent_id wolf = add(world, xy(4, 4));
    const hr_agent_id prey = add(world, xy(16, 4));
    commands(world, wolf, prey);
    orders(world, wolf, prey);
    chase(world, wolf, prey);
    bodies(world, wolf, prey);
    doors_and_snapshots(world);
    hr_world_destroy(world);
    hr_parallel_for_release(&def.parallel_for);
}

int main(void) {
    check_names();
    words();
    aiming();
    shooters();
    turning();
    steering();
    switches();
    trails();
    hr_level* room = make_room();
    ways_and_lines(room);
    ground(room);
    graphs(room);
    worlds(room);
    hr_level_destroy(room);
    return 0;
}
