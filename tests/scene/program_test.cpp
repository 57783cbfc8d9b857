// The program from outside, and the schema.
#include "scene/keys.hpp"

#include <harrier/io.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <set>

namespace harrier {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

json json_in(const fs::path& file) { return json::parse(io::read_file(file).bytes, nullptr, true, true); }

TEST(Schema, AcceptsEverySceneAndRefusesMistakes) {
    const fs::path folder = HARRIER_SOURCE_DIR "/scenes";
    const json document = json_in(folder / "scene.schema.json");
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(document), schema);
    const auto accepts = [&schema](const json& scene) {
        return valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(scene),
                                              nullptr);
    };
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        if (file.path().extension() != ".json" || file.path().filename() == "scene.schema.json") continue;
        json scene = json_in(file.path());
        EXPECT_TRUE(accepts(scene)) << file.path();
        scene["agents"][0]["order"] = {{"type", "go_to"}, {"point", {1}}};
        EXPECT_FALSE(accepts(scene)) << file.path();
    }
}

TEST(Schema, HasTheKeysThatTheReaderAndTheManualHave) {
    const json schema = json_in(HARRIER_SOURCE_DIR "/scenes/scene.schema.json");
    const std::string manual = io::read_file(HARRIER_SOURCE_DIR "/docs/scene-files.md").bytes;
    for (const auto& [kind, keys] : scene::keys_by_kind()) {
        const json& object = kind == "scene" ? schema : schema.at("definitions").at(std::string(kind));
        std::set<std::string> listed;
        for (const auto& property : object.at("properties").items()) listed.insert(property.key());
        EXPECT_EQ(listed, std::set<std::string>(keys.begin(), keys.end())) << kind;
        for (const std::string& key : listed) {
            EXPECT_TRUE(key == "$schema" || manual.find('`' + key) != std::string::npos) << key;
        }
    }
}

/// Runs the program in a folder of its own.
class Program : public testing::Test {
protected:
    void SetUp() override {
        fs::create_directories(folder / "work");
        write("room.map", "type octile\nheight 3\nwidth 7\nmap\n.....@.\n..@..@.\n.....@.\n");
        write("scene.json",
              R"({"version": 1, "seconds": 1, "tick_rate": 10, "level": {"file": "room.map"}, "agents": [
            {"name": "a,\"<b>\n\uffff", "position": [0.5, 0.5], "radius": 0.25, "speed": 2,
             "order": {"type": "chase", "target": "coin", "reach": 0.1, "collect": true}},
            {"name": "coin", "position": [1.5, 0.5], "radius": 0.25}]})");
    }
    void TearDown() override { fs::remove_all(folder); }

    int harrier(const std::string& arguments) {
        const std::string command =
            "cd '" + (folder / "work").string() + "' && '" HARRIER_PROGRAM "' >../out 2>../err " + arguments;
        const int status = std::system(command.c_str());
        out = read("../out");
        err = read("../err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    void write(const std::string& name, const std::string& text) const {
        std::ofstream(folder / "work" / name) << text;
    }
    [[nodiscard]] std::string read(const std::string& name) const {
        return io::read_file(folder / "work" / name).bytes;
    }

    fs::path folder = fs::temp_directory_path() / ("harrier-test-" + std::to_string(getpid()));
    std::string out;
    std::string err;
};

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST_F(Program, BadUsageIsStatus2) {
    for (const char* arguments :
         {"", "walk", "run", "run scene.json --fast", "run scene.json --threads 0",
          "run scene.json --seconds nan", "run scene.json --picture a.jpg", "path room.map",
          "path room.map --from 1,1", "path room.map --from 1 --to 2,2",
          "path room.map --from 1,1 --to 2,2 --radius -1", "level room.map --bake room.map", "aim --speed 3",
          "aim --target 1,1 --speed 3 --arc hihg", "run scene.json --trace a --events ./a"}) {
        EXPECT_EQ(harrier(arguments), 2) << arguments;
        EXPECT_TRUE(out.empty() && contains(err, "--help")) << arguments;
    }
    EXPECT_EQ(harrier("--version"), 0);
    EXPECT_EQ(harrier("run --help"), 0);
    EXPECT_TRUE(contains(out, "--sync-test"));
}

