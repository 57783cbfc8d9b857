// A game that uses what version 0.2 added to the C API. It is frozen: see CONTRIBUTING.md.
#include <harrier/harrier.h>

#include "expect.h"

#define START(type, name) \
    type name;            \
    EXPECT(type##_init(&name, sizeof name) == HR_OK)

static hr_agent_id add(hr_world* world, float x) {
    START(hr_agent_def, def);
    def.position.x = x;
    hr_agent_id agent;
    EXPECT(hr_world_add_agent(world, &def, &agent, NULL) == HR_OK);
    return agent;
}

static void dash(void* world, const hr_situation* now, hr_action* action) {
    EXPECT(now->agent_radius == 0.5f && now->speed == 4 && now->has_target && now->target_position.x == 9);
    EXPECT(now->sees_target && !now->cut_off && !now->stuck && now->is_first == (now->time == 0));
    EXPECT(now->elapsed < 0.04f && now->random < 1 && now->parameters_count == 1 && now->memory_count >= 8);
    EXPECT(hr_world_remove_agent(world, now->target_id) == HR_INSIDE_STEP);
    EXPECT(action->kind == HR_ACTION_KIND_HOLD && action->announces && action->thinks_every_step);
    if (now->reached) now->memory[0] = 1;
    const hr_action_kind kind = now->memory[0] == 0 ? HR_ACTION_KIND_TO_POINT : HR_ACTION_KIND_TO_TARGET;
    action->kind = kind;
    action->point = now->point;
    action->has_reach = 1;
    action->reach = 2;
    action->speed_factor = now->parameters[0];
    action->faces_target = 1;
}

static void blunder(void* context, const hr_situation* now, hr_action* action) {
    (void)context;
    action->direction = now->agent_position;
    action->kind = 99;
}

static void custom_orders(void) {
    EXPECT(HR_ACTION_KIND_HOLD == 0 && HR_ACTION_KIND_TO_POINT == 1 && HR_ACTION_KIND_TO_TARGET == 2);
    EXPECT(HR_ACTION_KIND_ALONG == 3 && HR_ORDER_CUSTOM == 10);
    START(hr_situation, situation);
    START(hr_action, action);

    hr_world* world;
    EXPECT(hr_world_create(NULL, &world) == HR_OK);
    const hr_agent_id hunter = add(world, 0);
    const float haste = 2;
    START(hr_custom, order);
    order.name = "dash";
    order.target_agent = add(world, 9);
    order.point.y = 2;
    order.parameters = &haste;
    order.parameters_count = 1;
    EXPECT(hr_world_order_custom(world, hunter, &order) == HR_UNKNOWN_ORDER);

    hr_order_function function = {dash, world};
    EXPECT(hr_world_define_order(world, "dash", &function) == HR_OK);
    EXPECT(hr_world_order_custom(world, hunter, &order) == HR_OK && hr_world_step(world, 2) == HR_OK);
    hr_vec3 position;
    EXPECT(hr_world_position(world, hunter, &position) == HR_OK && position.x > 6.9f && position.x < 7.5f);

    function.function = blunder;
    EXPECT(hr_world_define_order(world, "dash", &function) == HR_OK);
    EXPECT(hr_world_step(world, 0.1f) == HR_INVALID_ACTION);
    hr_world_destroy(world);
}

static void turns(void) {
    START(hr_link, link);
    EXPECT(link.capacity == 0);
    START(hr_agent_def, def);
    EXPECT(def.priority == 0);

    hr_world* world;
    hr_agent_id king;
    def.priority = 7;
    EXPECT(hr_world_create(NULL, &world) == HR_OK && hr_world_add_agent(world, &def, &king, NULL) == HR_OK);
    START(hr_agent_def, settings);
    EXPECT(hr_world_settings(world, king, &settings) == HR_OK && settings.priority == 7);
    hr_world_destroy(world);
}

int main(void) {
    custom_orders();
    turns();
    EXPECT(HR_DEBUG_LAYER_JAM == 0x800);
    return 0;
}
