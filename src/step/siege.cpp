#include <algorithm>

#include "core/archive.hpp"
#include "motion/drive.hpp"
#include "step/phases.hpp"

// Routing leads a horde to the one best breach in a wall. Near it, each takes as its post the end of
// whichever breach is then the best, where each besieger that is there first counts as the wall over again.
namespace harrier::detail {
namespace {

/// From this many radii off it chooses a post, so that a horde fans out before it meets the wall.
constexpr double radii_to_fan_out = 60;

/// It weighs all the posts in one of so many thoughts.
constexpr std::uint64_t thoughts_per_choice = 3;

/// It changes its post only to gain this many radii.
constexpr double radii_worth_a_change = 2;

/// It stands at a post from this many radii off; and if it has been kept from it for so many seconds, from
/// farther.
constexpr double radii_from_post = 0.5;
constexpr double radii_from_crowded_post = 2;
constexpr double seconds_kept_from_post = 0.3;

/// Having gone this many radii from a door, it says `blocked` again if it comes back.
constexpr double radii_to_forget_door = 8;

/// A hole beside a jam saves no more bends than this.
constexpr int most_bends_cut = 8;

/// One agent that breaches, and the claims on the ends of its mesh's links.
class Besieger {
public:
    Besieger(const SiegeView& step, Index slot, std::span<Claim> claims)
        : step_(step),
          agents_(step.agents),
          navigator_(step.navigator(slot)),
          ends_(navigator_.link_ends()),
          claims_(claims),
          slot_(slot),
          here_(place_of(agents_, slot)),
          radius_(agents_.shape[slot].radius),
          post_(step.posts[slot]) {}

    /// Finds its post again if the mesh has changed, and counts its claim.
    void claim() {
        const auto is_mouth_at_post = [&](Index end, double within) {
            return ends_[end].is_breach() && distance(ends_[end].place.point, post_.point) <= within;
        };
        if (post_.mouth < 0 || post_.mouth >= count(ends_) || !is_mouth_at_post(post_.mouth, 0)) {
            post_.mouth = none;
            for (Index end = 0; end < count(ends_); ++end) {
                if (!is_mouth_at_post(end, post_.mouth == none ? radius_ + navigator_.resolution() : 0))
                    continue;
                if (can_walk_to(end)) post_.mouth = end;
            }
        }
        if (post_.mouth == none) {
            post_.stage = Post::Stage::away;
            return;
        }
        if (!is_mouth_at_post(post_.mouth, 0)) post_.stage = Post::Stage::nearing;
        enlist(post_.mouth);
    }

    void think() {
        const Route& route = agents_.route[slot_];
        const AreaSlot* door = step_.overlay.find(post_.door);
        if (door == nullptr || door->open || route.goal == none ||
            distance(here_.point, post_.point) > radii_to_forget_door * radius_ + stride())
            post_.door = {};
        // A change of the level leaves it without a way for a moment.
        if (route.goal != none && !route.has_way && post_.stage == Post::Stage::at_door) return;

        const Index held = agents_.has_post(slot_) ? post_.mouth : none;
        if (held != none) withdraw();
        const bool has_wall_ahead = finds_wall_ahead();
        const Index chosen = has_wall_ahead ? choose(held) : choose_beside_jam(post_.widens ? held : none);
        post_.widens = !has_wall_ahead && chosen != none;
        if (chosen != held) post_.stage = chosen == none ? Post::Stage::away : Post::Stage::nearing;
        if (chosen == none) return;
        enlist(chosen);
        post_.beyond = static_cast<float>(ends_[chosen].cost + way_on_from(chosen));
    }

    /// Overrules the course that routing has set.
    void man_post() {
        const bool was_at_door = post_.stage == Post::Stage::at_door;
        const bool is_at_door = was_at_door
                                    ? gap_to(post_.mouth) <= radii_from_crowded_post * radius_ + stride()
                                    : stands_at(post_.mouth);
        post_.stage = is_at_door ? Post::Stage::at_door : Post::Stage::nearing;
        Course& course = step_.course[slot_];
        course = {.mode = is_at_door ? Course::Mode::stand : Course::Mode::to_aim,
                  .holds_ground = is_at_door,
                  .faces_target = course.faces_target,
                  .aim = post_.point,
                  .way_beyond_aim = post_.beyond,
                  .pace = course.pace};
        step_.holdup[slot_].stops = 0;
        if (!is_at_door) return;
        face_wall();
        name_door();
    }

private:
    [[nodiscard]] double stride() const {
        return agents_.course[slot_].pace * step_.seconds + navigator_.resolution();
    }
    [[nodiscard]] double gap_to(Index mouth) const { return distance(here_.point, ends_[mouth].place.point); }
    [[nodiscard]] Vec2 inward(Index mouth) const {
        return unit(ends_[mouth ^ 1].place.point - ends_[mouth].place.point);
    }
    [[nodiscard]] bool can_walk_to(Index mouth) const {
        return navigator_.can_walk(here_, 0, ends_[mouth].place, 0);
    }

