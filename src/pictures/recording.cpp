#include "pictures/recording.hpp"

#include "pictures/palette.hpp"
#include "scene/ground.hpp"

#include <harrier/steering.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace harrier::scene {
namespace {

constexpr std::size_t most_portraits = 64;
constexpr std::size_t most_flashes = 20'000;

std::int64_t divided_up(std::int64_t count, std::int64_t parts) {
    return std::max<std::int64_t>((count + parts - 1) / parts, 1);
}

bool has_states(const Order& order) {
    return std::holds_alternative<Moods>(order) || std::holds_alternative<Guard>(order);
}

/// The ground that a body sees. A sight with no end is cut off far outside any picture of it.
Outline cone_of_sight(const Level& level, const AgentDef& body, Up up) {
    const float range = std::min(body.senses.range, 2000 * body.radius);
    const float spread = body.senses.field_of_view;
    const int rays = 2 + static_cast<int>(spread * 60);
    const Vec3 eyes = body.position + from_ground({0, 0, eye_height_of(body)}, up);
    Outline cone;
    if (spread < 2 * pi) cone.push_back(body.position);
    for (int i = 0; i <= rays; ++i) {
        const float angle = body.heading + spread * (static_cast<float>(i) / static_cast<float>(rays) - 0.5f);
        const RayHit ray = level.cast_ray(eyes, eyes + *direction_of(angle, up) * range, Blocks::sight);
        cone.push_back(ray.status == Status::ok ? ray.position - (eyes - body.position) : body.position);
    }
    return cone;
}

}  // namespace

Recording::Recording(const Runner& runner, PictureFormat format)
    : scene_(runner.scene()),
      last_tick_(scene_.ticks()),
      jumped_(scene_.actors.size()),
      sampled_ids_(scene_.actors.size()) {
    constexpr std::int64_t most_bodies = 8'000'000;
    constexpr std::int64_t most_frames = 600;
    const auto agents = static_cast<std::int64_t>(scene_.actors.size());
    const std::int64_t most_samples = std::min<std::int64_t>(most_bodies / (agents + 1), 3600);
    ticks_per_sample_ = divided_up(last_tick_, most_samples);
    if (format == PictureFormat::gif) {
        const double ticks_at_life_speed = scene_.tick_rate / scene_.picture.frame_rate;
        const std::int64_t wanted = std::llround(ticks_at_life_speed * scene_.picture.speed.value_or(1));
        const std::int64_t per_frame =
            std::max({wanted, divided_up(last_tick_, most_frames), ticks_per_sample_});
        while (per_frame % ticks_per_sample_ != 0) ++ticks_per_sample_;
        samples_per_frame_ = static_cast<std::size_t>(per_frame / ticks_per_sample_);
        speed_ = per_frame > wanted && per_frame > 1 ? static_cast<double>(per_frame) / ticks_at_life_speed
                                                     : scene_.picture.speed.value_or(1);
    }
    for (const Group& group : scene_.groups) single_agents_ += group.counted ? 0 : 1;
    take_sample(runner);
}

bool Recording::has_label(const Group& group) const {
    return group.look.label.value_or(!group.counted && single_agents_ <= 12);
}

void Recording::add(const Runner& runner) {
    for (const ScriptEntry& entry : runner.entries()) {
        change_ground(entry);
        if (entry.noise) {
            flashes_.push_back(
                {runner.world().time(), entry.noise->position, entry.noise->range, palette::text});
        }
        if (!entry.teleport) continue;
        for (const AgentRange range : entry.agents) {
            for (std::size_t agent = range.first; agent < range.end(); ++agent) jumped_[agent] = true;
            flash(runner, range.first, scene_.group_of(range.first).look.color);
        }
    }
    for (const SceneEvent& event : runner.events()) {
        const std::string_view name = event.name;
        const Group& group = scene_.group_of(event.agent);
        const bool stands_out = name == "hit" || (name == "caught" && group.agents.count <= most_portraits);
        if (stands_out && event.target) flash(runner, *event.target, group.look.color);
    }
    if (runner.tick() % ticks_per_sample_ == 0 || runner.tick() == last_tick_) take_sample(runner);
}

