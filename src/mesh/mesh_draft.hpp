#pragma once

#include <mutex>

#include "mesh/mesh_index.hpp"

namespace harrier::detail {

/// A mesh and its index, while they can still be written. It starts empty, or as a mended mesh that nobody
/// uses any more, in which only the tiles that differ need be replaced.
class MeshDraft {
public:
    /// For a mesh as built if `earlier` is null, and otherwise for a mended one, with the tiles of that.
    static std::unique_ptr<MeshDraft> begin(std::shared_ptr<const Blueprint> blueprint,
                                            const std::shared_ptr<const Mesh>& earlier);

    /// The mesh, which links and regions can be added to through the draft, until it is given out. When its
    /// last user lets go, a mended one becomes a spare.
    static std::shared_ptr<const Mesh> share(std::unique_ptr<MeshDraft> draft);

    void set_tile(Index tile, std::shared_ptr<const MeshTile> made);
    void set_patch(Index tile, std::shared_ptr<const Patch> patch);

    /// Copies the patches that were set into the mesh, and sews them in. It leaves the mesh without links.
    void assemble();
    /// Call it once the links are in.
    void label_regions();

    Mesh mesh;
    MeshIndex index;

private:
    static std::unique_ptr<MeshDraft> copy_of(const Mesh& mended);
    void take_tiles_of(const MeshIndex& other);
    void pack();
    void make_room();
    void unmark_corners(Index tile, Index first);
    void copy_patch(Index tile);
    void sew(Index tile, int toward);
    void mark_border_corners(Index tile, const Box2& box);
    [[nodiscard]] EdgeOf in_mesh(Index tile, EdgeOf at) const;

    std::vector<PatchStart>
        homes_;  ///< In a mended mesh, where each tile starts if none has outgrown its room.
    std::vector<Index> replaced_;  ///< The tiles whose patches have been set since the last assembly.
    bool has_labels_ = false;      ///< Whether its regions still hold, if it gets no links.
};

/// Any number of threads may use it.
class SpareMeshes {
public:
    /// Null if there is none.
    std::unique_ptr<MeshDraft> take();
    void keep(std::unique_ptr<MeshDraft> draft);

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<MeshDraft>> drafts_;
};

/// For a copy of a mesh that has gained links: gives it regions, and an index, of its own.
void relabel_regions(Mesh& mesh);

}  // namespace harrier::detail
