#include <random>

#include <gtest/gtest.h>

#include "../made_up_assets.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

using test::text_bytes;

class Quake3Console : public testing::Test {
 protected:
  Quake3Console() {
    environment.print = [this](std::string_view text) { printed += text; };
  }

  std::string run(std::string_view text, Author author = Author::User) {
    environment.commands.append(text, author);
    environment.commands.run_queued();
    return std::exchange(printed, {});
  }

  Environment environment{test::assets_of({{{"packed.cfg", text_bytes("set sv_master1 packed; set x 5")},
                                            {"Scripts/A.arena", {1}},
                                            {"scripts/deep/b.arena", {1}}}}),
                          {}};
  Cvars& cvars = environment.cvars;
  std::string printed;
};

TEST(Quake3Words, QuotesAndCommentsPartThem) {
  const Words words(R"(SAY "a // b"c/* d */e//f)");
  EXPECT_EQ(words.name(), "say");
  EXPECT_EQ(words.size(), 4);
  EXPECT_EQ(words.from(1), "a // b c e");
  EXPECT_EQ(words[9], "");
}

TEST(Quake3Words, AStrangersCannotStartAnotherCommand) {
  Words words("callvote map \"x;quit\nquit\"");
  words.disarm();
  EXPECT_EQ(words[2], "x quit quit");
}

TEST(Quake3InfoStrings, HoldWhatWasLastSetAndRefuseSeparators) {
  std::mt19937 random(1);
  std::map<std::string, std::string> expected;
  std::string info;
  for (int round = 0; round < 2000; ++round) {
    const std::string key(1, static_cast<char>('a' + random() % 8));
    std::string value;
    while (random() % 3 != 0) value += R"(xy \;")"[random() % 6];
    const bool is_plain = value.find_first_of(R"(\;")") == std::string::npos;
    ASSERT_EQ(set_info_value(info, key, value), is_plain);
    if (is_plain) expected[key] = value;
    for (const auto& [each, wanted] : expected) ASSERT_EQ(info_value(info, each), wanted) << info;
  }
  EXPECT_FALSE(set_info_value(info, "long", std::string(max_info_size, 'x')));
}

TEST_F(Quake3Console, SemicolonsPartCommandsButNotInQuotesOrComments) {
  EXPECT_EQ(run("echo a;echo \"b;c\" // d;echo e\r\necho /* ; */ f"), "a\nb;c\nf\n");
}

TEST_F(Quake3Console, WaitHoldsBackTheRest) {
  EXPECT_EQ(run("echo a; wait 2; echo b"), "a\n");
  EXPECT_EQ(run(""), "");
  EXPECT_EQ(run(""), "b\n");
}

TEST_F(Quake3Console, AModuleMayBuildACommandFromPieces) {
  environment.commands.append("echo a", Author::Mod);
  EXPECT_EQ(run("b\n", Author::Mod), "ab\n");
}

TEST_F(Quake3Console, ALoopingScriptIsStopped) {
  EXPECT_NE(run("set loop \"vstr loop\"; vstr loop").find("was stopped"), std::string::npos);
  EXPECT_EQ(run("echo on"), "on\n");
}

TEST_F(Quake3Console, FlagsGuardVariables) {
  cvars.declare("fixed", "1", Cvar::ReadOnly);
  cvars.declare("cheat", "1", Cvar::Cheat);
  cvars.declare("late", "1", Cvar::Latched);
  run("cheat 2");
  EXPECT_EQ(cvars.integer("CHEAT"), 2);
  cvars.set("sv_cheats", "0");
  cvars.end_cheats();
  run("fixed 3; cheat 3; late 3");
  for (const char* const name : {"fixed", "cheat", "late"}) EXPECT_EQ(cvars.integer(name), 1) << name;
  EXPECT_EQ(cvars.declare("late", "1").integer, 3);
}

TEST_F(Quake3Console, AValueSetBeforeItIsDeclaredStands) {
  run("set early 7.5");
  EXPECT_EQ(cvars.declare("early", "1").number, 7.5F);
  run("reset early; toggle early; toggle early a b; toggle early a b");
  EXPECT_EQ(cvars.text("early"), "b");
}

TEST_F(Quake3Console, OnlyTheUserNamesAMasterServerOrAPassword) {
  run("set sv_master1 mod; rconPassword mod\n", Author::Mod);
  run("exec packed; set hop \"set sv_master1 hop\"; vstr hop");
  EXPECT_EQ(cvars.integer("x"), 5);
  EXPECT_EQ(cvars.text("sv_master1"), "");
  EXPECT_EQ(cvars.text("rconPassword"), "");

  EXPECT_EQ(run("set rconpassword sesame; sets rconPassword sesame; rconPassword; cvarlist rcon").find("sesame"),
            std::string::npos);
  EXPECT_EQ(cvars.text("rconPassword"), "sesame");
  EXPECT_EQ(cvars.info_string(Cvar::ServerInfo).find("sesame"), std::string::npos);
}

TEST_F(Quake3Console, AScriptRunsHoweverItWasSaved) {
  using namespace std::string_view_literals;
  for (const std::string_view text : {"echo a\r\necho b"sv,
                                      "\xEF\xBB\xBF"
                                      "echo a\necho b\n"sv,
                                      "\xFF\xFE"
                                      "e\0c\0h\0o\0 \0a\0;\0e\0c\0h\0o\0 \0b\0"sv}) {
    environment.user_files.write("Mine.cfg", bytes_of(text));
    EXPECT_EQ(run("exec MINE"), "a\nb\n");
  }
}

TEST_F(Quake3Console, ListsTheGamesFilesAndTheUsers) {
  environment.user_files.write("scripts/c.arena", {});
  using Names = std::vector<std::string>;
  EXPECT_EQ(environment.list_files("SCRIPTS", ".ARENA"), (Names{"a.arena", "deep/b.arena", "c.arena"}));
  EXPECT_EQ(environment.list_files("scripts/", "/"), Names{"deep/"});
}

}  // namespace
}  // namespace mesquite::games::quake3