void Recording::change_ground(const ScriptEntry& entry) {
    if (!entry.removed_piece && !entry.added_piece && !entry.removed_link && !entry.added_link) return;
    Ground ground = ground_ ? *ground_ : Ground{};
    const std::vector<Link>& own = scene_.level.definition().links;
    for (std::size_t i = 0; !ground_ && i < own.size(); ++i)
        ground.links["link." + std::to_string(i)] = own[i];
    if (entry.removed_piece) ground.pieces.erase(*entry.removed_piece);
    if (entry.added_piece) ground.pieces[entry.added_piece->name] = entry.added_piece->level;
    if (entry.removed_link) ground.links.erase(*entry.removed_link);
    if (entry.added_link) ground.links[entry.added_link->name] = entry.added_link->link;
    ground_ = std::make_shared<Ground>(std::move(ground));
}

void Recording::flash(const Runner& runner, std::size_t agent, Color color) {
    if (flashes_.size() >= most_flashes) return;
    // What was collected is no longer in the world.
    const BodySample& last_seen = samples_.back().bodies[agent];
    const Result<AgentState> state = runner.world().state(runner.id(agent));
    flashes_.push_back(
        {runner.world().time(), state ? state->position : last_seen.position, 4 * last_seen.radius, color});
}

void Recording::take_sample(const Runner& runner) {
    Sample sample{.time = static_cast<double>(runner.tick()) / scene_.tick_rate,
                  .doors = runner.state().doors,
                  .ground = ground_};
    sample.bodies.reserve(scene_.actors.size());
    for (std::size_t agent = 0; agent < scene_.actors.size(); ++agent) {
        const Result<AgentState> state = runner.world().state(runner.id(agent));
        const bool is_new = std::exchange(sampled_ids_[agent], runner.id(agent)) != runner.id(agent);
        sample.bodies.push_back(
            {state->position, state->heading, state->radius, !!state, jumped_[agent] || is_new});
    }
    jumped_.assign(jumped_.size(), false);
    if (samples_.size() % samples_per_frame_ == 0 || runner.tick() == last_tick_) {
        add_portraits(runner, sample);
        add_weapons(runner, sample);
    }
    samples_.push_back(std::move(sample));
}

void Recording::add_portraits(const Runner& runner, Sample& sample) const {
    const World& world = runner.world();
    for (std::size_t agent = 0; agent < sample.bodies.size() && sample.portraits.size() < most_portraits;
         ++agent) {
        const Order& order = *runner.state().orders[agent];
        const bool guards = std::holds_alternative<Guard>(order);
        if (!sample.bodies[agent].present || !(guards || has_label(scene_.group_of(agent)))) continue;
        Portrait portrait{agent};
        if (has_states(order)) portrait.state = world.explain(runner.id(agent))->state;
        if (guards) {
            portrait.sight = cone_of_sight(world.level(), *world.settings(runner.id(agent)), scene_.up);
            portrait.alarmed = portrait.state != name(GuardState::patrol);
        }
        sample.portraits.push_back(std::move(portrait));
    }
}

void Recording::add_weapons(const Runner& runner, Sample& sample) const {
    constexpr float streak_seconds = 0.05f;
    const Weapons& weapons = runner.state().weapons;
    if (weapons.gunners.empty()) return;
    sample.shots_fired.resize(scene_.groups.size());
    sample.hits.resize(scene_.groups.size());
    for (const Gunner& gunner : weapons.gunners) {
        sample.shots_fired[scene_.actors[gunner.agent].group] += gunner.shots;
        sample.hits[scene_.actors[gunner.agent].group] += gunner.hits;
        const BodySample& body = sample.bodies[gunner.agent];
        if (!body.present) continue;
        const float length = std::max(1.7f * body.radius, scene_.group_of(gunner.agent).weapon->aim.barrel);
        sample.barrels.push_back({gunner.agent, body.position,
                                  body.position + *direction_of(gunner.turret.heading, scene_.up) * length});
    }
    for (const Projectile& shot : weapons.projectiles) {
        const float seconds = std::min(streak_seconds, shot.age);
        sample.shots.push_back(
            {weapons.gunners[shot.gunner].agent, shot.position - shot.velocity * seconds, shot.position});
    }
}

}  // namespace harrier::scene
