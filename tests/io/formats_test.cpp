#include <harrier/world.hpp>

#include "reading.hpp"
#include "support/shared_files.hpp"

#include <filesystem>
#include <fstream>

namespace {

using namespace harrier;
using namespace reading;
using std::string;

const char* const l2_project = R"({"jsonVersion": "1.5.3", "worldLayout": "Free", "levels": [
    {"identifier": "Pit", "worldX": 256, "worldY": 0, "pxWid": 80, "pxHei": 32, "layerInstances": [
        {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 4, "__cHei": 2, "__gridSize": 16,
         "__pxTotalOffsetX": 8, "intGridCsv": [0,0,0,1, 0,0,0,0]}]}]})";

TEST(Ldtk, L2OffsetsAreKept) {
    expect_only_wall(io::read_level(l2_project, "a.ldtk"), 80 * 32, {312, 0, 328, 16});
    const LoadedLevel clipped =
        io::read_level(replaced(l2_project, "\"pxWid\": 80", "\"pxWid\": 64"), "a.json");
    expect_only_wall(clipped, 64 * 32, {312, 0, 320, 16});
    EXPECT_EQ(bounds_of(clipped), (Box{256, 0, 320, 32}));
}

TEST(Ldtk, L3AShortCellListIsRefused) {
    EXPECT_TRUE(mentions(io::read_level(replaced(l2_project, "[0,", "["), "a.ldtk").error,
                         {"a.ldtk", "layer \"Walls\"", "7 cells", "for 8"}));
}

TEST(Ldtk, OldProjectsListOnlyTheFilledCells) {
    const string old =
        replaced(l2_project, "\"intGridCsv\": [0,0,0,1, 0,0,0,0]", R"("intGrid": [{"coordId": 3, "v": 0}])");
    expect_only_wall(io::read_level(old, "a.ldtk"), 80 * 32, {312, 0, 328, 16});
}

TEST(Ldtk, LevelsAtOneDepthJoinAndLaddersStayOpen) {
    const LoadedLevel loaded = good(io::load_level(sample("caves.ldtk")));
    EXPECT_EQ(loaded.level.walkable_area(), 6 * 256);
    EXPECT_EQ(loaded.level.region_count(), 1);
    EXPECT_TRUE(loaded.level.is_walkable({24, 8}));
    EXPECT_TRUE(loaded.level.is_walkable({72, 24}));
    EXPECT_TRUE(mentions(notes_of(loaded),
                         {"layer \"Collisions\"", "unless named: IntGrid value \"ladder\"", "\"Cellar\""}));
    EXPECT_EQ(bounds_of(io::load_level(sample("caves.ldtk"), {.level = "cellar"})), (Box{0, 0, 200, 100}));
    EXPECT_TRUE(mentions(io::load_level(sample("caves.ldtk"), {.level = "Attic"}).error,
                         {"\"Attic\"", "\"Hall\", \"Nook\""}));
}

TEST(Ldtk, ValuesGroupsTagsAndEntitiesCanBeNamed) {
    const auto hall = [](const char* name) {
        return io::load_level(sample("caves.ldtk"), {.solid = {name}, .level = "Hall"});
    };
    expect_only_wall(hall("LADDER"), 64 * 32, {16, 0, 32, 16});
    expect_only_wall(hall("rock"), 64 * 32, {32, 0, 64, 16});
    expect_only_wall(hall("collisions"), 64 * 32, {0, 0, 64, 16});
    expect_only_wall(hall("spikes"), 64 * 32, {16, 16, 32, 32});
    expect_only_wall(hall("enemy"), 64 * 32, {4, 16, 12, 32});
    EXPECT_TRUE(mentions(hall("lava").error, {"\"lava\"", "IntGrid value \"stone\""}));
}

TEST(Ldtk, EntitiesAndTheirPointsAreMarkers) {
    const std::vector<io::Marker> markers = good(io::load_level(sample("caves.ldtk"))).markers;
    ASSERT_EQ(markers.size(), 2U);
    EXPECT_EQ(markers[0].name + " " + markers[0].type, "Boris Bat");
    EXPECT_EQ(markers[0].position, Vec3(8, 24));
    EXPECT_EQ(markers[1].name, "Boris.patrol");
    EXPECT_EQ(markers[1].points, (std::vector<Vec3>{{8, 24}, {56, 24}}));
}

