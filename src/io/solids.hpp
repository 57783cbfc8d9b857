#pragma once

#include <harrier/io.hpp>

#include "place.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace harrier::io::detail {

/// What a name in a level file belongs to.
enum class Label : std::uint8_t { layer, type, property, value, shapes };

/// The name that stands for the collision shapes drawn on Tiled's tiles.
inline constexpr std::string_view tile_shapes_name = "tile-shapes";

/// The solid names that a thing bears, each on or off: a property can be false. A thing inherits from its
/// layer, template or tile with `insert`, which keeps its own.
using Marks = std::map<std::size_t, bool>;

/// Decides which names mean "wall", and remembers what it was asked, to tell the user.
class Solids {
public:
    /// Unless the options say what is solid, it follows the conventions.
    explicit Solids(const io::ReadOptions& options);

    [[nodiscard]] bool by_convention() const { return wanted_.empty() && !no_walls_; }

    /// Makes the name a candidate, and returns its mark if it is a solid one.
    Marks offer(Label label, std::string_view name, bool on = true);

    /// Whether a thing with these marks is solid. If so, the notes will name them.
    bool take(const Marks& marks);

    /// Has the notes say that this was left walkable, though the user might expect a wall.
    void pass_over(Label label, std::string_view name);

    /// Says what was chosen. Refuses a name that the user gave and the file does not have, and a file that
    /// leaves it open where the walls are.
    [[nodiscard]] std::vector<std::string> notes(const Place& file) const;

private:
    struct Candidate {
        std::string words;  ///< As the notes put it.
        bool taken = false;
        bool passed_over = false;
    };

    std::size_t index_of(Label label, std::string_view name);
    [[nodiscard]] std::string listed_where(bool Candidate::*flag) const;

    bool no_walls_;
    bool has_wall_layer_ = false;  ///< One with a usual name. If it is empty, the level has no walls.
    std::map<std::string, std::string> wanted_;   ///< From lower case to the user's spelling.
    std::map<std::string, std::string> missing_;  ///< Those of them not offered yet.
    std::map<std::pair<Label, std::string>, std::size_t> indices_;
    std::vector<Candidate> candidates_;
};

/// `collision` or `collisions`: a layer made only to say where the walls are.
bool names_collision_layer(std::string_view name);

/// Such as `trees_blocking`.
bool names_blocking_layer(std::string_view name);

/// Such as `grass_nonblocking`.
bool names_nonblocking_layer(std::string_view name);

/// An IntGrid value such as `ladder`, which is kept in a collision layer but is no wall.
bool names_passable_value(std::string_view name);

}  // namespace harrier::io::detail