    [[nodiscard]] bool stands_at(Index mouth) const {
        const double gap = gap_to(mouth);
        const double margin = radii_from_post * radius_ + stride();
        if (gap > radii_from_crowded_post * radius_ + stride()) return false;
        const bool is_exact =
            agents_.needs_care[slot_] == 0 && agents_.shape[slot_].avoidance != Avoidance::anticipate;
        if (gap <= (is_exact ? margin : margin + radii_from_post * radius_)) return true;
        return agents_.holdup[slot_].seconds > seconds_kept_from_post &&
               dot(ends_[mouth].place.point - here_.point, inward(mouth)) <= margin;
    }

    [[nodiscard]] bool is_nearer_than(Index other, Index mouth, double by) const {
        return other == none ||
               gap_to(mouth) + by < distance(agents_.position[other], ends_[mouth].place.point);
    }

    void enlist(Index mouth) {
        post_.mouth = mouth;
        post_.point = ends_[mouth].place.point;
        Claim& claim = claims_[mouth];
        ++claim.besiegers;
        if (is_nearer_than(claim.nearest, mouth, 0)) claim.nearest = slot_;
    }

    void withdraw() {
        Claim& claim = claims_[post_.mouth];
        --claim.besiegers;
        if (claim.nearest == slot_) claim.nearest = none;
    }

    /// Empty unless it has still to walk one.
    [[nodiscard]] std::optional<WayCursor> own_way() const {
        const Route& route = agents_.route[slot_];
        if (route.goal == none || !route.has_way || agents_.outcome[slot_].reached ||
            agents_.overrides[slot_].link != none)
            return std::nullopt;
        return way_of(agents_, step_.goals, step_.paths, slot_);
    }

    [[nodiscard]] bool is_due() const {
        return mix(static_cast<std::uint64_t>(step_.number + slot_)) % thoughts_per_choice == 0;
    }

    /// Reads its way up to the first link, and says whether that is a breach that is near.
    bool finds_wall_ahead() {
        std::optional<WayCursor> way = own_way();
        if (!way) return false;
        const Bend first = way->bend();
        if (!go_to_breach(*way, navigator_)) return false;
        best_ = way->bend().index;
        is_best_next_ = first.kind == Bend::Kind::link;
        way_to_best_ = distance(here_.point, first.point) + first.remaining - way->bend().remaining;
        const double surcharge = first.surcharge_from(here_.point) - way->bend().surcharge;
        weight_to_best_ = way_to_best_ > radius_ ? 1 + surcharge / way_to_best_ : first.weight;
        way->advance();
        onward_ = way->bend();
        return agents_.has_post(slot_) || way_to_best_ <= radii_to_fan_out * radius_ + 2 * stride();
    }

    /// The straight way on from the far end of a breach.
    [[nodiscard]] double way_on_from(Index mouth) const {
        return distance(ends_[mouth ^ 1].place.point, onward_.point) + onward_.remaining;
    }

    /// Of a breach and all that comes after it, if the ground there is as on its way.
    [[nodiscard]] double cost_from(Index mouth) const {
        const Claim& claim = claims_[mouth];
        const Index before_it = is_nearer_than(claim.nearest, mouth, radius_) ? 0 : claim.besiegers;
        return before_it * ends_[best_].cost + ends_[mouth].cost + way_on_from(mouth) +
               onward_.surcharge_from(ends_[mouth ^ 1].place.point);
    }

    /// Infinite if it cannot walk straight there, over ground that is no worse than its way's, or the breach
    /// does not come out where the best one does.
    [[nodiscard]] double cost_of(Index mouth) const {
        const double gap = gap_to(mouth);
        const double walk = gap + navigator_.surcharge(here_, ends_[mouth].place.point);
        if (mouth == best_ && is_best_next_) return walk + cost_from(mouth);
        if (walk > max_of(weight_to_best_, 1) * (gap + radius_) || !can_walk_to(mouth)) return infinity;
        const Place exit = ends_[mouth ^ 1].place;
        if (mouth == best_ || !navigator_.probe(exit, 0, onward_.point).blocked)
            return walk + cost_from(mouth);
        const Place best_exit = ends_[best_ ^ 1].place;
        if (!navigator_.can_walk(exit, 0, best_exit, 0)) return infinity;
        return walk + cost_from(mouth) - way_on_from(mouth) + distance(exit.point, best_exit.point) +
               way_on_from(best_);
    }

    /// `none` to keep to its way, on which the best breach is round a corner.
    [[nodiscard]] Index choose(Index held) const {
        Index chosen = is_best_next_ ? best_ : none;
        double least = weight_to_best_ * way_to_best_ + cost_from(best_);
        const double cost_of_held = held == none ? infinity : cost_of(held);
        if (!is_due() && (cost_of_held < infinity || chosen == none))
            return cost_of_held < infinity ? held : none;

        // It does not lightly leave a door that may be half broken.
        const bool is_at_door = post_.stage == Post::Stage::at_door;
        const double loyalty = radii_worth_a_change * radius_ + (is_at_door ? ends_[best_].cost : 0);
        if (cost_of_held - loyalty <= least) {
            chosen = held;
            least = cost_of_held - loyalty;
        }
        const bool is_kept_back = !is_at_door && agents_.holdup[slot_].seconds > seconds_kept_from_post;
        for (Index mouth = 0; mouth < count(ends_); ++mouth) {
            if (!ends_[mouth].is_breach()) continue;
            if (is_kept_back && stands_at(mouth) && cost_of(mouth) < infinity) return mouth;
            if (min_of(weight_to_best_, 1) * gap_to(mouth) + cost_from(mouth) >= least) continue;
            if (const double cost = cost_of(mouth); cost < least) {
                chosen = mouth;
                least = cost;
            }
        }
        return chosen;
    }

