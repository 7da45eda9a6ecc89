// A bot library with a small made-up game around it: five rooms in a row, a few items and one bot's files.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/bots/bot_library.hpp"
#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/entity_table.hpp"
#include "support/quake3_areas.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake3_module_memory.hpp"

namespace mesquite::test {

// clang-format off
namespace bot_call {
enum : int {
  StartUp = 200, ShutDown, SetVariable, ShowVariable, AddDefine, StartFrame, LoadMap, UpdateEntity,
  LoadCharacter = 500, FreeCharacter, RealTrait, BoundedRealTrait, WholeTrait, BoundedWholeTrait, TextTrait,
  AddTalker, RemoveTalker, AddMessage, RemoveMessage, ShowMessage, CountMessages, DraftRemark, DraftReply, DraftSize,
  Speak, FindText, Understand, ShowCapture, TidySpaces, Standardise, LoadRemarks, SetGender, SetName,
  ResetSeeker, ForgetAvoided, PushGoal, PopGoal, PopAllGoals, PrintAvoided, PrintGoals, GoalName, TopGoal, SecondGoal,
  ChooseItem, ChooseNearbyItem, IsTouching, IsSeenToBeGone, FindItem, AvoidedTime, PlaceItems, FollowItems,
  LoadItemWeights, FreeItemWeights, SaveItemWeights, AddSeeker, RemoveSeeker,
  ChooseWeapon = 558, DescribeWeapon, LoadWeaponWeights, AddFighter, RemoveFighter, ResetFighter,
  ChooseFamily, Breed, Mutate, NextCamp, FindPlace, CountRemarks, TakeDraft, StopAvoiding, Avoid = 573,
};
}  // namespace bot_call
// clang-format on

struct BotFile {
  std::string_view path;
  std::string_view text;
};

inline constexpr std::array<BotFile, 11> small_bot_files = {{
    {"bots/default_c.c", R"(skill 1 { 0 "Nobody" 3 0.125 } skill 4 { 0 "Nobody" 1 0.5 3 0.5 } skill 5 { 1 1.0 })"},
    {"bots/ann_c.c", R"(#define AIM 1
        skill 1 { 0 "Ann" AIM 0.25 2 90 }
        skill 4 { 0 "Ann" AIM 1.0 2 360 })"},
    {"bots/ann_i.c", R"(#define WORTH(x) balance(x, $evalfloat(x * 0.9), $evalfloat(x * 1.1))
        weight "item_health" { switch (0) { case 100: return WORTH(100); default: return 0; } }
        weight "weapon_bow" { switch (1) { case 1: return 150; default: return 1; } })"},
    {"bots/ann_w.c", R"(weight "Stick" return 10;
        weight "Bow" switch (1) { case 1: return 0; default: { switch (2) { case 1: return 0; default: return 90; } } })"},
    {"bots/ann_t.c", R"(chat "bob" { type "hello" { "Hm."; } }
        chat "ann" {
          type "hello" { greeting, ", ", 0, "."; }
          type "count" { "one"; "two"; "three"; }
          type "gloat" { "My crossbow beats your ~crossbow."; }
        })"},
    {"items.c",
     R"(iteminfo "item_health" { name "Health" modelindex 5 respawntime 35 mins {-15, -15, -15} maxs {15, 15, 15} }
        iteminfo "weapon_bow" { name "Long Bow" model "bow.md3" modelindex 6 respawntime 5 mins {-15, -15, -15} })"},
    {"weapons.c", R"(projectileinfo { name "arrow" damage 40 gravity 0.5 damagetype $evalint(1 | 2) }
        weaponinfo { number 1 name "Stick" projectile "arrow" }
        weaponinfo { number 3 name "Bow" projectile "arrow" speed 900 offset {1, -2.5, 3} })"},
    {"syn.c", R"(1 { [("Long Bow", 1), ("bow", 0), ("crossbow", 0)] 2 { [("Red Flag", 0), ("base", 0)] } }
        8 { [("you", 0), ("me", 0)] [("me", 0), ("you", 0)] })"},
    {"rnd.c", R"(greeting = { "Good ", time; } time = { "day"; })"},
    {"match.c", R"(1 { 0, ": ", "get "|"fetch ", "the "|"", 1, " for ", 2 = (7, 1);
            0, ": ", "get "|"fetch ", "the "|"", 1 = (7, 0); }
        2 { 0, ": ", 1 = (9, 0); })"},
    {"rchat.c", R"(["hello", "hi", !"goodbye"] = 1 { "Hello, ", 7, "."; }
        [("i like ", 0)] = 2 { "Why do you like ", 0, "?"; }
        ["hello", &name, &female] = 3 { "That is me."; }
        ["secret", &<"Bob", "Cy">] = 4 { "Hush."; })"},
}};

