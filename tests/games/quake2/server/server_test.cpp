#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake2/server/rehearsal.hpp"
#include "support/test_files.hpp"

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)

namespace mesquite::games::quake2 {
namespace {

using test::data_error_from;

constexpr const char* deathmatch = "set deathmatch 1; set maxclients 2; map base1";

template <class Message>
int count_of(const Guest& guest) {
  return static_cast<int>(
      std::ranges::count_if(guest.events, [](const auto& each) { return std::holds_alternative<Message>(each); }));
}

// From the first start, or from the one by which players come back.
void take_exit(Rehearsal& stage, Guest& guest) {
  const std::string from = stage.server.level_name();
  const Shorts way{0, short_angle(guest.origin().x == 0 ? -90 : -40), 0};
  for (int frame = 0; frame < 20 && stage.server.level_name() == from; ++frame)
    stage.play(guest, {.angles = way, .forward = 200});
}

TEST(Quake2Server, APlayerJoinsWalksAndShoots) {
  Rehearsal stage("map base1");
  Guest& guest = stage.join(std::nullopt);
  EXPECT_EQ(guest.level.title, "The Gallery");
  EXPECT_EQ(guest.config_strings[config::models + 1], "maps/base1.bsp");
  EXPECT_EQ(guest.config_strings[config::players], "Guest\\male/grunt");
  EXPECT_EQ(guest.barrels_in_sight(), 2);
  stage.play(guest, {}, 3);
  stage.shoot(guest, 45);
  EXPECT_EQ(guest.barrels_in_sight(), 1);
  EXPECT_EQ(guest.frame().player.stats[stat::frags], 1);
  EXPECT_EQ(
      count_of<message::Sound>(guest) + count_of<message::TempEntity>(guest) + count_of<message::CentrePrint>(guest),
      3);
  stage.play(guest, {.right = -100}, 13);
  stage.play(guest, {.forward = -300}, 10);
  EXPECT_NEAR(guest.origin().x, -96, 1) << "a barrel stops a player";
}

TEST(Quake2Server, ADoorHidesWhatIsBehindItUntilItOpens) {
  Rehearsal stage("map base1");
  Guest& guest = stage.join(std::nullopt);
  EXPECT_EQ(guest.frame().open_areas, Bytes{0b010});
  EXPECT_EQ(stage.console("sv senses 100; sv senses 512"), "1 1\n0 0\n");
  stage.play(guest, {.forward = 300}, 10);
  EXPECT_EQ(guest.frame().open_areas, Bytes{0b110});
  EXPECT_EQ(guest.barrels_in_sight(), 3);
  EXPECT_EQ(stage.console("sv senses 512; sv senses 1024"), "1 1\n0 1\n");
}

TEST(Quake2Server, ALevelKeepsItsStateUntilTheUnitEnds) {
  Rehearsal stage("map BASE1");
  Guest& guest = stage.join(std::nullopt);
  stage.play(guest, {}, 3);
  stage.shoot(guest, 45);
  take_exit(stage, guest);
  EXPECT_EQ(guest.config_strings[config::models + 1], "maps/base2.bsp");
  EXPECT_EQ(guest.barrels_in_sight(), 2);
  EXPECT_EQ(guest.frame().player.stats[stat::frags], 1);
  take_exit(stage, guest);
  EXPECT_EQ(stage.server.level_name(), "base1");
  EXPECT_EQ(guest.origin(), (Vec3{-128, -128, 32}));
  EXPECT_EQ(guest.barrels_in_sight(), 1);

  stage.server.execute("gamemap end.cin+*base1");
  stage.wait();
  EXPECT_EQ(guest.level.player, message::NewLevel::no_player);
  EXPECT_EQ(guest.level.title, "end.cin");
  stage.order(guest, "nextserver 0");
  EXPECT_EQ(stage.server.level_name(), "end.cin");
  stage.order(guest, fmt::format("nextserver {}", guest.level.serial));
  stage.wait();
  EXPECT_EQ(guest.barrels_in_sight(), 2);
  EXPECT_EQ(guest.frame().player.stats[stat::frags], 1);
}

TEST(Quake2Server, TheLastPictureStaysForOnePlayerAndStartsAgainForSeveral) {
  for (const bool is_coop : {false, true}) {
    Rehearsal stage(fmt::format("set coop {:d}; map base2; gamemap victory.pcx", is_coop));
    Guest& guest = stage.join(std::nullopt);
    stage.order(guest, fmt::format("nextserver {}", guest.level.serial));
    EXPECT_EQ(stage.server.level_name(), is_coop ? "base1" : "victory.pcx");
  }
}

TEST(Quake2Server, ASaveHoldsThePlayerTheRulesAndTheWholeUnit) {
  Rehearsal stage("set skill 3; map base1");
  Guest& guest = stage.join(std::nullopt);
  stage.play(guest, {}, 3);
  stage.shoot(guest, 45);
  take_exit(stage, guest);
  stage.play(guest, {.forward = 300}, 20);
  stage.play(guest, {}, 10);

  Rehearsal other("");
  other.server.restore(stage.server.save(), "a.sav");
  const Guest& returned = other.join(std::nullopt);
  EXPECT_EQ(other.server.variable("skill"), "3");
  EXPECT_EQ(returned.origin(), guest.origin());
  EXPECT_EQ(returned.frame().open_areas, Bytes{0b110});
  other.server.execute("gamemap base1");
  other.wait();
  EXPECT_EQ(returned.barrels_in_sight(), 1);

  // The client that is there is taken along.
  stage.server.restore(stage.server.checkpoint(), "entrance");
  stage.wait();
  EXPECT_EQ(guest.origin(), (Vec3{-128, -128, 32}));
  EXPECT_EQ(guest.frame().player.stats[stat::frags], 1);
}

TEST(Quake2Server, WhatCannotBeSavedOrRestoredChangesNothing) {
  Rehearsal stage("map base1");
  Guest& guest = stage.join(std::nullopt);
  const Bytes saved = stage.server.save();
  stage.play(guest, {}, 3);
  stage.shoot(guest, 45);

  std::mt19937 random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Bytes bytes = trial == 0 ? Bytes() : test::damaged(saved, random);
    if (bytes == saved) continue;
    EXPECT_HOLDS(data_error_from([&] { stage.server.restore(bytes, "a.sav"); }), "a.sav: it is damaged");
  }
  stage.server.execute("set fail_to_read 1; set fail_to_write 1");
  EXPECT_HOLDS(data_error_from([&] { stage.server.restore(saved, "a.sav"); }), "Told to fail by fail_to_read");
  EXPECT_HOLDS(data_error_from([&] { stage.server.save(); }), "Told to fail by fail_to_write");
  EXPECT_HOLDS(data_error_from([&] { stage.server.execute("gamemap nowhere"); }), "maps/nowhere.bsp");
  EXPECT_HOLDS(data_error_from([&] { stage.server.execute("map " + std::string(60, 'a')); }), "too long");
  stage.wait();
  EXPECT_EQ(guest.barrels_in_sight(), 1);