    /// One that a jam has pressed against a wall breaks that, once it has lost half of what doing so is
    /// worth. When it has stood there for all of that, it tries the open way again.
    [[nodiscard]] Index choose_beside_jam(Index held) {
        const Holdup& holdup = agents_.holdup[slot_];
        const double lost = double{holdup.seconds} * agents_.course[slot_].pace;
        if (held != none) {
            const bool is_patient =
                lost < ends_[held].cost && agents_.shape[slot_].avoidance != Avoidance::none;
            return is_patient && gains_by(held) ? held : none;
        }
        if (holdup.stands || holdup.seconds <= seconds_kept_from_post || !is_due()) return none;
        for (Index mouth = 0; mouth < count(ends_); ++mouth) {
            if (ends_[mouth].is_breach() && ends_[mouth].cost < 2 * lost && stands_at(mouth) &&
                can_walk_to(mouth) && gains_by(mouth))
                return mouth;
        }
        return none;
    }

    /// Whether a breach comes out in sight of a bend of its way that it cannot yet see. Sets `onward_`.
    [[nodiscard]] bool gains_by(Index mouth) {
        std::optional<WayCursor> way = own_way();
        for (int bends = 0; way && bends < most_bends_cut; ++bends, way->advance()) {
            onward_ = way->bend();
            if (navigator_.probe(here_, 0, onward_.point).blocked &&
                !navigator_.probe(ends_[mouth ^ 1].place, 0, onward_.point).blocked)
                return true;
            if (!onward_.is_turn()) break;
        }
        return false;
    }

    void face_wall() {
        const Overrides& overrides = agents_.overrides[slot_];
        if (overrides.look != Overrides::Look::ahead || overrides.heading_reported ||
            agents_.course[slot_].faces_target)
            return;
        step_.facing[slot_] = turn_toward(unit(agents_.facing[slot_]), inward(post_.mouth),
                                          agents_.settings[slot_].turn_rate * step_.seconds);
    }

    /// Says `blocked`, if it has not for the door before it.
    void name_door() {
        const auto is_before_it = [&](const AreaSlot& slot) {
            const Area& area = slot.area;
            return slot.alive && !slot.open && is_breakable(area) &&
                   (area.blocks | Blocks::walking) == area.blocks &&
                   (area.open_to & navigator_.walker().profile) == 0 &&
                   checksum_of_points(area.outline) == ends_[post_.mouth].door;
        };
        if (const AreaSlot* named = step_.overlay.find(post_.door); named != nullptr && is_before_it(*named))
            return;
        const std::vector<AreaSlot>& areas = step_.overlay.areas.items;
        const auto door = std::find_if(areas.begin(), areas.end(), is_before_it);
        if (door == areas.end()) return;
        post_.door = {make_handle(static_cast<Index>(door - areas.begin()), door->generation)};
        step_.events[slot_].add(EventKind::blocked);
    }

    const SiegeView& step_;
    const Agents& agents_;
    const Navigator& navigator_;
    std::span<const LinkEnd> ends_;
    std::span<Claim> claims_;
    Index slot_;
    Place here_;
    double radius_;
    Post& post_;

    // Of its way, once `finds_wall_ahead`.
    Index best_ = none;
    bool is_best_next_ = false;
    double way_to_best_ = 0;
    double weight_to_best_ = 1;  ///< The mean, along that.
    Bend onward_{};
};

}  // namespace

void besiege(const SiegeView& step, std::vector<Passage>& passages) {
    const Agents& agents = step.agents;
    const auto claims_before = [&](Index navigator) {
        Index claims = 0;
        for (Index slot = 0; slot < navigator; ++slot) {
            if (step.navigators.in_use(slot) && step.navigators[slot].walker().breaches)
                claims += count(step.navigators[slot].link_ends());
        }
        return claims;
    };
    step.claims.assign(claims_before(step.navigators.size()), {});
    const auto besieger = [&](Index slot) {
        return Besieger(step, slot,
                        std::span(step.claims).subspan(claims_before(agents.shape[slot].navigator)));
    };

    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.has_post(slot)) besieger(slot).claim();
    }
    for (const Thinker& thinker : step.thinkers) {
        if (agents.settings[thinker.slot].breaches) besieger(thinker.slot).think();
    }
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.has_post(slot)) besieger(slot).man_post();
    }
    std::erase_if(passages, [&](const Passage& passage) {
        return agents.has_post(passage.slot) ||
               (passage.entrance != none &&
                step.navigator(passage.slot).link_ends()[passage.entrance].is_breach());
    });
}

}  // namespace harrier::detail
