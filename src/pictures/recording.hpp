#pragma once

#include "pictures/picture.hpp"
#include "scene/runner.hpp"

namespace harrier::scene {

struct BodySample {
    Vec3 position{};
    float heading = 0;
    float radius = 0;
    bool present = false;
    bool jumped = false;  ///< Since the sample before, so no trail leads here.
};

/// More about one of the few agents that have a label or a cone of sight.
struct Portrait {
    std::size_t agent = 0;
    std::string state{};  ///< Its mood or guard state, if it has one.
    Outline sight{};
    bool alarmed = false;
};

/// A line that belongs to an agent: its barrel, or a shot's last stretch.
struct Streak {
    std::size_t agent = 0;
    Vec3 from{};
    Vec3 to{};
};

/// The pieces and links that stand, by their names in the script.
struct Ground {
    std::map<std::string, Level> pieces{};
    std::map<std::string, Link> links{};
};

struct Sample {
    double time = 0;
    std::vector<BodySample> bodies{};
    std::vector<Portrait> portraits{};
    std::vector<Streak> barrels{};
    std::vector<Streak> shots{};
    std::vector<std::int64_t> shots_fired{};  ///< By group.
    std::vector<std::int64_t> hits{};
    std::vector<DoorState> doors{};
    std::shared_ptr<const Ground> ground{};  ///< Null until the script has changed it.
};

/// A ring that spreads for a moment from a catch, a hit, a teleport or a noise.
struct Flash {
    double time = 0;
    Vec3 position{};
    float radius = 0;
    Color color = 0;
};

/// Keeps enough of a run to draw it, in bounded memory however long the run is.
class Recording {
public:
    /// Call before the first step.
    Recording(const Runner& runner, PictureFormat format);

    /// Call after each step.
    void add(const Runner& runner);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
    [[nodiscard]] std::span<const Flash> flashes() const { return flashes_; }
    /// In an animation: how many samples a frame takes, and how many seconds of the scene a second shows.
    [[nodiscard]] std::size_t samples_per_frame() const { return samples_per_frame_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool has_label(const Group& group) const;

private:
    void change_ground(const ScriptEntry& entry);
    void take_sample(const Runner& runner);
    void add_portraits(const Runner& runner, Sample& sample) const;
    void add_weapons(const Runner& runner, Sample& sample) const;
    void flash(const Runner& runner, std::size_t agent, Color color);

    const Scene& scene_;
    std::int64_t last_tick_;
    std::int64_t ticks_per_sample_ = 1;
    std::size_t samples_per_frame_ = 1;
    double speed_ = 1;
    std::size_t single_agents_ = 0;
    std::vector<bool> jumped_;
    std::vector<AgentId> sampled_ids_;  ///< An agent that is brought in again has another.
    std::shared_ptr<const Ground> ground_;
    std::vector<Sample> samples_;
    std::vector<Flash> flashes_;
};

/// The run as an animation, or its end with the trails that led there.
std::string draw_run_picture(const Recording& recording, const PictureOptions& options);

}  // namespace harrier::scene