  Server other(assets_of(test::example_game()), {.library = test::example_library()});
  EXPECT_HOLDS(data_error_from([&] { other.restore(saved, "a.sav"); }), "another build of");
  EXPECT_HOLDS(data_error_from([&] { Rehearsal(deathmatch).server.save(); }), "a deathmatch cannot be saved");
}

TEST(Quake2Server, OnlyALonePlayerCanPause) {
  for (const bool is_coop : {false, true}) {
    Rehearsal stage(fmt::format("set coop {:d}; map base1; set paused 1", is_coop));
    Guest& guest = stage.join(std::nullopt);
    stage.play(guest, {.forward = 300}, 3);
    EXPECT_EQ(guest.origin().x > 0, is_coop);
  }
}

TEST(Quake2Server, ADeathmatchOutlivesAMissingMapAndACampaignSaysWhatIsMissing) {
  Rehearsal match(deathmatch);
  EXPECT_HOLDS(match.console("sv order \"gamemap nowhere\""), "maps/nowhere.bsp");
  EXPECT_EQ(match.server.level_name(), "base1");

  Rehearsal campaign("map base1; sv order menu_loadgame");
  EXPECT_EQ(campaign.server.take_requests(), std::vector<std::string>{"menu_loadgame"});
  EXPECT_THROW(campaign.server.execute("sv order \"gamemap nowhere\""), GameFault);
  campaign.server.restore(campaign.server.checkpoint(), "entrance");
  EXPECT_TRUE(campaign.server.is_running());
}

TEST(Quake2Server, TheConsoleSetsVariablesAndRunsScripts) {
  test::NamedFiles files = test::example_game();
  for (const auto& [name, text] : {std::pair{"server.cfg", "\xEF\xBB\xBFset admin \"A. N.\" s // Who\r\nMAP base2\r\n"},
                                   std::pair{"loop.cfg", "exec loop.cfg"}})
    files[name].assign(text, text + std::string_view(text).size());
  Rehearsal stage("exec Server.cfg", files);
  EXPECT_EQ(stage.server.level_name(), "base2");
  EXPECT_HOLDS(stage.console("serverinfo"), "admin               A. N.\n");
  EXPECT_EQ(stage.console("skill 2; skill"), "skill will change with the next new game.\n\"skill\" is \"1\"\n");
  EXPECT_EQ(stage.console("map base1; skill; protocol 1"), "\"skill\" is \"2\"\nprotocol cannot be changed.\n");
  EXPECT_EQ(stage.console("kick; frob"), "Usage: kick PLAYER\nUnknown command \"frob\"\n");
  EXPECT_HOLDS(data_error_from([&] { stage.server.execute("exec loop.cfg"); }), "does not run itself");
  EXPECT_EQ(stage.console("killserver; status"), "No game is running.\n");
}

TEST(Quake2Network, PlayersMeetTalkAndFollowToANewGame) {
  Rehearsal stage(deathmatch);
  Guest& ann = stage.join(peer_numbered(1), "\\name\\Ann\\ip\\forged");
  stage.play(ann, {.forward = 300}, 3);
  Guest& bob = stage.join(peer_numbered(2), "\\name\\Bob");
  EXPECT_EQ(stage.join(peer_numbered(3)).replies[0], "print\nServer is full.\n");
  EXPECT_EQ(bob.frame().entities[0].origin, ann.origin());
  stage.order(ann, "say  hello there");
  stage.send(ann, request::UserInfo{"\\name\\Anne\\ip\\forged"});
  stage.wait(2);
  EXPECT_EQ(bob.printed, "Ann: hello there\n");
  EXPECT_EQ(bob.config_strings[config::players], "Anne\\male/grunt");
  EXPECT_HOLDS(stage.console("dumpuser anne"), "ip                  192.0.2.1:1000\n");
  EXPECT_HOLDS(stage.ask(peer_numbered(3), "status"), "\"Anne\"\n0 0 \"Bob\"\n");
  EXPECT_EQ(stage.ask(peer_numbered(3), "info 34"), "info\n          noname    base1  2/ 2\n");
  EXPECT_EQ(stage.ask(peer_numbered(3), "ping"), "ack");

  stage.server.execute("map base2");
  stage.wait(2);
  EXPECT_EQ(bob.config_strings[config::models + 1], "maps/base2.bsp");
  stage.server.execute("kick 1");
  stage.wait();
  EXPECT_TRUE(bob.is_disconnected);
  EXPECT_HOLDS(ann.printed, "Bob was kicked");
  stage.order(ann, "disconnect");
  EXPECT_HOLDS(stage.ask(peer_numbered(3), "info 34"), " 0/ 2");
}

TEST(Quake2Network, StrangersAreKeptInTheirPlace) {
  Rehearsal stage(deathmatch);
  const Peer stranger = peer_numbered(9);
  EXPECT_EQ(stage.ask(stranger, "connect 34 1 5 \"\\name\\x\""), "print\nBad challenge.\n");
  EXPECT_HOLDS(stage.ask(stranger, "connect 35 1 5 \"\\name\\x\""), "version 34");
  EXPECT_EQ(stage.ask(stranger, "rcon \"\" status"), "print\nBad rcon_password.\n");
  stage.server.execute("set rcon_password secret; set password word");
  EXPECT_EQ(stage.ask(stranger, "rcon secre status"), "print\nBad rcon_password.\n");
  EXPECT_EQ(stage.ask(stranger, "rcon secret echo \"a;quit\" b"), "print\na;quit b\n");
  EXPECT_HOLDS(stage.ask(stranger, "rcon secret map nowhere"), "maps/nowhere.bsp");
  EXPECT_HOLDS(stage.join(stranger).replies[0], "That is not the password.");
  EXPECT_EQ(stage.ask(stranger, "info\nnoname base1 0/2"), "");

  int answers = 0;
  for (int i = 0; i < 100; ++i) answers += stage.ask(stranger, "status").empty() ? 0 : 1;
  EXPECT_EQ(answers, 10);
  EXPECT_EQ(Rehearsal("map base1").ask(stranger, "getchallenge"), "") << "a game of one player is private";
}

TEST(Quake2Network, FramesAreDifferencesAndSurviveLoss) {
  Rehearsal stage(deathmatch);
  Guest& guest = stage.join(peer_numbered(1));
  const std::size_t whole_size = guest.last_packet_size;
  stage.play(guest, {}, 5);
  EXPECT_LT(guest.last_packet_size, whole_size);
  for (const int lost : {3, 40}) {
    guest.is_deaf = true;
    stage.play(guest, {.forward = -100}, lost);
    guest.is_deaf = false;
    const float before = guest.origin().x;
    stage.play(guest, {});
    EXPECT_LT(guest.origin().x, before - 10);
    EXPECT_EQ(guest.barrels_in_sight(), 2);
  }
  guest.is_deaf = true;
  stage.server.execute("timeout 2");
  stage.wait(25);
  EXPECT_HOLDS(stage.ask(peer_numbered(2), "info 34"), " 0/ 2");
}

TEST(Quake2Network, LostMovesAreMadeUpAndTooManyAreNot) {
  Rehearsal stage(deathmatch);
  Guest& guest = stage.join(peer_numbered(1));
  stage.play(guest, {}, 3);
  for (int lost = 0; lost < 2; ++lost) guest.channel.pack({});
  stage.play(guest, {.forward = -100});
  EXPECT_NEAR(guest.origin().x, -30, 1);

  constexpr UserCommand idle{.milliseconds = 250};
  for (int i = 0; i < 30; ++i) stage.send(guest, request::Move{.commands = {idle, idle, idle}});
  stage.wait();
  const Vec3 before = guest.origin();
  constexpr UserCommand dash{.milliseconds = 255, .forward = 300};
  for (int i = 0; i < 30; ++i) stage.send(guest, request::Move{.commands = {dash, dash, dash}});
  stage.wait();
  EXPECT_LT(guest.origin().x - before.x, 80);
}

TEST(Quake2Network, ACrowdTooLargeForAPacketArrivesOverSeveralFrames) {
  test::NamedFiles files = test::example_game();
  test::Quake2Plan plan;
  for (int i = 0; i < 480; ++i)
    plan.entities += fmt::format(R"({{"classname" "misc_explobox" "origin" "{} {} 0"}})", 100 + i % 20 * 9, i / 20 * 9);
  files["maps/base1.bsp"] = test::quake2_map(plan);
  Rehearsal stage(deathmatch, files);
  Guest& guest = stage.join(peer_numbered(1));
  EXPECT_LT(guest.barrels_in_sight(), 480);
  stage.play(guest, {}, 6);
  EXPECT_EQ(guest.barrels_in_sight(), 480);

  const Guest& slow = stage.join(peer_numbered(2), "\\rate\\1000");
  stage.wait(20);
  EXPECT_LT(slow.frames.size(), 5U);
}

TEST(Quake2Network, MalformedPacketsHarmNobodyElse) {
  Rehearsal stage(deathmatch);
  Guest& bystander = stage.join(peer_numbered(1));
  ByteWriter sound;
  for (const ClientMessage& message :
       {ClientMessage(request::Order{"configstrings 1 5"}), ClientMessage(request::UserInfo{"\\name\\x\\rate\\1"}),
        ClientMessage(request::Order{"say x"}), ClientMessage(request::Move{.last_frame = 3})})
    write_request(sound, message, 1);
  std::mt19937 random(4);
  for (int trial = 0; trial < 100; ++trial) {
    Guest& vandal = stage.join(std::nullopt);
    stage.server.receive(vandal.peer, vandal.channel.pack(test::damaged(sound.bytes(), random)));
    stage.server.receive(peer_numbered(2), test::damaged(out_of_band("connect 34 1 1 \"\\name\\x\""), random));
    stage.server.receive(peer_numbered(3), test::damaged(bystander.channel.pack(sound.bytes()), random));
  }
  const std::int32_t before = bystander.frame().number;
  stage.play(bystander, {});
  EXPECT_EQ(bystander.frame().number, before + 1);
  EXPECT_FALSE(bystander.is_disconnected);
}

}  // namespace
}  // namespace mesquite::games::quake2
