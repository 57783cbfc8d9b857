#pragma once

#include <optional>
#include <span>

#include "nav/way.hpp"

namespace harrier::detail {

/// Something that a field leads to.
struct Source {
    Place place{};
    Index id = none;  ///< The caller's name for it.
};

/// The first leg of a shortest way.
struct Lead {
    Bend bend{};          ///< In plain sight. An `end` is where the source stood when it was flooded from.
    double distance = 0;  ///< The whole way, from the place that asked.
    Index source = none;  ///< The `id` of the source that it leads to.
    Index flood = none;   ///< With `node`, what `Field::after` needs.
    Index node = none;
};

/// What a field's users want of it now.
struct FieldDemand {
    std::span<const Source> sources;  ///< Where they are now, by rising id.
    double tolerance = 0;             ///< How far a source may move before the ways near it are found again.
    double farthest = 0;              ///< By way, of the farthest user; `infinity` if one has no lead yet.
};

/// All that a field's state follows from. It is small: a snapshot stores this instead of the floods.
struct FieldRecipe {};

/// The shortest ways from everywhere to the nearest of some moving sources. It is fresh near them and older
/// far from them, where their movement matters less.
class Field {
public:
    /// Forgets all ways, but keeps its memory. The mesh must outlive its use.
    void reset(const Mesh& mesh);

    /// Floods for about `budget` at most, and returns what it spent: nothing if the demand is already met.
    Work update(const FieldDemand& demand, Work budget);

    /// Empty where no flood has got to yet. Any number of threads may ask between updates.
    [[nodiscard]] std::optional<Lead> look_up(Place place) const;

    /// The leg that follows a lead's bend, which must not be an `end`. Valid until the next update.
    [[nodiscard]] Lead after(const Lead& lead) const;

    [[nodiscard]] FieldRecipe recipe() const;

    /// Whether a recipe from untrusted bytes is safe to restore on a mesh.
    [[nodiscard]] static bool is_valid(const FieldRecipe& recipe, const Mesh& mesh);

    /// Returns to exactly the state in which `recipe` was taken, reusing the floods that it still holds if
    /// it is on that mesh already.
    void restore(const Mesh& mesh, const FieldRecipe& recipe);
};

}  // namespace harrier::detail
