// The space half of the bot library in a made-up world, called as a module in byte code would call it.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/quake3/bots/movement/movement.hpp"
#include "games/quake3/bots/navigation/navigation_calls.hpp"

namespace mesquite::test {

// Nothing is in the way unless a test says so. Model 1 is a slab, 100 units square, whose top is at -24.
class RoomsWorld : public games::quake3::bots::BotWorld {
 public:
  using Sweep = games::quake3::Sweep;
  using Trace = games::quake3::Trace;

  const vfs::FileTree& files() const override { return tree; }
  const games::quake3::CollisionMap& map() const override { return map_; }
  Trace sweep(const Sweep& sweep, int /*passed*/) const override { return meet(sweep); }
  Trace sweep_against(const Sweep& sweep, int /*entity*/) const override { return meet(sweep); }
  std::int32_t contents_at(Vec3 /*point*/) const override { return contents; }
  void obey(int /*client*/, std::string_view command) override { commands.emplace_back(command); }
  void print(std::string_view /*text*/) override {}

  static Trace miss(const Sweep& sweep) { return {.end = sweep.end, .entity = games::quake3::bots::no_entity}; }

  vfs::FileTree tree;
  std::function<Trace(const Sweep&)> meet = miss;
  std::int32_t contents = 0;
  std::vector<std::string> commands;

 private:
  static std::shared_ptr<const formats::quake3::Map> bare_map() {
    auto map = std::make_shared<formats::quake3::Map>();
    map->planes = {{{0, 0, 1}, 0}};
    map->nodes = {{.children = {-1, -1}}};
    map->leaves.resize(1);
    map->models = {{}, {.bounds = {{-49, -49, -33}, {49, 49, -25}}}};
    return map;
  }

  games::quake3::CollisionMap map_{bare_map()};
};

struct Rooms {
  using Word = vm::qvm::Word;

  explicit Rooms(formats::quake3::AreaMap map, std::string_view entities = "") {
    navigation.load_map(std::move(map), games::quake3::bots::read_map_entities(entities, "entities"), variables);
    navigation.start_frame(1);
  }

  // Copies a value into the module, and gives its address.
  template <class Value>
  Word place(const Value& value) {
    const std::size_t address = memory.size();
    memory.resize(address + sizeof value);
    std::memcpy(&memory[address], &value, sizeof value);
    return static_cast<Word>(address);
  }
  template <class Value>
  Value at(Word address) const {
    Value value;
    std::memcpy(static_cast<void*>(&value), &memory[address], sizeof value);
    return value;
  }

  template <class... Arguments>
  Word call(int number, Arguments... arguments) {
    return answer({number, {static_cast<Word>(arguments)...}, vm::qvm::Memory(memory)});
  }
  Word answer(const vm::qvm::Call& call) {
    return games::quake3::bots::is_movement_call(call.number)
               ? movement.answer(call, navigation, variables, world)
               : games::quake3::bots::answer_navigation_call(call, navigation, world);
  }

  RoomsWorld world;
  games::quake3::bots::Variables variables;
  games::quake3::bots::Navigation navigation;
  games::quake3::bots::Movement movement;
  Bytes memory = Bytes(4);  // It ends where the last value does, so that a write past that is a fault.
};

}  // namespace mesquite::test
