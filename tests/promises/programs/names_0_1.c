// Every constant of version 0.1 of the C API with its number, and every field with its type. It is frozen.
#include <harrier/harrier.h>

#include "expect.h"

// A field of another type makes the pointers incompatible, which is an error here.
#define HAS(type, field) EXPECT((type*)&value.field == &value.field);
#define STRUCT(type) \
    type value;      \
    EXPECT(type##_init(&value, sizeof value) == HR_OK && value.size == sizeof value);
#define IS(constant, number) EXPECT((constant) == (number));

void check_names(void);

// clang-format off
static void constants(void) {
    IS(HR_MOVED_BY_HARRIER, 0) IS(HR_MOVED_BY_GAME, 1)
    IS(HR_AVOIDANCE_NONE, 0) IS(HR_AVOIDANCE_PUSH, 1) IS(HR_AVOIDANCE_ANTICIPATE, 2)
    IS(HR_AIM_HIT, 0) IS(HR_AIM_TARGET_TOO_FAST, 1) IS(HR_AIM_OUT_OF_RANGE, 2) IS(HR_AIM_TOO_CLOSE, 3)
    IS(HR_AIM_NOT_CONVERGED, 4) IS(HR_AIM_ABOVE_APEX, 5) IS(HR_AIM_OUT_OF_ARC, 6) IS(HR_AIM_NO_TARGET, 7)
    IS(HR_AIM_INVALID_POSITION, 8) IS(HR_AIM_INVALID_VELOCITY, 9) IS(HR_AIM_INVALID_ACCELERATION, 10)
    IS(HR_AIM_INVALID_SPEED, 11) IS(HR_AIM_INVALID_TIME, 12) IS(HR_AIM_INVALID_DISTANCE, 13)
    IS(HR_AIM_INVALID_ANGLE, 14) IS(HR_AIM_INVALID_TURN_RATE, 15) IS(HR_AIM_INVALID_NUMBER, 16)
    IS(HR_AIM_INVALID_OPTION, 17)
    IS(HR_AIM_METHOD_EXACT, 0) IS(HR_AIM_METHOD_ITERATIVE, 1) IS(HR_AIM_METHOD_ADD_VELOCITY, 2)
    IS(HR_ARC_LOW, 0) IS(HR_ARC_HIGH, 1)
    IS(HR_INTEGRATOR_SEMI_IMPLICIT_EULER, 0) IS(HR_INTEGRATOR_EXPLICIT_EULER, 1)
    IS(HR_DIRECTIONS_ANY, 0) IS(HR_DIRECTIONS_FOUR, 1) IS(HR_DIRECTIONS_EIGHT, 2)
    IS(HR_EVENT_TARGET_LOST, 0) IS(HR_EVENT_TARGET_CHANGED, 1) IS(HR_EVENT_SPOTTED, 2)
    IS(HR_EVENT_LOST_SIGHT, 3) IS(HR_EVENT_STATE_CHANGED, 4) IS(HR_EVENT_GAVE_UP, 5) IS(HR_EVENT_CORNERED, 6)
    IS(HR_EVENT_UNREACHABLE, 7) IS(HR_EVENT_STUCK, 8) IS(HR_EVENT_TOO_SLOW, 9)
    IS(HR_EVENT_WRONG_DIRECTION, 10) IS(HR_EVENT_LINK_ENTERED, 11) IS(HR_EVENT_LINK_LEFT, 12)
    IS(HR_EVENT_ARRIVED, 13) IS(HR_EVENT_CAUGHT, 14) IS(HR_EVENT_OUT_OF_REACH, 15)
    IS(HR_DEBUG_LAYER_WALL, 1) IS(HR_DEBUG_LAYER_MESH, 2) IS(HR_DEBUG_LAYER_AREA, 4)
    IS(HR_DEBUG_LAYER_LINK, 8) IS(HR_DEBUG_LAYER_GRAPH, 16) IS(HR_DEBUG_LAYER_FIELD, 32)
    IS(HR_DEBUG_LAYER_BODY, 64) IS(HR_DEBUG_LAYER_VELOCITY, 128) IS(HR_DEBUG_LAYER_PATH, 256)
    IS(HR_DEBUG_LAYER_SIGHT, 512) IS(HR_DEBUG_LAYER_MOOD, 1024) IS(HR_DEBUG_LAYER_EVERYTHING, 2147483647)
    IS(HR_BLOCKS_NOTHING, 0) IS(HR_BLOCKS_WALKING, 1) IS(HR_BLOCKS_SIGHT, 2) IS(HR_BLOCKS_SHOTS, 4)
    IS(HR_BLOCKS_EVERYTHING, 7)
    IS(HR_TRAVEL_WALK, 0) IS(HR_TRAVEL_LINK, 1)
    IS(HR_PATROL_MODE_LOOP, 0) IS(HR_PATROL_MODE_PING_PONG, 1) IS(HR_PATROL_MODE_ONCE, 2)
    IS(HR_CHASE_TACTIC_FOLLOW, 0) IS(HR_CHASE_TACTIC_INTERCEPT, 1) IS(HR_CHASE_TACTIC_SURROUND, 2)
    IS(HR_FLEE_TACTIC_AWAY, 0) IS(HR_FLEE_TACTIC_ESCAPE, 1)
    IS(HR_GUARD_STATE_PATROL, 0) IS(HR_GUARD_STATE_CHASE, 1) IS(HR_GUARD_STATE_INVESTIGATE, 2)
    IS(HR_GUARD_STATE_SEARCH, 3)
    IS(HR_OK, 0) IS(HR_UNREACHABLE, 1) IS(HR_START_IN_WALL, 2) IS(HR_NO_ROOM, 3) IS(HR_STALE_AGENT, 4)
    IS(HR_STALE_TARGET, 5) IS(HR_STALE_AREA, 6) IS(HR_TARGET_IS_SELF, 7) IS(HR_INVALID_POSITION, 8)
    IS(HR_INVALID_VELOCITY, 9) IS(HR_INVALID_ANGLE, 10) IS(HR_INVALID_RADIUS, 11) IS(HR_INVALID_CLEARANCE, 12)
    IS(HR_INVALID_SPEED, 13) IS(HR_INVALID_ACCELERATION, 14) IS(HR_INVALID_TURN_RATE, 15)
    IS(HR_INVALID_DISTANCE, 16) IS(HR_INVALID_TIME, 17) IS(HR_INVALID_NUMBER, 18) IS(HR_INVALID_OPTION, 19)
    IS(HR_INVALID_OUTLINE, 20) IS(HR_INVALID_GRID, 21) IS(HR_INVALID_NODE, 22) IS(HR_NO_POINTS, 23)
    IS(HR_NO_FLOOR, 24) IS(HR_MIXED_FLOORS, 25) IS(HR_NO_BANDS, 26) IS(HR_BANDS_OUT_OF_ORDER, 27)
    IS(HR_NEEDS_LEVEL, 28) IS(HR_STEP_TOO_LONG, 29) IS(HR_TOO_MANY_AGENTS, 30) IS(HR_TOO_MANY_CLEARANCES, 31)
    IS(HR_TOO_MANY_AREAS, 32) IS(HR_TOO_LARGE, 33) IS(HR_DAMAGED_DATA, 34) IS(HR_NEWER_FORMAT, 35)
    IS(HR_WRONG_LEVEL, 36)
    IS(HR_UP_Z, 0) IS(HR_UP_Y, 1)
    IS(HR_SNAPSHOT_KIND_EXACT, 0) IS(HR_SNAPSHOT_KIND_DURABLE, 1)
    IS(HR_ORDER_STOP, 0) IS(HR_ORDER_GO_TO, 1) IS(HR_ORDER_PATROL, 2) IS(HR_ORDER_CHASE, 3)
    IS(HR_ORDER_FLEE, 4) IS(HR_ORDER_WANDER, 5) IS(HR_ORDER_GUARD, 6) IS(HR_ORDER_MOODS, 7)
    IS(HR_ORDER_HIDE, 8) IS(HR_ORDER_KEEP_DISTANCE, 9)
    IS(HR_NULL_POINTER, -1) IS(HR_SHORT_STRUCT, -2) IS(HR_LONG_STRUCT, -3) IS(HR_BUFFER_TOO_SMALL, -4)
    IS(HR_OUT_OF_MEMORY, -5) IS(HR_EXCEPTION, -6)
}

static void fields(void) {
    { STRUCT(hr_agent_def) HAS(hr_vec3, position) HAS(float, heading) HAS(float, radius) HAS(float, speed)
    HAS(float, acceleration) HAS(float, turn_rate) HAS(hr_moved_by, moved_by) HAS(hr_avoidance, avoidance)
    HAS(uint32_t, teams) HAS(hr_bool, has_clearance) HAS(float, clearance) HAS(uint32_t, profile)
    HAS(hr_directions, directions) HAS(float, mass) HAS(hr_bool, immovable) HAS(uint32_t, layers)
    HAS(uint32_t, collides_with) HAS(float, senses_range) HAS(float, senses_field_of_view)
    HAS(float, senses_memory) HAS(uint64_t, user_data) }
    { STRUCT(hr_agent_state) HAS(hr_agent_id, id) HAS(hr_vec3, position) HAS(hr_vec3, velocity)
    HAS(hr_vec3, wanted_velocity) HAS(float, heading) HAS(float, radius) HAS(float, remaining)
    HAS(uint64_t, user_data) }
    { STRUCT(hr_report) HAS(hr_agent_id, agent) HAS(hr_vec3, position) HAS(hr_bool, has_velocity)
    HAS(hr_vec3, velocity) HAS(hr_bool, has_heading) HAS(float, heading) }
    { STRUCT(hr_aim_def) HAS(hr_vec3, shooter) HAS(hr_vec3, target) HAS(hr_vec3, target_velocity)
    HAS(float, speed) HAS(hr_vec3, target_acceleration) HAS(hr_vec3, shooter_velocity) HAS(hr_vec3, gravity)
    HAS(float, delay) HAS(hr_arc, arc) HAS(hr_aim_method, method) HAS(hr_integrator, integrator)
    HAS(float, time_step) HAS(float, barrel) HAS(float, range) HAS(float, life) HAS(float, floor_distance)
    HAS(float, tolerance) HAS(int32_t, rounds) HAS(const hr_vec3*, route) HAS(size_t, route_count)
    HAS(float, route_speed) }
    { STRUCT(hr_shot) HAS(hr_aim_status, status) HAS(float, time) HAS(hr_vec3, velocity)
    HAS(hr_vec3, direction) HAS(hr_vec3, impact) HAS(hr_vec3, origin) HAS(float, miss) }
    { STRUCT(hr_aim_target) HAS(uint64_t, id) HAS(hr_vec3, position) HAS(hr_vec3, velocity)
    HAS(hr_vec3, acceleration) HAS(float, floor_distance) HAS(const hr_vec3*, route) HAS(size_t, route_count)
    HAS(float, route_speed) }
    { STRUCT(hr_event) HAS(hr_event_kind, kind) HAS(hr_agent_id, agent) HAS(hr_agent_id, target)
    HAS(uint64_t, user_data) HAS(uint64_t, target_user_data) HAS(int32_t, band)
    HAS(hr_bool, has_guard_state) HAS(hr_guard_state, guard_state) HAS(int32_t, point) HAS(int32_t, link) }
    { STRUCT(hr_homing_def) HAS(hr_vec3, position) HAS(hr_vec3, velocity) HAS(hr_vec3, target)
    HAS(hr_vec3, target_velocity) HAS(float, turn_rate) HAS(float, gain) }
    { STRUCT(hr_switch_def) HAS(float, on_at) HAS(float, off_at) }
    { STRUCT(hr_bands_def) HAS(const float*, thresholds) HAS(size_t, thresholds_count) HAS(float, hysteresis)
    }
    { STRUCT(hr_explanation) HAS(const char*, order) HAS(hr_buffer, state) HAS(const char*, reason)
    HAS(hr_agent_id, target) HAS(hr_buffer, path) }
    { STRUCT(hr_debug_filter) HAS(hr_agent_id, agent) HAS(hr_debug_layer, layers) }
    { STRUCT(hr_debug_shape) HAS(hr_debug_layer, layer) HAS(hr_vec3, from) HAS(hr_vec3, to) HAS(float, radius)
    HAS(hr_agent_id, agent) }
    { STRUCT(hr_work_stats) HAS(int64_t, search_work) HAS(int64_t, path_searches) HAS(int32_t, fields) }
    { STRUCT(hr_bounds) HAS(hr_vec3, low) HAS(hr_vec3, high) }
    { STRUCT(hr_area) HAS(const hr_vec3*, outline) HAS(size_t, outline_count) HAS(hr_blocks, blocks)
    HAS(float, speed_factor) HAS(uint32_t, open_to) }
    { STRUCT(hr_link) HAS(hr_vec3, from) HAS(hr_vec3, to) HAS(hr_bool, both_ways) HAS(hr_bool, has_cost)
    HAS(float, cost) HAS(uint32_t, only_for) HAS(uint64_t, user_data) }
    { STRUCT(hr_level_def) HAS(hr_bool, has_bounds) HAS(hr_vec3, bounds_low) HAS(hr_vec3, bounds_high)
    HAS(const hr_outline*, walls) HAS(size_t, walls_count) HAS(const hr_outline*, floors)
    HAS(size_t, floors_count) HAS(const hr_outline*, fences) HAS(size_t, fences_count)
    HAS(int32_t, grid_width) HAS(int32_t, grid_height) HAS(const uint8_t*, grid_solid)
    HAS(size_t, grid_solid_count) HAS(float, grid_cell_size) HAS(hr_vec3, grid_origin)
    HAS(const hr_area*, areas) HAS(size_t, areas_count) HAS(const hr_link*, links) HAS(size_t, links_count)
    HAS(const hr_outline*, surfaces) HAS(size_t, surfaces_count) HAS(float, baked_clearance) HAS(hr_up, up) }
    { STRUCT(hr_walker) HAS(float, clearance) HAS(uint32_t, profile) }
    { STRUCT(hr_waypoint) HAS(hr_vec3, position) HAS(hr_travel, travel) HAS(int32_t, link) }
    { STRUCT(hr_path) HAS(hr_status, status) HAS(hr_buffer, waypoints) HAS(float, length)
    HAS(hr_vec3, nearest) HAS(int64_t, work) }
    { STRUCT(hr_ray_hit) HAS(hr_status, status) HAS(hr_bool, blocked) HAS(hr_vec3, position)
    HAS(hr_vec3, normal) }
    { STRUCT(hr_marksman_def) HAS(float, skill) HAS(uint64_t, seed) HAS(hr_bool, has_reaction_time)
    HAS(float, reaction_time) HAS(hr_bool, has_smoothing) HAS(float, smoothing) HAS(hr_bool, has_error)
    HAS(float, error) HAS(hr_bool, has_settle_time) HAS(float, settle_time) HAS(hr_bool, has_spread)
    HAS(float, spread) HAS(float, vertical_error) HAS(hr_up, up) }
    { STRUCT(hr_stop) }
    { STRUCT(hr_go_to) HAS(hr_vec3, point) HAS(hr_bool, has_reach) HAS(float, reach) HAS(hr_bool, settle)
    HAS(float, speed_factor) }
    { STRUCT(hr_patrol) HAS(const hr_vec3*, points) HAS(size_t, points_count) HAS(hr_patrol_mode, mode)
    HAS(float, wait) HAS(hr_bool, has_reach) HAS(float, reach) HAS(float, speed_factor) }
    { STRUCT(hr_chase) HAS(hr_agent_id, target_agent) HAS(uint32_t, target_teams) HAS(hr_bool, has_reach)
    HAS(float, reach) HAS(hr_chase_tactic, tactic) HAS(hr_bool, until_seen) HAS(hr_bool, collect)
    HAS(float, speed_factor) HAS(float, look_ahead) HAS(float, leash) HAS(hr_bool, has_home)
    HAS(hr_vec3, home) HAS(hr_bool, knows_route) HAS(int32_t, attackers) }
    { STRUCT(hr_flee) HAS(hr_agent_id, from_agent) HAS(uint32_t, from_teams) HAS(hr_flee_tactic, tactic)
    HAS(float, look_ahead) HAS(float, safe_distance) HAS(float, speed_factor) }
    { STRUCT(hr_wander) HAS(hr_bool, has_center) HAS(hr_vec3, center) HAS(hr_bool, has_range)
    HAS(float, range) HAS(float, speed_factor) }
    { STRUCT(hr_guard) HAS(hr_agent_id, target_agent) HAS(uint32_t, target_teams) HAS(const hr_vec3*, points)
    HAS(size_t, points_count) HAS(hr_bool, has_reach) HAS(float, reach) HAS(float, search_time)
    HAS(float, wait) HAS(float, beat_speed_factor) HAS(float, speed_factor) }
    { STRUCT(hr_hide) HAS(hr_agent_id, from_agent) HAS(uint32_t, from_teams) HAS(float, speed_factor) }
    { STRUCT(hr_keep_distance) HAS(hr_agent_id, target_agent) HAS(uint32_t, target_teams) HAS(float, nearest)
    HAS(float, farthest) HAS(float, speed_factor) }
    { STRUCT(hr_moods) HAS(hr_agent_id, target_agent) HAS(uint32_t, target_teams) HAS(float, hysteresis)
    HAS(const hr_mood*, bands) HAS(size_t, bands_count) }
    { STRUCT(hr_mood) HAS(const char*, name) HAS(float, within) HAS(hr_order_type, order_type)
    HAS(const void*, order) }
    { STRUCT(hr_follow_def) HAS(hr_vec3, position) HAS(hr_vec3, target) HAS(float, speed) HAS(float, seconds)
    HAS(hr_directions, directions) HAS(hr_vec3, previous_step) HAS(hr_up, up) }
    { STRUCT(hr_mover) HAS(hr_vec3, position) HAS(hr_vec3, velocity) HAS(hr_vec3, facing) HAS(float, speed)
    HAS(float, acceleration) HAS(float, turn_rate) HAS(hr_up, up) HAS(hr_vec3, remainder) }
    { STRUCT(hr_destination) HAS(hr_vec3, point) HAS(float, reach) HAS(float, end_speed) }
    { STRUCT(hr_motion) HAS(hr_vec3, position) HAS(hr_vec3, velocity) }
    { STRUCT(hr_wanderer) HAS(hr_vec3, center) HAS(float, range) HAS(uint64_t, seed) HAS(hr_bool, flies)
    HAS(hr_vec3, direction) HAS(uint64_t, clock) }
    { STRUCT(hr_trail_def) HAS(int32_t, capacity) HAS(float, spacing) }
    { STRUCT(hr_turret) HAS(float, turn_rate) HAS(float, heading) HAS(float, pitch) HAS(float, arc_center)
    HAS(float, arc_width) HAS(float, lowest_pitch) HAS(float, highest_pitch) HAS(float, tolerance)
    HAS(hr_up, up) HAS(hr_bool, has_target) HAS(uint64_t, target) }
    { STRUCT(hr_tracking) HAS(hr_aim_status, status) HAS(hr_bool, ready) HAS(float, wait)
    HAS(hr_vec3, direction) HAS(hr_aim_status, shot_status) HAS(float, shot_time) HAS(hr_vec3, shot_velocity)
    HAS(hr_vec3, shot_direction) HAS(hr_vec3, shot_impact) HAS(hr_vec3, shot_origin) HAS(float, shot_miss) }
    { STRUCT(hr_waypoint_graph_def) HAS(const hr_vec3*, nodes) HAS(size_t, nodes_count) HAS(float, range) }
    { STRUCT(hr_graph_trip) HAS(hr_vec3, position) HAS(hr_vec3, target) HAS(float, reach) }
    { STRUCT(hr_world_def) HAS(const hr_level*, level) HAS(uint64_t, seed) HAS(hr_up, up)
    HAS(int32_t, reserve) HAS(int64_t, work_budget) HAS(const hr_waypoint_graph*, graph) HAS(hr_sight, sight)
    HAS(hr_parallel_for, parallel_for) HAS(int32_t, vector_lanes) }
    { STRUCT(hr_body_filter) HAS(uint32_t, teams) HAS(hr_agent_id, except) }
    { STRUCT(hr_body_hit) HAS(hr_status, status) HAS(hr_agent_id, agent) HAS(hr_vec3, position)
    HAS(float, distance) HAS(uint64_t, user_data) }
}
// clang-format on

static hr_bool see_all(void* context, const hr_vec3* from, const hr_vec3* to) {
    return context && from && to;
}

static void in_turn(void* context, int32_t count, hr_task task, void* task_context) {
    (void)context;
    for (int32_t index = 0; index < count; ++index) task(task_context, index);
}

static void callbacks(void) {
    hr_world_def def;
    hr_world* world;
    EXPECT(hr_world_def_init(&def, sizeof def) == HR_OK);
    def.sight = (hr_sight){.function = see_all, .context = &def};
    def.parallel_for = (hr_parallel_for){.function = in_turn, .context = NULL};
    const hr_status status = hr_world_create(&def, &world);
    EXPECT(status == HR_OK && hr_world_step(world, 0.1f) == HR_OK);
    hr_world_destroy(world);
}

void check_names(void) {
    constants();
    fields();
    callbacks();
}