TEST(Ldtk, WorldsAreChosenAndLinearLevelsStandApart) {
    const auto level = [](const string& name) {
        return R"({"worldX": -1, "worldY": -1, "pxWid": 32, "pxHei": 16, "layerInstances": [], "identifier": ")" +
               name + "\"}";
    };
    const string project = R"({"jsonVersion": "1.5.3", "levels": [], "worlds": [
        {"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [)" +
                           level("A") + "," + level("B") + R"(]},
        {"identifier": "Tower", "worldLayout": "LinearVertical", "levels": [)" +
                           level("C") + "," + level("D") + "]}]}";
    const LoadedLevel first = good(io::read_level(project, "a.ldtk"));
    EXPECT_EQ(bounds_of(first), (Box{0, 0, 112, 16}));
    EXPECT_TRUE(mentions(notes_of(first), {"\"Row\", \"Tower\""}));
    EXPECT_EQ(bounds_of(io::read_level(project, "a.ldtk", {.world = "tower"})), (Box{0, 0, 32, 80}));
    EXPECT_EQ(bounds_of(io::read_level(project, "a.ldtk", {.level = "D"})), (Box{0, 0, 32, 16}));
    EXPECT_TRUE(
        mentions(io::read_level(project, "a.ldtk", {.world = "Moon"}).error, {"\"Moon\"", "\"Row\""}));
}

TEST(MovingAi, ReadsEveryKindOfCell) {
    const Grid grid = good(io::load_level(sample("rooms.map"))).level.definition().grid;
    EXPECT_EQ(grid.width, 5);
    EXPECT_EQ(grid.solid, (std::vector<std::uint8_t>{0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0}));
}

TEST(MovingAi, MistakesGetTheirLine) {
    const auto error_with = [](const string& old_text, const string& new_text) {
        return io::read_level(replaced(bytes_of("rooms.map"), old_text, new_text), "a.map").error;
    };
    EXPECT_TRUE(mentions(error_with("S.T.W", "S.T."), {"a.map: line 6", "4 cells", "5"}));
    EXPECT_TRUE(mentions(error_with("S.T.W", "S.x.W"), {"line 6", "cell 3", "\"x\""}));
    EXPECT_TRUE(mentions(error_with("height 3", "height 4"), {"3 of 4 rows"}));
    EXPECT_TRUE(mentions(error_with("height 3", "height 2"), {"line 7", "more rows"}));
    EXPECT_TRUE(mentions(error_with("height 3", "height -3"), {"line 2", "-3"}));
    EXPECT_TRUE(mentions(error_with("height 3", "height 9000000"), {"limit"}));
    EXPECT_TRUE(mentions(error_with("type", "\x1b[2J"), {"line 1", "UTF-8", "\"\\u001b[2J"}));
    EXPECT_TRUE(mentions(io::load_level(sample("rooms.map"), {.solid = {"walls"}}).error, {"no layers"}));
}

TEST(Obj, ARampLeadsToADeckOverTheFloor) {
    const LoadedLevel loaded = good(io::load_level(sample("ramp.obj")));
    EXPECT_EQ(loaded.level.definition().up, Up::y);
    EXPECT_TRUE(mentions(notes_of(loaded), {"clearance 0.3"}));
    const Vec3 below{14, 0, 6};
    const Vec3 above{14, 3, 6};
    EXPECT_NEAR(loaded.level.nearest_walkable(below)->y, 0, 0.1);
    EXPECT_NEAR(loaded.level.nearest_walkable(above)->y, 3, 0.1);
    const Path path = loaded.level.find_path(below, above);
    ASSERT_TRUE(path);
    EXPECT_GT(path.length, 17);
    const Level steep =
        good(io::load_level(sample("ramp.obj"), {.bake = {.climb = 0.3f, .slope = 0.2f}})).level;
    EXPECT_EQ(steep.find_path(below, above).status, Status::unreachable);
}

TEST(Obj, AConcaveFaceKeepsItsNotchWithEitherAxisUp) {
    const std::array<Vec3, 6> corners{{{20, 5}, {5, 5}, {5, 20}, {0, 20}, {0, 0}, {20, 0}}};
    for (const Up up : {Up::z, Up::y}) {
        const auto placed = [up](Vec3 p) { return up == Up::z ? p : Vec3{p.y, 0, p.x}; };
        string text;
        for (const Vec3 corner : corners) {
            const Vec3 p = placed(corner);
            text += "v " + std::to_string(p.x) + " " + std::to_string(p.y) + " " + std::to_string(p.z) + "\n";
        }
        const Level level = good(io::read_level(text + "f -6/1/1 -5//1 -4 \\\n -3 -2 -1 # caf\xE9\n", "a.obj",
                                                {.bake = {.up = up}}))
                                .level;
        EXPECT_TRUE(level.is_walkable(placed({18, 2})));
        EXPECT_TRUE(level.is_walkable(placed({2, 18})));
        EXPECT_FALSE(level.is_walkable(placed({8, 8})));
    }
}

TEST(Obj, MistakesAreNotReadAsZero) {
    const auto error_with = [](const string& old_text, const string& new_text) {
        return io::read_level(replaced(bytes_of("ramp.obj"), old_text, new_text), "a.obj").error;
    };
    EXPECT_TRUE(mentions(error_with("v 0 0 8", "v 0 0 8,5"), {"a.obj: line 3", "8,5"}));
    EXPECT_TRUE(mentions(error_with("v 0 0 8", "v 0 0"), {"line 3", "three numbers"}));
    EXPECT_TRUE(mentions(error_with("v 0 0 8", "v 0 nan 8"), {"line 3", "three numbers"}));
    EXPECT_TRUE(mentions(error_with("f 1 2 3 4", "f 1 2 3 40"), {"line 6", "4 vertices"}));
    string stack = "v 0 0 0\nv 0 0 200\nv 200 0 0\n";
    for (int i = 0; i < 100; ++i) stack += "f 1 2 3\n";
    EXPECT_TRUE(mentions(io::read_level(stack, "a.obj").error, {"limit", "cells of ground"}));
    EXPECT_TRUE(mentions(error_with("v 16 0 8", "v 160000 0 80000"), {"limit", "unit"}));
    EXPECT_TRUE(mentions(io::load_level(sample("ramp.obj"), {.bake = {.up = Up::z}}).error,
                         {"no ground", "up axis"}));
    EXPECT_TRUE(
        mentions(io::load_level(sample("ramp.obj"), {.bake = {.clearance = -1}}).error, {"clearance"}));
}

const std::array<const char*, 5> samples{"rooms.map", "yard.tmx", "yard.tmj", "caves.ldtk", "ramp.obj"};

LoadedLevel read_as(const string& name, const string& bytes) {
    return io::read_level(bytes, sample(name), {.resolver = io::read_file});
}

TEST(AnyFormat, ByteOrderMarksLineEndsAndCapitalsChangeNothing) {
    for (const string name : samples) {
        string capitals = name;
        for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
        for (const string line_end : {"\r\n", "\r", " \n"}) {
            string text = "\xEF\xBB\xBF";
            for (const char byte : bytes_of(name) + "\n\n") text += byte == '\n' ? line_end : string(1, byte);
            EXPECT_EQ(good(read_as(capitals, text)).level.save(), io::load_level(sample(name)).level.save())
                << name;
        }
    }
}

TEST(AnyFormat, ANullCoordinateIsNotReadAsZero) {
    const string map = R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "name": "walls", "objects": [{"x": 4, "y": 2, "width": 3, "height": 5}]}]})";
    expect_only_wall(io::read_level(map, "a.tmj"), 256, {4, 2, 7, 7});
    EXPECT_TRUE(
        mentions(io::read_level(replaced(map, "4", "null"), "a.tmj").error, {"walls", "\"x\" holds null"}));
    const string project = replaced(bytes_of("caves.ldtk"), R"("worldX": 0)", R"("worldX": null)");
    EXPECT_TRUE(mentions(read_as("caves.ldtk", project).error, {"Hall", "\"worldX\" holds null"}));
}