TEST_F(Program, MeasuresAndBakesALevel) {
    ASSERT_EQ(harrier("level room.map --json --bake room.level --picture room.SVG"), 0) << err;
    const json level = json::parse(out);
    EXPECT_EQ(level["bounds"], json({0, 0, 7, 3}));
    EXPECT_EQ(level["walkable_area"], 17);
    EXPECT_EQ(level["regions"], 2);
    EXPECT_TRUE(contains(read("room.SVG"), "</svg>"));
    ASSERT_EQ(harrier("level room.level --json"), 0) << err;
    EXPECT_EQ(json::parse(out), level);
}

TEST_F(Program, AnswersPathQueries) {
    write("plain.tsv",
          "\xEF\xBB\xBF"
          "SX SY GX GY\n0.5\t0.5 4.5 0.5 more\r\n\r\n0.5 0.5 6.5 0.5\r\n");
    write("cells.scen", "version 1\n0\tmy room.map\t7\t3\t0\t0\t4\t0\t4\n0 room.map 7 3 0 0 6 0 0\n");
    for (const std::string file : {"plain.tsv", "cells.scen"}) {
        EXPECT_EQ(harrier("path room.map --queries " + file), 0) << err;
        EXPECT_EQ(out, "4\nunreachable\n");
    }
    ASSERT_EQ(harrier("path room.map --from 1.5,1.5 --to 3.5,1.5 --picture way.png"), 0) << err;
    EXPECT_NEAR(std::stod(out), 1 + std::sqrt(2), 1e-6);
    EXPECT_TRUE(read("way.png").starts_with("\x89PNG"));

    for (const std::string row : {"1 1 2,5 2", "1 1 2", "1\t\t2\t2\t1.4", "#N/A\t1\t2\t2", "nan 1 2 2"}) {
        write("bad.tsv", "\"1\" 1 2 2\n# A comment\n" + row);
        EXPECT_EQ(harrier("path room.map --queries bad.tsv"), 1) << row;
        EXPECT_TRUE(out.empty() && contains(err, "bad.tsv: line 3")) << err;
    }
    write("mixed.tsv", "sx gx sy gy\n0.5 4.5 0.5 0.5\n");
    EXPECT_EQ(harrier("path room.map --queries mixed.tsv"), 1);
    EXPECT_TRUE(contains(err, "line 1") && contains(err, "in that order")) << err;
}

TEST_F(Program, AimsFromFlagsAndFromCases) {
    write("cases.jsonl",
          R"({"shooter": [0, 0], "target": [10, 0], "target_velocity": [-8, 0], "speed": 4, "arc": "high"}

        {"shooter": [0, 0], "target": [10, 0], "target_velocity": [0, 8], "speed": 4})");
    ASSERT_EQ(harrier("aim --cases cases.jsonl --picture shots.png"), 0) << err;
    const json hit = json::parse(out.substr(0, out.find('\n')));
    EXPECT_EQ(hit["status"], "hit");
    EXPECT_EQ(hit["time"], 2.5);
    EXPECT_EQ(hit["velocity"], json({-4, 0, 0}));
    EXPECT_EQ(hit["impact"], json({-10, 0, 0}));
    EXPECT_EQ(json::parse(out.substr(out.find('\n')))["status"], "target_too_fast");
    for (const std::string flag : {"--target-velocity", "--target_velocity"}) {
        ASSERT_EQ(harrier("aim --target 10,0 --speed 4 --arc high " + flag + " -8,0"), 0) << err;
        EXPECT_EQ(json::parse(out), hit);
    }
    write("bad.jsonl", "\n{\"target\": [1, 1], \"sped\": 4}");
    EXPECT_EQ(harrier("aim --cases bad.jsonl"), 1);
    EXPECT_TRUE(contains(err, "bad.jsonl: line 2") && contains(err, "\"speed\"?")) << err;
    for (const std::string text : {"[\n{}\n]", "{\n\"speed\": 4\n}"}) {
        write("bad.jsonl", text);
        EXPECT_EQ(harrier("aim --cases bad.jsonl"), 1);
        EXPECT_TRUE(contains(err, "line 1: expected a whole object on each line")) << err;
    }
}

