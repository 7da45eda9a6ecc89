// Keys, bindings, and the commands that they make for the server.
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake3/shell/keyboard.hpp"
#include "games/quake3/shell/steering.hpp"
#include "made_up_game.hpp"

namespace mesquite::games::quake3 {
namespace {

TEST(Quake3Keys, EveryKeyHasANameThatAScriptReadsBack) {
  for (Key key = 0; key < key_count; ++key) {
    const Words words(fmt::format("bind {} x", name_of_key(key)));
    ASSERT_EQ(words.size(), 3) << key;
    EXPECT_EQ(key_named(words[1]), key);
  }
}

TEST(Quake3Keys, HaveTheNumbersThatTheModulesKnow) {
  EXPECT_EQ(key_named("mouse1"), 178);
  EXPECT_EQ(key_named("W"), 'w');
  EXPECT_EQ(key_named("F12"), 156);
  EXPECT_EQ(key_named("AUX16"), 232);
  EXPECT_EQ(key_for_input("Keypad Enter"), 169);
  EXPECT_EQ(key_for_input("Right Shift"), 138);
  EXPECT_EQ(key_for_input("F1"), 145);
  EXPECT_EQ(key_for_input("Pad RT"), key_named("JOY8"));
  for (const char* const name : {"", "F0", "F16", "0x100", "0x-1", "JOY", "\x80"})
    EXPECT_FALSE(key_named(name)) << name;
}

class Quake3Steering : public testing::Test {
 protected:
  UserCommand frame(int milliseconds = 10, bool is_typing = false) {
    desk.environment.milliseconds += milliseconds;
    desk.run();
    return steering.take_command({.milliseconds = milliseconds, .is_typing = is_typing});
  }

  test::Desk desk;
  Keyboard keyboard{desk.environment};
  Steering steering{desk.environment};
};

TEST_F(Quake3Steering, AButtonIsHeldUntilItsLastKeyIsLetGo) {
  desk.run("bind w +forward; bind UPARROW +forward");
  keyboard.press('w', true);
  keyboard.press(key::up, true);
  EXPECT_EQ(frame().forward, 127);
  keyboard.release('w');
  EXPECT_EQ(frame().forward, 127);
  keyboard.release(key::up);
  EXPECT_EQ(frame().forward, 0);
}

TEST_F(Quake3Steering, AButtonCountsForItsPartOfTheFrame) {
  desk.run("+moveright 1 2; -moveright 1 7");
  EXPECT_EQ(frame().right, 63);
  EXPECT_EQ(frame().right, 0);
}

TEST_F(Quake3Steering, ATapWithinAFrameStillFiresAndJumps) {
  desk.run("bind MWHEELUP \"+attack; +moveup\"");
  keyboard.press(key::wheel_up, true);
  keyboard.release(key::wheel_up);
  const UserCommand tapped = frame();
  EXPECT_EQ(tapped.buttons, 1);
  EXPECT_GE(tapped.up, 10);
  EXPECT_EQ(frame(), UserCommand());
}

TEST_F(Quake3Steering, WalkingIsSlowerAndIsFlagged) {
  desk.run("+speed; +back");
  const UserCommand command = frame();
  EXPECT_EQ(command.forward, -64);
  EXPECT_EQ(command.buttons, 16);
}

TEST_F(Quake3Steering, TheMouseTurnsByItsSensitivity) {
  desk.run("sensitivity 2; m_yaw 0.25; m_pitch -0.25");
  steering.move_mouse(-90, 45);
  const UserCommand command = frame();
  EXPECT_EQ(command.angles[1], 65536 / 8);
  EXPECT_EQ(command.angles[0], 65536 - 65536 / 16);
  desk.run("centerview");
  EXPECT_EQ(frame().angles[0], 0);
}

TEST_F(Quake3Steering, SticksMoveAndLookExceptInMenus) {
  steering.move_sticks({.forward = 1, .right = -0.5F, .turn_right = -1});
  const UserCommand command = frame(375);
  EXPECT_EQ(command.forward, 127);
  EXPECT_EQ(command.right, -63);
  EXPECT_EQ(command.angles[1], 65536 / 4);
  EXPECT_EQ(frame(10, true).forward, 0);
}

TEST_F(Quake3Steering, OpeningAMenuLetsGoOfEveryKey) {
  desk.run("bind w +forward");
  keyboard.press('w', true);
  frame();
  keyboard.set_catchers(Keyboard::Console);
  keyboard.set_catchers_for_module(Keyboard::Menus);
  EXPECT_EQ(keyboard.catchers(), Keyboard::Console | Keyboard::Menus);
  EXPECT_EQ(frame().forward, 0);
}

TEST_F(Quake3Steering, AModsBindingHasOnlyAModsAuthority) {
  desk.run("bind x \"set sv_master1 elsewhere\"", Author::Mod);
  desk.run("bind y \"set sv_master2 mine\"");
  keyboard.press('x', true);
  keyboard.press('y', true);
  frame();
  EXPECT_EQ(desk.environment.cvars.text("sv_master1"), "");
  EXPECT_EQ(desk.environment.cvars.text("sv_master2"), "mine");
}

TEST_F(Quake3Steering, NoSettingSpoilsTheAnglesForGood) {
  std::mt19937 random(3);
  const std::array names{"sensitivity", "m_yaw", "m_pitch", "cl_mouseAccel", "cl_yawspeed", "j_pitchspeed", "m_side"};
  const std::array values{"1e38", "-1e38", "1e999", "nan", "0", "3"};
  steering.move_sticks({1, 1, 1, 1});
  for (int round = 0; round < 300; ++round) {
    const char* const name = names[random() % names.size()];
    const char* const value = values[random() % values.size()];
    desk.run(fmt::format("{} {}; +left 1 {}", name, value, static_cast<std::int32_t>(random())));
    steering.move_mouse(1000, -1000);
    frame(static_cast<int>(random() % 3));
  }
  desk.run("-left; sensitivity 1; m_yaw 1; m_pitch 1; cl_mouseAccel 0; cl_yawspeed 1; in_joystick 0");
  const int before = frame().angles[1];
  steering.move_mouse(-90, 0);
  EXPECT_NEAR((frame().angles[1] - before) & 0xFFFF, 65536.0 / 4, 2);
}

}  // namespace
}  // namespace mesquite::games::quake3