TEST(AnyFormat, Utf16EmptyAndCutFilesAreRefused) {
    for (const char* name : samples) {
        const string bytes = bytes_of(name);
        string wide = "\xFF\xFE";
        for (const char byte : bytes) wide += {byte, '\0'};
        EXPECT_TRUE(mentions(read_as(name, wide).error, {name, "UTF-8"}));
        EXPECT_TRUE(mentions(read_as(name, "").error, {name, "empty"}));
        // Nothing marks the end of a mesh.
        for (std::size_t size = 1; size + 1 < bytes.size() && !string(name).ends_with(".obj"); ++size) {
            ASSERT_TRUE(mentions(read_as(name, bytes.substr(0, size)).error, {name})) << size;
        }
    }
}

TEST(AnyFormat, BakedLevelsOpenUnderAnyName) {
    for (const char* name : samples) {
        const Level level = good(io::load_level(sample(name))).level;
        const std::vector<std::uint8_t> saved = level.save();
        const string bytes(saved.begin(), saved.end());
        EXPECT_EQ(good(io::read_level(bytes, "level")).level.walkable_area(), level.walkable_area());
        EXPECT_EQ(good(io::read_level(bytes, name)).level.save(), saved);
        EXPECT_EQ(io::read_level(bytes, name).markers.size(), io::load_level(sample(name)).markers.size());
        EXPECT_TRUE(mentions(io::read_level(bytes.substr(0, bytes.size() - 1), "a.bin").error,
                             {"a.bin", "cut short"}));
    }
}

