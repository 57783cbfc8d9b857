#pragma once

#include <harrier/harrier.h>

#include <cstdio>
#include <initializer_list>

inline int calls = 0;
inline int failures = 0;

/// One of each object, for a single call that may have a mistake in it.
struct Stage {
    Stage() {
        hr_level_def room;
        hr_level_def_init(&room, sizeof room);
        room.has_bounds = 1;
        room.bounds_high = {20, 20, 0};
        hr_level_build(&room, &level);
        hr_world_def def;
        hr_world_def_init(&def, sizeof def);
        def.level = level;
        hr_world_create(&def, &world);
        hr_marksman_create(nullptr, &marksman);
        hr_trail_create(&trail);
        hr_waypoint_graph_def graph;
        hr_waypoint_graph_def_init(&graph, sizeof graph);
        graph.nodes = corners;
        graph.nodes_count = 3;
        hr_waypoint_graph_make(&graph, &waypoint_graph);
        hr_graph_follower_create(&graph_follower);

        hr_agent_def body;
        hr_agent_def_init(&body, sizeof body);
        for (hr_agent_id* id : {&agent, &target, &removed_agent})
            hr_world_add_agent(world, &body, id, nullptr);
        hr_world_remove_agent(world, removed_agent);
        hr_area door;
        hr_area_init(&door, sizeof door);
        door.outline = corners;
        door.outline_count = 3;
        for (hr_area_id* id : {&area, &removed_area}) hr_world_add_area(world, &door, id);
        hr_world_remove_area(world, removed_area);
        hr_world_hash(world, &hash);
    }

    ~Stage() {
        hr_graph_follower_destroy(graph_follower);
        hr_waypoint_graph_destroy(waypoint_graph);
        hr_trail_destroy(trail);
        hr_marksman_destroy(marksman);
        hr_world_destroy(world);
        hr_level_destroy(level);
    }

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// With `HR_OK` for `wanted`, any status will do that no mistake here gives.
    void check(const char* call, const char* mistake, hr_status wanted, hr_status found) const {
        uint64_t now = 0;
        hr_world_hash(world, &now);
        const bool is_refusal = found < 0 || found == HR_INVALID_OPTION || found == HR_STALE_AGENT ||
                                found == HR_STALE_TARGET || found == HR_STALE_AREA;
        ++calls;
        if (wanted == HR_OK ? !is_refusal : found == wanted && now == hash) return;
        ++failures;
        std::printf("%s, with %s: wanted %s, found %s%s\n", call, mistake, hr_status_name(wanted),
                    hr_status_name(found), now == hash ? "" : ", and the world changed");
    }

    hr_vec3 corners[3] = {{9, 9, 0}, {11, 9, 0}, {11, 11, 0}};
    char room_for_items[4096] = {};
    hr_level* level = nullptr;
    hr_world* world = nullptr;
    hr_marksman* marksman = nullptr;
    hr_trail* trail = nullptr;
    hr_waypoint_graph* waypoint_graph = nullptr;
    hr_graph_follower* graph_follower = nullptr;
    hr_agent_id agent = 0, target = 0, removed_agent = 0;
    hr_area_id area = 0, removed_area = 0;
    uint64_t hash = 0;
};
