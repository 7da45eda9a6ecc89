// The window, its input and the sound device, on SDL's drivers that need no hardware.
#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <thread>

#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/sound_device.hpp"
#include "platform/window.hpp"

namespace mesquite::platform {
namespace {

class OnADummyDisplay : public testing::Test {
 protected:
  OnADummyDisplay() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    window.emplace(WindowSize{640, 360}, Acceleration::Off, WindowMode{});
    window->surface(window->viewport());
    window->present();
    window->take_events();
  }

  template <class Kind>
  static std::vector<Kind> only(const std::vector<Event>& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
      if (const Kind* const each = std::get_if<Kind>(&event)) found.push_back(*each);
    }
    return found;
  }

  static void push(SDL_Event event) { SDL_PushEvent(&event); }

  std::optional<Window> window;
};

TEST_F(OnADummyDisplay, AKeyIsNamedForItsPlaceAndTypesItsOwnLetter) {
  push({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
  const std::vector<Press> presses = only<Press>(window->take_events());
  ASSERT_EQ(presses.size(), 1U);
  EXPECT_EQ(presses[0].input, "W");
  EXPECT_EQ(presses[0].character, 'z');
}

TEST_F(OnADummyDisplay, FilesDroppedTogetherComeTogether) {
  for (const char* name : {"a.wad", "a.deh"}) push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(name)}});
  push({.type = SDL_DROPCOMPLETE});
  const std::vector<FileDrop> drops = only<FileDrop>(window->take_events());
  ASSERT_EQ(drops.size(), 1U);
  EXPECT_EQ(drops[0].paths, (std::vector<std::filesystem::path>{"a.wad", "a.deh"}));
}

TEST_F(OnADummyDisplay, AControllerComesWorksAndLetsGoWhenPulledOut) {
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  ASSERT_EQ(only<ControllerChange>(window->take_events()).size(), 1U);
  SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  window->take_events();

  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX / 10);
  std::vector<Event> events = window->take_events();
  ASSERT_EQ(only<Press>(events).size(), 1U);
  EXPECT_EQ(only<Press>(events)[0].input, "Pad Y");
  ASSERT_FALSE(only<Sticks>(events).empty());
  EXPECT_EQ(only<Sticks>(events).back().turn_right, 1);
  EXPECT_EQ(only<Sticks>(events).back().forward, 0) << "it is within the dead zone";

  SDL_JoystickDetachVirtual(device);
  events = window->take_events();
  ASSERT_EQ(only<Release>(events).size(), 1U);
  EXPECT_EQ(only<Release>(events)[0].input, "Pad Y");
  EXPECT_EQ(only<Sticks>(events).back().turn_right, 0);
}

TEST_F(OnADummyDisplay, TheClassicScreenIsShownAtFourByThree) {
  const render::Surface classic = window->surface(scene::classic_viewport);
  std::fill_n(classic.pixels, classic.pitch * classic.viewport.height, 0xFF);
  window->present();

  const render::Surface shown = window->surface(window->viewport());
  const auto is_lit = [&](int x, int y) { return shown.pixels[y * shown.pitch + x * 4 + 1] == 0xFF; };
  EXPECT_TRUE(is_lit(80, 0) && is_lit(559, 359));
  EXPECT_FALSE(is_lit(79, 0) || is_lit(560, 359));
}

TEST(InputNames, AnyLetterCaseIsUnderstood) {
  EXPECT_EQ(input_named("left ctrl"), "Left Ctrl");
  EXPECT_EQ(input_named("PAD rt"), "Pad RT");
  EXPECT_EQ(input_named("Banana"), std::nullopt);
}

TEST(SoundDevice, AsksForSamplesOnItsOwnThread) {
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  std::atomic<std::thread::id> caller;
  const SoundDevice device([&](std::span<float> /*samples*/) {
    caller = std::this_thread::get_id();
    caller.notify_one();
  });
  ASSERT_TRUE(device.status().works);
  caller.wait(std::thread::id());
  EXPECT_NE(caller.load(), std::this_thread::get_id());
}

TEST(SoundDevice, AMissingOneSaysWhy) {
  setenv("SDL_AUDIODRIVER", "gramophone", 1);
  const SoundDevice device([](std::span<float> /*samples*/) {});
  EXPECT_FALSE(device.status().works);
  EXPECT_NE(device.status().description.find("gramophone"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::platform
