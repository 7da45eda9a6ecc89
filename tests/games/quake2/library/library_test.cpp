#include <cstddef>
#include <fstream>

#include <gtest/gtest.h>

#include "games/quake2/abi/game_api.hpp"
#include "games/quake2/library/finding.hpp"
#include "games/quake2/server/rehearsal.hpp"
#include "support/test_files.hpp"

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)

namespace mesquite::games::quake2 {
namespace {

using test::data_error_from;

TEST(Quake2Library, TheInterfaceLiesInMemoryAsMeasured) {
  std::ifstream table(std::filesystem::path(MESQUITE_SOURCE_DIR).parent_path() / "shared/quake2/game-abi-x86_64.tsv");
  if (!table) GTEST_SKIP() << "the conformance suites are not in ../shared";
  std::map<std::string, std::size_t> measured;
  std::string type;
  std::string member;
  std::getline(table, type);
  for (std::size_t offset = 0; table >> type >> member >> offset; std::getline(table, type))
    measured[type.append(".").append(member)] = offset;

#define AT(Type, ours, theirs) {theirs, offsetof(Type, ours)}
#define IMPORT(ours, theirs) AT(abi::Imports, ours, "game_import_t." #theirs)
#define EXPORT(ours, theirs) AT(abi::Exports, ours, "game_export_t." #theirs)
#define ENTITY(ours, theirs) AT(abi::Entity, ours, "edict_t." #theirs)
#define MOVE(ours, theirs) AT(abi::PlayerMove, ours, "pmove_t." #theirs)
#define TRACE(ours, theirs) AT(abi::Trace, ours, "trace_t." #theirs)
#define VARIABLE(ours, theirs) AT(abi::Variable, ours, "cvar_t." #theirs)
  // clang-format off
  const std::map<std::string, std::size_t> ours{
      IMPORT(print_to_all, bprintf), IMPORT(print, dprintf), IMPORT(print_to, cprintf),
      IMPORT(print_in_centre, centerprintf), IMPORT(sound, sound), IMPORT(sound_at, positioned_sound),
      IMPORT(set_config_string, configstring), IMPORT(fail, error), IMPORT(model_number, modelindex),
      IMPORT(sound_number, soundindex), IMPORT(image_number, imageindex), IMPORT(set_model, setmodel),
      IMPORT(sweep, trace), IMPORT(contents_at, pointcontents), IMPORT(may_see, inPVS), IMPORT(may_hear, inPHS),
      IMPORT(set_portal, SetAreaPortalState), IMPORT(are_areas_joined, AreasConnected), IMPORT(link, linkentity),
      IMPORT(unlink, unlinkentity), IMPORT(entities_in, BoxEdicts), IMPORT(move_player, Pmove),
      IMPORT(send, multicast), IMPORT(send_to, unicast), IMPORT(write_char, WriteChar), IMPORT(write_byte, WriteByte),
      IMPORT(write_short, WriteShort), IMPORT(write_long, WriteLong), IMPORT(write_float, WriteFloat),
      IMPORT(write_text, WriteString), IMPORT(write_point, WritePosition), IMPORT(write_direction, WriteDir),
      IMPORT(write_angle, WriteAngle), IMPORT(allocate, TagMalloc), IMPORT(free, TagFree),
      IMPORT(free_tagged, FreeTags), IMPORT(variable, cvar), IMPORT(set_variable, cvar_set),
      IMPORT(force_variable, cvar_forceset), IMPORT(word_count, argc), IMPORT(word, argv), IMPORT(arguments, args),
      IMPORT(add_commands, AddCommandString), IMPORT(graph, DebugGraph),
      EXPORT(start, Init), EXPORT(stop, Shutdown), EXPORT(spawn_level, SpawnEntities), EXPORT(write_game, WriteGame),
      EXPORT(read_game, ReadGame), EXPORT(write_level, WriteLevel), EXPORT(read_level, ReadLevel),
      EXPORT(admit, ClientConnect), EXPORT(enter, ClientBegin), EXPORT(change_user_info, ClientUserinfoChanged),
      EXPORT(leave, ClientDisconnect), EXPORT(obey_player, ClientCommand), EXPORT(move, ClientThink),
      EXPORT(run_frame, RunFrame), EXPORT(obey_operator, ServerCommand), EXPORT(entities, edicts),
      EXPORT(entity_size, edict_size), EXPORT(entity_count, num_edicts), EXPORT(entity_room, max_edicts),
      ENTITY(player, client), ENTITY(is_in_use, inuse), ENTITY(link_count, linkcount), ENTITY(links, area),
      ENTITY(cluster_count, num_clusters), ENTITY(clusters, clusternums), ENTITY(top_node, headnode),
      ENTITY(areas, areanum), ENTITY(flags, svflags), ENTITY(box, mins), ENTITY(reach, absmin), ENTITY(size, size),
      ENTITY(solidity, solid), ENTITY(stopped_by, clipmask), ENTITY(owner, owner),
      MOVE(command, cmd), MOVE(was_displaced, snapinitial), MOVE(touch_count, numtouch), MOVE(touched, touchents),
      MOVE(view_angles, viewangles), MOVE(view_height, viewheight), MOVE(box, mins), MOVE(ground, groundentity),
      MOVE(liquid, watertype), MOVE(water_level, waterlevel), MOVE(sweep, trace), MOVE(contents_at, pointcontents),
      TRACE(starts_solid, startsolid), TRACE(fraction, fraction), TRACE(end, endpos), TRACE(face, plane),
      TRACE(surface, surface), TRACE(contents, contents), TRACE(entity, ent),
      VARIABLE(text, string), VARIABLE(latched_text, latched_string), VARIABLE(flags, flags),
      VARIABLE(has_changed, modified), VARIABLE(number, value), VARIABLE(default_text, default_string),
      AT(abi::Player, ping, "gclient_t.ping"), AT(abi::TracePlane, axis, "cplane_t.type"),
      AT(Surface, flags, "csurface_t.flags"), AT(EntityState, solid, "entity_state_t.solid"),
      AT(PlayerState, fov, "player_state_t.fov"), AT(MoveState, gravity, "pmove_state_t.gravity"),
      AT(UserCommand, impulse, "usercmd_t.impulse"),
  };
  // clang-format on
  for (const auto& [name, offset] : ours) EXPECT_EQ(offset, measured.at(name)) << name;
}

TEST(Quake2Library, AnInstalledOneIsFoundAndAModsOwnRunsOnlyIfTrusted) {
  const test::ScratchFolder scratch;
  const std::vector homes{scratch.path()};
  const auto folder = [](const char* name, const char* file) {
    return GameFolder{.name = name, .files = test::tree_of({{file, Bytes(1)}})};
  };
  const auto outcome = [&](const std::vector<GameFolder>& folders, bool trusts = false) {
    std::string found;
    const std::string error = data_error_from([&] { found = find_library(folders, trusts, homes).name; });
    return found + error;
  };
  const GameFolder retail = folder("baseq2", "GAMEX86.DLL");
  EXPECT_HOLDS(outcome({folder("baseq2", "x")}), "none was found. Install Yamagi");
  EXPECT_HOLDS(outcome({retail}), "for Windows");
  EXPECT_HOLDS(outcome({retail}), "yamagi-quake2-core");
  EXPECT_HOLDS(outcome({folder("baseq2", "game.so")}), "--vm native");

  const std::string base = scratch.write("baseq2/game.so", Bytes(1));
  const std::string flags = scratch.write("ctf/game.so", Bytes(1));
  EXPECT_EQ(outcome({retail}), base);
  EXPECT_EQ(outcome({retail, folder("skins", "x")}), base);
  EXPECT_EQ(outcome({retail, folder("CTF", "gamex86.dll")}), flags);
  EXPECT_HOLDS(outcome({retail, folder("mod", "gamex86.dll")}), "Build the mod's source");
  EXPECT_HOLDS(outcome({retail, folder("mod", "game.so")}), "If you trust it, run it with --vm native.");
  EXPECT_EQ(outcome({retail, folder("mod", "game.so")}, true).find(scratch.path()), std::string::npos);
  EXPECT_TRUE(outcome({retail, folder("mod", "game.so")}, true).ends_with("game.so"));
}

TEST(Quake2Library, OneThatCannotBeUsedIsNamed) {
  EXPECT_HOLDS(data_error_from([] { Rehearsal("set api_version 2022; map base1"); }),
               "game.so: it has version 2022 of the game API, and not 3");
  const File whole = test::example_library();
  for (const std::size_t size : {std::size_t{0}, std::size_t{3}, std::size_t{40}, whole.bytes.size() / 8}) {
    Server server(assets_of(test::example_game()), {.library = File{"cut.so", whole.bytes.first(size)}});
    EXPECT_HOLDS(data_error_from([&] { server.execute("map base1"); }), "cut.so");
  }
}

TEST(Quake2Library, AFaultEndsTheGameWithAMessageAndLosesNoSave) {
  Rehearsal stage("map base1");
  const Bytes saved = stage.server.save();
  for (const auto& [fault, message] : std::map<std::string, std::string>{{"error", "game.so: Gave up at 42"},
                                                                         {"stranger", "entity that is not one"},
                                                                         {"misaligned", "entity that is not one"},
                                                                         {"null", "null pointer"},
                                                                         {"string", "no config string 2080"},
                                                                         {"portal", "no area portal -1"},
                                                                         {"model", "no model *200"},
                                                                         {"free", "memory that it did not have"},
                                                                         {"greed", "asked for -1 bytes"},
                                                                         {"audience", "unknown audience"},
                                                                         {"endless", "without end"}}) {
    stage.server.restore(saved, "a.sav");
    const Guest& guest = stage.join(std::nullopt);
    try {
      stage.server.execute("sv " + fault);
      ADD_FAILURE() << fault;
    } catch (const GameFault& error) {
      EXPECT_HOLDS(error.what(), message);
    }
    stage.wait();
    EXPECT_TRUE(guest.is_disconnected && !stage.server.is_running()) << fault;
  }
}

TEST(Quake2Library, EachGameHasItsOwnGlobalsDiceAndClock) {
  Rehearsal first("map base1");
  Rehearsal second("map base1");
  const std::string roll = first.console("sv dice");
  EXPECT_NE(first.console("sv dice"), roll);
  EXPECT_EQ(second.console("sv dice"), roll);
  EXPECT_TRUE(roll.ends_with(" 1000\n"));

  Guest& shooter = first.join(std::nullopt);
  first.play(shooter, {}, 3);
  first.shoot(shooter, 45);
  EXPECT_EQ(second.join(std::nullopt).barrels_in_sight(), 2);
}

}  // namespace
}  // namespace mesquite::games::quake2