TEST_F(Program, RunsASceneAndQuotesItsNames) {
    ASSERT_EQ(
        harrier("run scene.json --json --trace t.csv --trace-every 10 --events e.jsonl --picture p.svg"), 0)
        << err;
    const json summary = json::parse(out);
    EXPECT_EQ(summary["ticks"], 10);
    EXPECT_EQ(summary["agents"], 2);
    EXPECT_EQ(summary["events"]["caught"], 1);
    EXPECT_GT(summary["step_ms"]["mean"], 0);
    EXPECT_LE(summary["step_ms"]["p99"], summary["step_ms"]["max"]);

    const std::string name = "\"a,\"\"<b>\n\xEF\xBF\xBF\"";
    const std::string trace = read("t.csv");
    EXPECT_TRUE(trace.starts_with("tick,agent,x,y,z,heading,state\n0," + name +
                                  ",0.5,0.5,0,0,chase\n0,coin,1.5,0.5,0,0,stop\n10," + name))
        << trace;
    EXPECT_FALSE(contains(trace, "10,coin"));
    const std::string events = read("e.jsonl");
    EXPECT_EQ(
        json::parse(events.substr(0, events.find('\n'))),
        json({{"tick", 5}, {"agent", "a,\"<b>\n\xEF\xBF\xBF"}, {"event", "caught"}, {"target", "coin"}}));
    EXPECT_TRUE(contains(read("p.svg"), "</svg>") && !contains(read("p.svg"), "<b>"));

    ASSERT_EQ(harrier("run scene.json --json --threads 3 --sync-test 3 --events again.jsonl"), 0) << err;
    EXPECT_EQ(json::parse(out)["hash"], summary["hash"]);
    EXPECT_EQ(read("again.jsonl"), events);
}

TEST_F(Program, ATraceHoldsNoFormula) {
    for (
        const std::string keys :
        {R"("name": "=1+1")",
         R"("name": "a", "order": {"type": "moods", "bands": [{"name": "=1+1", "order": {"type": "stop"}}]})"}) {
        write("sum.json", R"({"version": 1, "seconds": 1, "agents": [{"position": [0, 0], )" + keys + "}]}");
        EXPECT_EQ(harrier("run sum.json"), 0) << err;
        EXPECT_EQ(harrier("run sum.json --trace t.csv"), 1);
        EXPECT_TRUE(contains(err, R"(agents[0]: a spreadsheet would run the name "=1+1")")) << err;
        EXPECT_FALSE(fs::exists(folder / "work" / "t.csv"));
    }
}

TEST_F(Program, AFailedRunTouchesNoFile) {
    write("t.csv", "old");
    for (const std::string events : {"absent/e.jsonl", "/dev/full", "."}) {
        EXPECT_EQ(harrier("run scene.json --trace t.csv --events " + events), 1);
        EXPECT_TRUE(contains(err, events + ": cannot be written")) << err;
        EXPECT_EQ(read("t.csv"), "old");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder / "work"), {}), 3);
    }
    EXPECT_EQ(harrier("run scene.json >/dev/full"), 1);
}

/// Multiplies every length in a scene.
void scale(json& value, double factor, bool is_length = false) {
    const std::set<std::string> lengths{"bounds", "walls",  "polygon",    "position", "points",
                                        "center", "area",   "radius",     "speed",    "range",
                                        "reach",  "within", "hysteresis", "teleport"};
    if (value.is_number() && is_length) value = value.get<double>() * factor;
    if (!value.is_structured()) return;
    for (const auto& item : value.items()) {
        scale(item.value(), factor, value.is_array() ? is_length : lengths.contains(item.key()));
    }
}

TEST_F(Program, MetersAndPixelsGiveTheSamePicture) {
    for (const std::string name : {"tail-chase", "cat-tank-mouse", "teleporting-boss", "stealth"}) {
        json scene = json_in(HARRIER_SOURCE_DIR "/scenes/" + name + ".json");
        scene["picture"] = {{"width", 320}, {"frame_rate", 1}};
        write("meters.json", scene.dump());
        scale(scene, 64);
        write("pixels.json", scene.dump());
        ASSERT_EQ(harrier("run meters.json --picture meters.gif"), 0) << err;
        ASSERT_EQ(harrier("run pixels.json --picture pixels.gif"), 0) << err;
        EXPECT_TRUE(read("meters.gif").starts_with("GIF89a"));
        EXPECT_TRUE(read("meters.gif") == read("pixels.gif")) << name;
    }
}

}  // namespace
}  // namespace harrier
