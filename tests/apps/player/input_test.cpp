// From keys, mouse and sticks to a step's controls, to the menus, and from the clock to steps.
#include <gtest/gtest.h>

#include "apps/player/input/input_state.hpp"
#include "apps/player/menus/option_pages.hpp"
#include "apps/player/output/panel.hpp"
#include "apps/player/pacing.hpp"
#include "base/text.hpp"

namespace mesquite::player {
namespace {

using Lines = std::vector<std::string>;

TEST(InputState, WasdAndTheMouseAreTheDefault) {
  const Settings settings{{.mouse_sensitivity = 100}};
  InputState input(settings);
  for (const char* name : {"W", "A", "Mouse Left"}) input.press({name});
  input.move_mouse(50);
  EXPECT_FLOAT_EQ(input.pending_yaw_degrees(), -10);
  const game::Controls controls = input.take_controls();
  EXPECT_EQ(controls.forward, 1);
  EXPECT_EQ(controls.right, -1);
  EXPECT_FLOAT_EQ(controls.yaw_degrees, -10);
  EXPECT_EQ(controls.held, Flags<game::Button>(game::Button::Fire, game::Button::Run));
  EXPECT_EQ(input.take_controls().yaw_degrees, 0);
}

TEST(InputState, ItemAndLookKeysCountForOneStep) {
  const Settings settings{{.mouse_look = false}};
  InputState input(settings);
  for (const char* name : {"T", "]", "End", "/"}) input.press({name});
  input.move_mouse(0, 40);
  const game::Controls controls = input.take_controls();
  EXPECT_EQ(controls.quick_item, game::QuickItem::Power);
  EXPECT_EQ(controls.pressed, Flags<game::Button>(game::Button::NextItem, game::Button::Jump));
  EXPECT_TRUE(controls.levels_view);
  EXPECT_EQ(controls.pitch_degrees, 0);
  const game::Controls next = input.take_controls();
  EXPECT_TRUE(next.quick_item == game::QuickItem::None && !next.levels_view && next.held.has(game::Button::Jump));
}

TEST(InputState, AnActionLastsWhileAnyOfItsKeysIsDown) {
  const Settings settings;
  InputState input(settings);
  input.press({"W"});
  input.press({"Up"});
  input.take_controls();
  input.release("W");
  EXPECT_EQ(input.take_controls().forward, 1);
  input.release("Up");
  EXPECT_EQ(input.take_controls().forward, 0);
}

TEST(InputState, AStickTurnsAtTheSameRateAtAnyFrameRate) {
  const Settings settings;
  for (const int frames : {30, 240}) {
    InputState input(settings);
    input.move_sticks({.forward = 0.5F, .turn_right = 1});
    for (int frame = 0; frame < frames; ++frame) input.advance(Seconds(1.0 / frames));
    const game::Controls controls = input.take_controls();
    EXPECT_NEAR(controls.yaw_degrees, -180, 0.01);
    EXPECT_EQ(controls.forward, 0.5F);
  }
}

TEST(InputState, TypingACheatDoesNotPause) {
  const Settings settings;
  InputState input(settings);
  for (const std::string_view code : {"idspispopd", "ravmap", "casper", "mapsco"}) {
    for (const char letter : code) EXPECT_TRUE(input.press({std::string(1, to_upper(letter)), letter}).empty()) << code;
    EXPECT_EQ(input.take_controls().typed, code);
    input.advance(Seconds(3));
    EXPECT_EQ(input.press({"P", 'p'}), std::vector{Action::Pause});
    input.discard_pending();
  }
}

TEST(Menu, ASliderFollowsKeysAndThePointer) {
  Settings settings;
  Menu menu;
  menu.open([&] { return sound_page(settings); });
  menu.press({"Left"});
  EXPECT_EQ(menu.page().items[0].value, "75");

  const std::vector<game::MenuItemPlace> places{{0, {0, 0, 320, 10}, {200, 0, 300, 10}},
                                                {1, {0, 10, 320, 20}, {200, 10, 300, 20}}};
  menu.point_at(225, 15, places);
  menu.press({"Mouse Left"});
  EXPECT_EQ(settings.music_volume, 25);
  menu.point_at(999, 5, places);
  EXPECT_EQ(settings.music_volume, 100) << "a drag keeps to its slider";
  menu.release("Mouse Left");
  menu.point_at(210, 15, places);
  EXPECT_EQ(settings.music_volume, 100);
  EXPECT_EQ(settings.effects_volume, 75);
}

TEST(Menu, AControllersHeldDirectionRepeats) {
  Settings settings;
  Menu menu;
  menu.open([&] { return sound_page(settings); });
  menu.press({"Pad Left"});
  menu.advance(Seconds(0.1));
  EXPECT_EQ(settings.effects_volume, 75);
  menu.advance(Seconds(0.4));
  menu.release("Pad Left");
  menu.advance(Seconds(1));
  EXPECT_EQ(settings.effects_volume, 70);
}

TEST(StepClock, StepsKeepTimeAndFramesMoveEvenlyAtAnyRate) {
  for (const int rate : {30, 60, 144}) {
    StepClock clock;
    std::size_t steps = 0;
    for (int frame = 1; frame <= 10 * rate; ++frame) {
      steps += clock.advance(Seconds(1.0 / rate), Seconds(1.0 / 35));
      ASSERT_NEAR(static_cast<double>(steps) + clock.fraction(), frame * 35.0 / rate, 1e-5);
    }
  }
}

TEST(Panel, TextIsWrappedAndShortened) {
  EXPECT_EQ(wrap("one two three\n/a/long/path", 7), (Lines{"one two", "three", "/a/long", "/path"}));
  EXPECT_EQ(wrap("caf\xc3\xa9", 7), Lines{"caf?"});
  EXPECT_EQ(shortened("/a/long/path", 8), ".../path");
  EXPECT_EQ(shortened("a\nb", 8), "a?b");
}

}  // namespace
}  // namespace mesquite::player
