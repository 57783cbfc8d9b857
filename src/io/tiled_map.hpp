#pragma once

#include "readers.hpp"
#include "shapes.hpp"
#include "solids.hpp"

#include <map>
#include <memory>

namespace harrier::io::detail {

/// A tile as its tileset describes it, in the pixels of its picture.
struct TiledTile {
    struct Collider {
        Shape shape;
        Marks marks;
    };

    Point size{};
    std::string type{};
    Marks marks{};
    std::vector<Collider> colliders{};  ///< Only those that are solid.
};

struct Tileset {
    Point offset{};
    std::optional<Point> alignment{};  ///< The point of a tile object that it is placed by, from 0 to 1.
    bool fits_cell = false;
    bool keeps_aspect = false;
    TiledTile plain{};  ///< Every tile that `tiles` leaves out.
    std::map<std::uint32_t, TiledTile> tiles{};
};

/// A global tile id, looked up.
struct TileUse {
    static constexpr std::uint32_t mirror_x = 0x80000000;
    static constexpr std::uint32_t mirror_y = 0x40000000;
    static constexpr std::uint32_t diagonal = 0x20000000;  ///< In a hexagonal map, a turn of 60 degrees.
    static constexpr std::uint32_t turn_120 = 0x10000000;
    static constexpr std::uint32_t id_bits = 0x0FFFFFFF;

    const Tileset* tileset = nullptr;
    const TiledTile* tile = nullptr;  ///< Null for no tile, and for one that is in no tileset.
    std::uint32_t gid = 0;

    [[nodiscard]] bool has(std::uint32_t bits) const { return (gid & bits) != 0; }
};

/// By their first global tile ids.
using Tilesets = std::map<std::uint32_t, const Tileset*>;

TileUse look_up(std::uint32_t gid, const Tilesets& tilesets);

struct TiledObject {
    enum class Form : std::uint8_t { rectangle, ellipse, capsule, point, text, polygon, polyline };

    std::string name{};
    std::string type{};
    Marks marks{};
    Form form = Form::rectangle;
    Point position{};
    Point size{};
    double degrees = 0;
    std::vector<Point> points{};
    TileUse use{};

    /// Its outline where the editor draws it, unless it is a tile object.
    [[nodiscard]] Shape shape(const Transform& to_pixels) const;
};

/// A tile layer or an object layer, with the offsets and marks of the groups round it.
struct TiledLayer {
    struct Chunk {
        CellRange range;
        std::vector<std::uint32_t> gids;
    };

    std::string name{};
    Marks marks{};
    Point offset{};
    std::vector<Chunk> chunks{};
    std::vector<TiledObject> objects{};
};

struct TiledMap {
    Tilesets tilesets{};
    std::vector<TiledLayer> layers{};
    std::vector<std::unique_ptr<Tileset>> storage{};
};

/// Reads the map with its tilesets and templates, and offers every name in them to `solids`.
TiledMap parse_tiled_map(const Node& map, const Source& source, Solids& solids);

}  // namespace harrier::io::detail
