#include "solids.hpp"

#include "text/text.hpp"

#include <algorithm>
#include <initializer_list>

namespace harrier::io::detail {
namespace {

std::string key_for(std::string_view name) { return folded(trimmed(name)); }

bool is_among(std::string_view key, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), key) != words.end();
}

bool is_conventional(Label label, std::string_view key) {
    if (label == Label::shapes) return true;
    if (label == Label::layer && names_blocking_layer(key)) return true;
    return is_among(key, {"collision", "collisions", "collision-line", "collider", "colliders", "collidable",
                          "collide", "collides", "wall", "walls", "solid", "solids", "obstacle", "obstacles",
                          "blocking", "blocked"});
}

const char* word_for(Label label) {
    switch (label) {
        case Label::layer: return "layer ";
        case Label::type: return "class ";
        case Label::property: return "property ";
        case Label::value: return "IntGrid value ";
        case Label::shapes: return "the tiles' collision shapes ";
    }
    return "";
}

}  // namespace

bool names_collision_layer(std::string_view name) {
    return is_among(key_for(name), {"collision", "collisions"});
}

bool names_blocking_layer(std::string_view name) {
    return key_for(name).ends_with("_blocking") && !names_nonblocking_layer(name);
}

bool names_nonblocking_layer(std::string_view name) {
    const std::string key = key_for(name);
    for (const char* ending : {"nonblocking", "non_blocking", "not_blocking", "no_blocking"}) {
        if (key.ends_with(ending)) return true;
    }
    return false;
}

bool names_passable_value(std::string_view name) {
    return is_among(key_for(name),
                    {"ladder", "ladders", "rope", "ropes", "stairs", "water", "platform", "platforms",
                     "oneway", "one_way", "door", "doors", "floor", "walkable", "empty", "air"});
}

Solids::Solids(const io::ReadOptions& options) : no_walls_(options.no_walls) {
    for (const std::string& name : options.solid) wanted_.emplace(key_for(name), name);
    missing_ = wanted_;
}

std::size_t Solids::index_of(Label label, std::string_view name) {
    const auto [entry, is_new] = indices_.try_emplace({label, key_for(name)}, candidates_.size());
    if (is_new) candidates_.push_back({word_for(label) + in_quotes(name)});
    return entry->second;
}

Marks Solids::offer(Label label, std::string_view name, bool on) {
    const std::string key = key_for(name);
    if (key.empty()) return {};
    const std::size_t index = index_of(label, name);
    missing_.erase(key);
    const bool solid = by_convention() ? is_conventional(label, key) : wanted_.count(key) > 0;
    has_wall_layer_ = has_wall_layer_ || (solid && (label == Label::layer || label == Label::value));
    return solid ? Marks{{index, on}} : Marks{};
}

bool Solids::take(const Marks& marks) {
    bool solid = false;
    for (const auto& [index, on] : marks) {
        if (on) solid = candidates_[index].taken = true;
    }
    return solid;
}

void Solids::pass_over(Label label, std::string_view name) {
    const std::size_t index = index_of(label, name);
    candidates_[index].passed_over = true;
}

std::string Solids::listed_where(bool Candidate::*flag) const {
    std::vector<std::string> items;
    for (const auto& [key, index] : indices_) {
        if (flag == nullptr || candidates_[index].*flag) items.push_back(candidates_[index].words);
    }
    return listed(items);
}

std::vector<std::string> Solids::notes(const Place& file) const {
    if (no_walls_ && !wanted_.empty()) {
        file.refuse(in_quotes(wanted_.begin()->second) +
                    " is named as solid, but the level is said to have no walls");
    }
    if (no_walls_) return {"nothing is solid, as asked"};
    if (!missing_.empty()) {
        file.refuse("no layer, class, property or IntGrid value is named " +
                    in_quotes(missing_.begin()->second) + "; the candidates are: " + listed_where(nullptr));
    }
    const auto any = [this](bool Candidate::*flag) {
        return std::any_of(candidates_.begin(), candidates_.end(),
                           [flag](const auto& one) { return one.*flag; });
    };
    std::vector<std::string> result;
    if (any(&Candidate::taken)) {
        result.push_back((by_convention() ? "solid, by convention: " : "solid: ") +
                         listed_where(&Candidate::taken));
    } else if (by_convention() && !has_wall_layer_ && !candidates_.empty()) {
        file.refuse(
            "it is not clear where the walls are, since nothing in use has a usual name for them; the "
            "candidates are: " +
            listed_where(nullptr) +
            "; name the walls with --solid, or say that there are none with --no-walls (in a scene or a "
            "program: solid, no_walls or noWalls)");
    } else {
        const std::string cause = by_convention() ? "no wall is drawn" : "what was named is not used";
        result.push_back("nothing is solid, as " + cause + "; the candidates are: " + listed_where(nullptr));
    }
    if (any(&Candidate::passed_over)) {
        result.push_back("not solid unless named: " + listed_where(&Candidate::passed_over));
    }
    return result;
}

}  // namespace harrier::io::detail