// The items are numbered as they stand here.
inline constexpr std::string_view small_bot_level = R"({ "classname" "worldspawn" }
    { "classname" "item_health" "origin" "300 0 20" }
    { "classname" "item_health" "origin" "900 0 20" }
    { "classname" "weapon_bow" "origin" "700 0 20" }
    { "classname" "weapon_bow" "origin" "150 0 20" "notfree" "1" }
    { "classname" "info_camp" "origin" "500 0 20" }
    { "classname" "info_camp" "origin" "-500 0 20" }
    { "classname" "target_location" "origin" "700 50 20" "message" "Great Hall" })";

class BotGame : private games::quake3::bots::BotWorld {
 public:
  using Word = vm::qvm::Word;

  explicit BotGame(std::uint64_t seed = 1) : library_(seed), map_(level()) {
    for (const auto& [path, text] : small_bot_files) write(path, text);
    add("maps/rooms.aas", write_area_map(row_of_rooms()));
  }

  void write(std::string_view bot_file, std::string_view text) {
    add("botfiles/" + std::string(bot_file), {text.begin(), text.end()});
  }
  void lay_over(const vfs::FileTree& more) { files_.add_tree(more); }

  template <class... Arguments>
  Word ask(int number, const Arguments&... arguments) {
    return library_.answer(memory.call(number, arguments...), *this);
  }
  // Whether all went well.
  bool start() { return ask(bot_call::StartUp) == 0 && ask(bot_call::LoadMap, "rooms") == 0; }

  struct Item {
    int entity;
    int model;
    Vec3 origin;
  };
  void run_frame(float time, const std::vector<Item>& items) {
    ask(bot_call::StartFrame, time);
    for (const Item& item : items) {
      const games::quake3::bots::EntityUpdate update{
          .type = games::quake3::bots::entity_type::item, .origin = item.origin, .details = {.model = item.model}};
      ask(bot_call::UpdateEntity, item.entity, memory.place(update));
    }
    ask(bot_call::FollowItems);
  }
  // For two frames, so that they are seen to be at rest.
  void show_placed_items() {
    for (const float time : {1.0F, 2.0F})
      run_frame(time, {{70, 5, {300, 0, 20}}, {71, 5, {900, 0, 20}}, {72, 6, {700, 0, 20}}});
  }

  ModuleMemory memory;
  std::string printed;
  std::vector<std::string> commands;
  std::function<void()> on_command = [] {};

 private:
  static std::shared_ptr<const formats::quake3::Map> level() {
    Quake3Map room = quake3_room();
    room.entities = small_bot_level;
    return std::make_shared<const formats::quake3::Map>(
        formats::quake3::read_map(File::holding("rooms.bsp", room.bytes())));
  }
  void add(const std::string& path, Bytes bytes) {
    files_.add(path, [file = File::holding(path, std::move(bytes))] { return file; });
  }

  const vfs::FileTree& files() const override { return files_; }
  const games::quake3::CollisionMap& map() const override { return map_; }
  // Points pass freely, and boxes stay where they are.
  games::quake3::Trace sweep(const games::quake3::Sweep& sweep, int /*passed*/) const override {
    if (sweep.box == Box{}) return {.end = sweep.end};
    return {.fraction = 0, .end = sweep.start, .entity = games::quake3::bots::world_entity};
  }
  games::quake3::Trace sweep_against(const games::quake3::Sweep& sweep, int /*entity*/) const override {
    return {.end = sweep.end};
  }
  std::int32_t contents_at(Vec3 /*point*/) const override { return 0; }
  void obey(int client, std::string_view command) override {
    commands.push_back(std::to_string(client) + " " + std::string(command));
    on_command();
  }
  void print(std::string_view text) override { printed += text; }

  games::quake3::bots::BotLibrary library_;
  games::quake3::CollisionMap map_;
  vfs::FileTree files_;
};

}  // namespace mesquite::test
