#include "core/float_mode.hpp"
#include "level/terrain.hpp"
#include "mesh/joining.hpp"

// Levels that are joined from pieces.
namespace harrier {
namespace detail {

Level Terrain::as_built(const Level& level) {
    Level own = level;
    if (of(level).origin_) own.terrain_ = of(level).origin_;
    return own;
}

Result<Level> Terrain::join(const GroundParts& parts, const Level& present, const Level& newcomer) {
    const StandardFloatMode mode;
    const std::array known{as_built(present), of(newcomer).prepared_.value_or(Level{})};
    std::vector<CachedMesh> donors;
    for (const Level& level : known) {
        if (of(level).is_open()) continue;
        if (of(level).fingerprint() == parts.fingerprint()) return {Status::ok, level};
        const std::lock_guard lock(of(level).mutex_);
        donors.insert(donors.end(), of(level).cache_.begin(), of(level).cache_.end());
    }
    Allowance allowance{basic_allowance};
    const auto blueprint = parts.join(allowance);
    if (!blueprint) return failed(blueprint.status);
    const auto terrain = std::make_shared<Terrain>();
    terrain->blueprint_ = *blueprint;
    terrain->parts_ = std::make_shared<GroundParts>(parts);
    terrain->donors_ = std::move(donors);
    return finish(terrain, allowance);
}

Result<Level> Terrain::prepare_piece(const Level& present, const LevelDef& def) {
    Result<Level> piece = build(def);
    if (!piece) return piece;
    const StandardFloatMode mode;
    const Level ground = as_built(present);
    GroundParts parts =
        of(ground).parts_ ? *of(ground).parts_ : GroundParts{of(ground).blueprint_, {}, 0, def.up};
    parts.pieces.push_back(of(*piece).blueprint_);
    const Result<Level> joined = join(parts, ground, {});
    if (!joined) return piece;  // It may yet fit the level that it is added to.

    const Terrain& whole = of(*joined);
    const std::lock_guard lock(whole.mutex_);
    whole.cache_size_ = std::max(whole.cache_size_, whole.donors_.size());
    for (const CachedMesh& used : whole.donors_) {
        const bool fits = used.mesh->lattice_step == whole.blueprint_->step && used.radius < infinity &&
                          (used.key.height == 0 || whole.ceilings_under(used.key.height));
        Allowance ample;
        if (fits) whole.find_or_build(used.key, used.radius, ample);
    }
    of(*piece).prepared_ = *joined;
    return piece;
}

}  // namespace detail

Result<Level> Level::prepare_piece(const LevelDef& def) const {
    return detail::Terrain::prepare_piece(*this, def);
}

}  // namespace harrier
