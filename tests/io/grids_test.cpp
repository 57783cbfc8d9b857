// CSV grids, PNG masks, Tiled worlds, and files that are no levels.
#include <harrier/world.hpp>

#include "reading.hpp"

#include <zlib.h>

namespace {

using namespace harrier;
using namespace reading;
using namespace std::string_literals;
using std::string;

/// The grid's rows with slashes between, or else the error.
string cells_of(const string& bytes, const char* name, const ReadOptions& options = {}) {
    const LoadedLevel loaded = io::read_level(bytes, name, options);
    const Grid& grid = loaded.level.definition().grid;
    string rows = loaded.error;
    for (int i = 0; i < std::ssize(grid.solid); ++i) {
        if (i > 0 && i % grid.width == 0) rows += '/';
        rows += grid.solid[static_cast<std::size_t>(i)] != 0 ? '#' : '.';
    }
    return rows;
}

TEST(Grids, OneGridAsMapCsvAndPngIsOneLevel) {
    for (const char* name : {"rooms.csv", "rooms.png"})
        EXPECT_EQ(good(io::load_level(sample(name))).level.save(),
                  io::load_level(sample("rooms.map")).level.save());
}

TEST(Csv, L13EachWayToSaveAGridGivesTheSame) {
    for (const char* text :
         {"1,1,1\n0,0,1",
          "\xEF\xBB\xBF"
          "1;1;1\r\n0;0;1\r\n;;\r\n\r\n",
          "1\t1\t1\n0\t0\t1\n", "sep=|\n1|1|1\n0|0|1\n", "\"1\", 2 ,1.0\r\r\n\"0\",\"\",7\r\r\n",
          "1,0;1,0;1,0\n0,0;0,0;1,0\n", "1,1,1,\n0,0,1\n", "1,1,1,,\n0,0,1,,\n,,,,\n", "x,#,W\n,,X\n",
          "#,#,#\n.,.,#\n"}) {
        EXPECT_EQ(cells_of(text, "a.csv"), "###/..#") << text;
    }
    EXPECT_EQ(cells_of(",,\n1,,\n,1\n", "a.csv"), ".../#../.#.");
    EXPECT_EQ(cells_of("-1,0,2\n", "a.csv", {.solid = {"0"}}), ".#.");
    EXPECT_EQ(cells_of("-1,0,2,-2147483646,\n", "a.csv", {.solid = {"Tiles"}}), ".###");
    EXPECT_TRUE(mentions(cells_of("-1,7\n", "a.csv"), {"Tiled", "--solid tiles"}));
}

TEST(Csv, WhatCouldBeMisreadIsRefused) {
    EXPECT_TRUE(mentions(cells_of("Cave, west,\n1,0,1\n", "a.csv"), {"a.csv: line 1", "\"Cave\"", "title"}));
    EXPECT_TRUE(mentions(cells_of("0,1,2,3\n1,0,0,1\n", "a.csv"), {"line 1", "numbers the columns"}));
    EXPECT_TRUE(mentions(cells_of("1,0\n2,0\n3,0\n4,1\n", "a.csv"), {"numbers the rows"}));
    EXPECT_TRUE(mentions(cells_of("1,0,1\n1,0", "a.csv"), {"line 2", "2 cells", "3"}));
    EXPECT_TRUE(mentions(cells_of("1,0\n#N/A,0\n", "a.csv"), {"line 2", "cell 1", "#N/A"}));
    EXPECT_TRUE(mentions(cells_of("0010\n0000\n", "a.csv"), {"line 1", "commas"}));
    EXPECT_TRUE(mentions(cells_of("1,0\n", "a.csv", {.solid = {"2"}}), {"no cell holds 2"}));
    string sparse = string(5000, ',') + "1\n";
    for (int i = 0; i < 5000; ++i) sparse += "1\n";
    EXPECT_TRUE(mentions(cells_of(sparse, "a.csv"), {"limit of 16777216"}));
}

string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

string chunk(const string& type, const string& data) {
    const string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// A picture of one row. `form` is its bit depth and color type.
string png(const string& form, const string& row, const string& chunks = "", std::size_t width = 3) {
    const string plain = '\0' + row;
    string packed(256, '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
             plain.size());
    return "\x89PNG\r\n\x1A\n" + chunk("IHDR", big_endian(width) + big_endian(1) + form + "\0\0\0"s) +
           chunks + chunk("IDAT", packed.substr(0, size)) + chunk("IEND", "");
}

TEST(Png, DarkIsWallInEveryColorType) {
    const string palette = chunk("PLTE", "\xFF\xFF\xFF\0\0\0\0\0\0"s) + chunk("tRNS", "\xFF\xFF\0"s);
    for (const string& picture :
         {png("\1\0"s, "\xA0"), png("\x10\0"s, "\xFF\0\x7F\xFF\x80\0"s),
          png("\x08\2", "\xFF\xFF\0\0\0\xFF\0\xFF\0"s), png("\x08\3", "\0\1\2"s, palette),
          png("\x08\4", "\0\0\0\xFF\0\0"s), png("\x08\6", "\0\0\0\0\xFF\xFF\xFF\xFF\0\0\0\0"s)}) {
        EXPECT_EQ(cells_of(picture, "a.png"), ".#.");
    }
    EXPECT_EQ(cells_of(png("\x08\3", "\0\1\2"s, palette), "mask", {.solid = {"Light", "transparent"}}),
              "#.#");
}

TEST(Png, DamageAndSizeAreRefused) {
    const string picture = bytes_of("rooms.png");
    for (std::size_t size = 1; size + 16 < picture.size(); ++size)
        ASSERT_TRUE(mentions(cells_of(picture.substr(0, size), "a.png"), {"a.png", "cut short"})) << size;
    EXPECT_TRUE(mentions(cells_of(png("\1\0"s, "x", "", 1 << 25), "a.png"), {"limit of 16777216"}));
    EXPECT_TRUE(mentions(cells_of(picture, "a.png", {.solid = {"red"}}), {"\"red\"", "dark"}));
}

const char* const room = R"(<map width="4" height="2" tilewidth="16" tileheight="16">
    <layer name="Walls"><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>
    <objectgroup><object name="lamp" x="20" y="8"/></objectgroup></map>)";

TEST(TiledWorld, L14MapsJoinWhereTheyTouch) {
    const ReadOptions files =
        with_files({{"maps/room.tmx", room}, {"bare.tmx", replaced(room, "Walls", "Grass")}});
    const string world =
        R"({"maps": [{"fileName": "maps/room.tmx"}, {"fileName": "maps/room.tmx", "x": 64}]})";
    const LoadedLevel loaded = good(io::read_level(world, "a.world", files));
    EXPECT_EQ(loaded.level.walkable_area(), 14 * 256);
    EXPECT_EQ(loaded.level.region_count(), 1);
    EXPECT_FALSE(loaded.level.is_walkable({72, 8}));
    EXPECT_EQ(loaded.markers.at(1).position, Vec3(84, 8));
    EXPECT_EQ(loaded.files, std::vector<string>{"maps/room.tmx"});
    const auto with_first = [&](const char* name) {
        return io::read_level(replaced(world, "maps/room.tmx", name), "a.world", files);
    };
    EXPECT_EQ(good(with_first("bare.tmx")).level.walkable_area(), 15 * 256);
    EXPECT_TRUE(mentions(with_first("gone.tmx").error, {"a.world", "gone.tmx"}));
    EXPECT_TRUE(mentions(with_first("a.world").error, {"circle"}));
    EXPECT_TRUE(mentions(io::read_level(replaced(world, "64", "-2e7"), "a.world", files).error,
                         {"maps/room.tmx", "limit"}));
    EXPECT_TRUE(mentions(io::read_level(replaced(world, "64", "null"), "a.world", files).error,
                         {"maps/room.tmx", "\"x\" holds null"}));
}

TEST(TiledWorld, PatternsPlaceTheMapsBesideIt) {
    const ReadOptions files = with_files({{"w/x-1y02.tmx", room},
                                          {"w/x0y02.tmx", room},
                                          {"w/x0y02.tmx.bak", ""},
                                          {"w/" + string(40, 'a') + "cb", ""}});
    const auto read = [](const string& regexp, const ReadOptions& options) {
        return io::read_level(
            R"({"patterns": [{"multiplierX": 64, "multiplierY": 32, "offsetY": 5, "regexp": ")" + regexp +
                "\"}]}",
            "w/a.world", options);
    };
    const string regexp = R"(x(-?\\d+)y(\\d+)\\.tmx)";
    EXPECT_EQ(bounds_of(good(read(regexp, files))), (Box{-64, 69, 64, 101}));
    EXPECT_TRUE(mentions(read(regexp, {}).error, {"lister"}));
    EXPECT_TRUE(mentions(read("z(.)(.)", files).error, {"matches"}));
    EXPECT_TRUE(mentions(read("(x", files).error, {"\"(x\"", "parenthesis"}));
    EXPECT_TRUE(mentions(read("(x)", files).error, {"two numbers"}));
    EXPECT_TRUE(mentions(read("(a+)+(b)", files).error, {"limit"}));
}