TEST(ReadFile, NamesWhatIsWrong) {
    EXPECT_TRUE(mentions(io::read_file(sample("absent.map")).error, {"absent.map", "no such file"}));
    EXPECT_TRUE(mentions(io::read_file(sample("parts")).error, {"parts", "folder"}));
    const string large = testing::TempDir() + "harrier_large.map";
    std::ofstream(large).put('x');
    std::filesystem::resize_file(large, io::file_size_limit + 1);
    EXPECT_TRUE(mentions(io::load_level(large).error, {"harrier_large.map", "64 MiB"}));
    std::filesystem::remove(large);
}

TEST(PublicLevels, AllLoad) {
    SKIP_WITHOUT_SHARED_FILES();
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_file("levels"))) {
        const auto extension = entry.path().extension();
        const bool json_map = extension == ".json" && entry.path().parent_path().filename() != "tilesets";
        if (extension != ".tmx" && extension != ".ldtk" && extension != ".obj" && !json_map) continue;
        LoadedLevel loaded = io::load_level(entry.path().string());
        // Samples of a format have no walls. The levels of games must need no option.
        const string path = entry.path().generic_string();
        const bool is_sample = mentions(path, {"/tests/"}) || mentions(path, {"/rs-tiled/"});
        if (is_sample && mentions(loaded.error, {"--no-walls"}))
            loaded = io::load_level(path, {.no_walls = true});
        EXPECT_GT(good(loaded).level.walkable_area(), 0) << path;
        ++count;
    }
    EXPECT_GT(count, 50);
}

TEST(PublicLevels, TheDungeonsStairsJoinItsFloors) {
    SKIP_WITHOUT_SHARED_FILES();
    const Level level = good(io::load_level(shared_file("levels/recast/dungeon.obj").string())).level;
    const Path path = level.find_path({-12, 0, 0}, {19, 15.7, -72}, {.clearance = 0.5f});
    ASSERT_TRUE(path);
    EXPECT_NEAR(path.waypoints.front().position.y, 0, 0.3);
    EXPECT_GT(path.waypoints.back().position.y, 14);
}

TEST(PublicLevels, ChasersFollowATargetUpAndDownTheDungeonsStairs) {
    SKIP_WITHOUT_SHARED_FILES();
    const Level level = good(io::load_level(shared_file("levels/recast/dungeon.obj").string())).level;
    const Vec3 bottom{-12, 0, 0};
    const Vec3 top{19, 15.7, -72};
    // One has a path of its own, and eight share a field.
    for (const int count : {1, 8}) {
        World world({.level = level});
        const AgentId target = world.add_agent({.position = bottom, .speed = 6});
        AgentId chaser;
        for (int i = 0; i < count; ++i) {
            chaser = world.add_agent({.position = bottom, .speed = 5});
            world.order(chaser, Chase{target});
        }
        for (const Vec3 end : {top, bottom}) {
            world.order(target, GoTo{end});
            for (int tick = 0; tick < 50 * 60; ++tick) {
                const Vec3 before = world.position(chaser);
                world.step(1.f / 60);
                ASSERT_LT(distance(world.position(chaser), before), 0.9) << "it jumped between floors";
                for (const Event& event : world.events()) ASSERT_NE(event.kind, EventKind::unreachable);
            }
            EXPECT_LT(distance(world.position(chaser), end), 2);
        }
    }
}

TEST(PublicLevels, OneMapInSeveralFormsIsOneLevel) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto saved = [](const string& name, const ReadOptions& options) {
        return good(io::load_level(shared_file("levels/" + name).string(), options)).level.save();
    };
    for (const string form :
         {"base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"}) {
        const ReadOptions options{.solid = {"Tile Layer 1", "Object group"}};
        EXPECT_EQ(saved("rs-tiled/assets/tiled_" + form + ".tmx", options),
                  saved("rs-tiled/assets/tiled_csv.tmx", options))
            << form;
    }
    for (const string map : {"demo", "performance", "test"}) {
        const string stem = "phaser-navmesh/packages/examples-phaser3/src/" + map + "/tilemaps/map";
        EXPECT_EQ(saved(stem + ".tmx", {}), saved(stem + ".json", {})) << map;
    }
}

TEST(Failures, ALevelThatWasNotReadIsNoOpenPlane) {
    for (const LoadedLevel& loaded :
         {harrier::io::load_level(sample("absent.tmx")), harrier::io::read_level("x", "a.tmx")}) {
        EXPECT_NE(loaded.error, "");
        EXPECT_EQ(loaded.level.find_path({1, 1}, {2, 2}).status, harrier::Status::no_floor);
    }
}

}  // namespace
