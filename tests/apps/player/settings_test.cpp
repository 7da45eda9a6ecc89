#include <random>

#include <gtest/gtest.h>

#include "apps/player/settings/settings_file.hpp"
#include "support/test_files.hpp"

namespace mesquite::player {
namespace {

using Inputs = std::vector<std::string>;

ParsedSettings parse(std::string_view text) {
  return parse_settings({.name = "settings.toml", .bytes = bytes_of(text)});
}

// The file's text after a change made in the menus.
std::string after_storing(std::string_view text, const std::function<void(Settings&)>& change) {
  const test::ScratchFolder folder;
  const std::filesystem::path path = folder.write("settings.toml", bytes_of(text));
  const Settings before = parse(text).settings;
  Settings after = before;
  change(after);
  store_changes(path, before, after);
  EXPECT_TRUE(load_settings(path, ignore_warning) == after) << text;
  return std::string(as_text(read_file(path).bytes));
}

void set_gamma(Settings& settings) { settings.gamma = 3; }

// It stands for the files of the first release, so it must never be edited.
constexpr std::string_view version_1 = R"(version = 1
[video]
fullscreen = true
width = 800
height = 600
classic = true
vsync = false
frame_limit = 144
acceleration = "off"
interpolate = false
gamma = 2
[screen]
hud = "minimal"
messages = false
crosshair = true
wipes = false
[sound]
effects = 10
music = 20
synthesiser = "fluidsynth"
soundfont = "~/gm.sf2"
[controls]
always_run = false
mouse_sensitivity = 55
stick_sensitivity = 66
[games]
folders = ["/my games", 'C:\wads']
[keys]
fire = ["left shift", "MOUSE 4"]
)";

Settings version_1_settings() {
  Settings settings{.fullscreen = true,
                    .width = 800,
                    .height = 600,
                    .classic = true,
                    .vsync = false,
                    .frame_limit = 144,
                    .acceleration = platform::Acceleration::Off,
                    .interpolate = false,
                    .hud = game::Hud::Minimal,
                    .messages = false,
                    .crosshair = true,
                    .wipes = false,
                    .synthesiser = audio::Synthesiser::FluidSynth,
                    .soundfont = "~/gm.sf2",
                    .folders = {"/my games", "C:\\wads"}};
  static_cast<game::Preferences&>(settings) = {.gamma = 2,
                                               .effects_volume = 10,
                                               .music_volume = 20,
                                               .always_run = false,
                                               .mouse_sensitivity = 55,
                                               .stick_sensitivity = 66};
  settings.bindings.assign(Action::Fire, {"Left Shift", "Mouse 4"});
  settings.bindings.assign(Action::Run, {"Right Shift", "Pad LT"});
  return settings;
}

TEST(Settings, WhatIsWrittenReadsBack) {
  for (const Settings& settings : {Settings{}, version_1_settings()}) {
    const ParsedSettings parsed = parse(format_settings(settings));
    EXPECT_EQ(parsed.problems, Inputs{});
    EXPECT_TRUE(parsed.settings == settings);
  }
}

TEST(Settings, VersionOneReadsTheSameHoweverItWasSaved) {
  const auto respelled = [](std::string text, std::string_view line_end, std::string_view after_each) {
    for (const char c : version_1) {
      for (const char each : c == '\n' ? line_end : std::string_view(&c, 1)) (text += each) += after_each;
    }
    return text;
  };
  const std::string zero(1, '\0');
  for (const std::string& text :
       {std::string(version_1), respelled("", "\r\n", ""), respelled("", "\r", ""), respelled("", " \t\n\n\t", ""),
        respelled("\xef\xbb\xbf", "\r\n", ""), respelled("\xff\xfe", "\r\n", zero),
        std::string(version_1.substr(0, version_1.size() - 1))}) {
    const ParsedSettings parsed = parse(text);
    EXPECT_EQ(parsed.problems, Inputs{});
    EXPECT_TRUE(parsed.settings == version_1_settings());
    after_storing(text, set_gamma);
  }
}

TEST(Settings, AKeyThatAnOlderFileUsesDoesNotGainANewerDefault) {
  const ParsedSettings parsed = parse("version = 1\n[keys]\nuse = ['Q']\n");
  EXPECT_EQ(parsed.settings.bindings.actions("Q"), std::vector{Action::Use});
  EXPECT_EQ(parsed.settings.bindings.actions("Return"), std::vector{Action::UseItem});
}

TEST(Settings, AMistakeNamesItsLineAndCostsOnlyItself) {
  const ParsedSettings parsed = parse("[video]\ngamma = 9\nwidht = 3\nheight = 480\n[keys]\nuse = \"Banana\"\n");
  ASSERT_EQ(parsed.problems.size(), 3U);
  EXPECT_TRUE(parsed.problems[0].starts_with("settings.toml line 2: gamma must be a whole number from 0 to 4"));
  EXPECT_TRUE(parsed.problems[1].starts_with("settings.toml line 6: use must be"));
  EXPECT_TRUE(parsed.problems[2].starts_with("settings.toml line 3: [video] has no \"widht\""));
  EXPECT_TRUE(parsed.settings == Settings{.height = 480});
}

TEST(Settings, StoringKeepsAllThatWasTyped) {
  EXPECT_EQ(after_storing("# Mine\n[video]\n  gamma=1   # dark room\nwidht = 3\n", set_gamma),
            "# Mine\n[video]\n  gamma=3   # dark room\nwidht = 3\n");
  EXPECT_EQ(after_storing("[video] # tv\nwidth = 640", set_gamma), "[video] # tv\ngamma = 3\nwidth = 640\n");
  EXPECT_EQ(after_storing("[sound]\nmusic = 5\n", set_gamma), "[sound]\nmusic = 5\n\n[video]\ngamma = 3\n");
  EXPECT_EQ(after_storing("video.width = 640\n", set_gamma), "video.gamma = 3\nvideo.width = 640\n");
  EXPECT_EQ(after_storing("video = { width = 640 }\n", set_gamma), "video = { gamma = 3, width = 640 }\n");
  EXPECT_EQ(after_storing("video = { \"\xc3\xa9\" = 1, gamma = 0 }\n", set_gamma),
            "video = { \"\xc3\xa9\" = 1, gamma = 3 }\n");
  EXPECT_EQ(after_storing("[keys]\nuse = [\n  'Q',\n] # two\n",
                          [](Settings& settings) { settings.bindings.bind(Action::Use, "X"); }),
            "[keys]\nuse = [\"X\", \"Q\"] # two\n");
}

TEST(Settings, AnEditMadeWhilePlayingSurvives) {
  const test::ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "new/settings.toml";
  store_changes(path, {}, {});
  store_changes(path, {}, {{.music_volume = 5}});
  store_changes(path, {}, {{.gamma = 1}});
  EXPECT_TRUE(load_settings(path, ignore_warning) == (Settings{{.gamma = 1, .music_volume = 5}}));
}

TEST(Settings, AFileThatIsNotUnderstoodIsNeverOverwritten) {
  const test::ScratchFolder folder;
  for (const std::string_view text : {"[video\ngamma = 1\n", "version = 2\n", "video = 3\n"}) {
    const std::filesystem::path path = folder.write("settings.toml", bytes_of(text));
    EXPECT_NE(test::data_error_from([&] { store_changes(path, {}, {{.gamma = 2}}); }).find("not saved"),
              std::string::npos);
    EXPECT_EQ(as_text(read_file(path).bytes), text);
  }
}

TEST(Settings, DeepNestingIsRefused) {
  std::string dotted = "a";
  while (dotted.size() < max_settings_size - 8) dotted += ".a";
  for (const std::string& text :
       {"a = " + std::string(max_settings_size - 8, '['), dotted + " = 1", '[' + dotted + ']'}) {
    EXPECT_EQ(parse(text).problems.size(), 1U);
  }
}

TEST(Settings, ADamagedFileIsChangedRightlyOrNotAtAll) {
  const test::ScratchFolder folder;
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    const Bytes bytes = test::damaged(bytes_of(version_1), random);
    const std::filesystem::path path = folder.write("settings.toml", bytes);
    const Settings before = load_settings(path, ignore_warning);
    Settings after = before;
    after.gamma = (before.gamma + 1) % 4;
    after.bindings.bind(Action::Fire, "Z");
    const bool refused = !test::data_error_from([&] { store_changes(path, before, after); }).empty();
    EXPECT_TRUE(load_settings(path, ignore_warning) == (refused ? before : after)) << as_text(bytes);
  }
}

}  // namespace
}  // namespace mesquite::player