TEST(Markers, AreBakedWithTheLevelButLeaveItsSnapshotsAlone) {
    const Level level = *Level::load(good(io::load_level(sample("yard.tmx"))).level.save());
    ASSERT_EQ(level.markers().size(), 2U);
    const Marker& route = level.markers()[1];
    EXPECT_EQ(route.type + " " + route.layer, "route things");
    EXPECT_EQ(route.kind, MarkerKind::path);
    EXPECT_EQ(route.points, (std::vector<Vec3>{{16, 56}, {80, 56}, {80, 39.5}}));

    LevelDef def = level.definition();
    def.markers = {{.name = "moved"}};
    std::vector<std::uint8_t> snapshot;
    World({.level = level}).save(snapshot);
    EXPECT_EQ(World({.level = *Level::build(def)}).restore(snapshot), Status::ok);
    def.markers[0].position.x = NAN;
    EXPECT_EQ(Level::build(def).status, Status::invalid_position);
}

TEST(ForeignFiles, TheMessageSaysWhatOneSeemsToBeAndWhatIsRead) {
    for (const auto& [name, bytes, words] : std::vector<std::array<const char*, 3>>{
             {"a.tscn", "[gd_scene format=3]", "Godot scene"},
             {"a.json", R"({"ogmoVersion": "3.4.0", "layers": []})", "Ogmo"},
             {"a.oel", "<level/>", "Ogmo"},
             {"a.png", "\xFF\xD8\xFF\xE0", "no PNG"},
             {"a.glb", "version https://git-lfs.github.com/spec/v1", "Git LFS"},
             {"a.txt", "type octile\n", "Moving AI map"},
             {"a.txt", "##..\n....", "plain text, which begins \"##..\""},
             {"a.json", "// A chase.\n{\"version\": 1, \"agents\": []}", "a scene"}}) {
        EXPECT_TRUE(mentions(io::read_level(bytes, name).error, {name, words, ".tmx", ".glb", ".csv"}));
    }
}

}  // namespace
