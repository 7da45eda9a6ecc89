// Quake III's AAS files, and the questions that a module asks of them.
#include "support/quake3_areas.hpp"

#include <array>
#include <cstddef>
#include <vector>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "fuzz/target.hpp"
#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/movement/move_state.hpp"
#include "support/quake3_rooms.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake3::bots;

constexpr std::size_t memory_size = 512;
constexpr std::size_t call_arguments = 12;
constexpr std::size_t call_size = 2 + 4 * call_arguments;

// The module's memory, a count of calls, those calls, and then the file.
void run_areas(ByteSpan input) {
  ByteReader in(input, "input");
  const ByteSpan memory = in.take(memory_size);
  ByteReader calls(in.take(in.u8() * call_size), "calls");
  test::Rooms rooms(formats::quake3::read_area_map(File::holding("fuzz.aas", copy_of(in.take(in.remaining())))),
                    R"({ "classname" "func_plat" "model" "*1" })");
  rooms.memory = copy_of(memory);
  rooms.navigation.update_entity(9, rooms.at<EntityUpdate>(400), rooms.world);
  while (!calls.at_end()) {
    vm::qvm::Call call{calls.u16(), {}, vm::qvm::Memory(rooms.memory)};
    for (std::size_t i = 0; i < call_arguments; ++i) call.words[i] = calls.i32();
    if (!is_navigation_call(call.number) && !is_movement_call(call.number)) continue;
    try {
      const vm::qvm::Word answer = rooms.answer(call);
      require(call.number != 307 || answer < rooms.navigation.areas().count(), "a point is in an area that exists");
    } catch (const GameFault&) {
      return;
    }
  }
}

Seeds area_seeds() {
  test::Rooms rooms(test::row_of_rooms());
  const auto near = rooms.place(test::middle_of_room(1));
  const auto far = rooms.place(test::middle_of_room(5));
  const auto goal = rooms.place(Goal{.origin = test::middle_of_room(5), .area = 5});
  const auto now = rooms.place(Situation{.origin = test::middle_of_room(1), .think_time = 0.1F, .stance = 2});
  const vm::qvm::Word out = 200;
  const vm::qvm::Word speed = vm::qvm::word_of(400);
  rooms.memory.resize(memory_size);
  const std::vector<std::array<vm::qvm::Word, 1 + call_arguments>> calls{
      {307, near},
      {308, near, far, out, out + 40, 5},
      {301, near, far, out, 5},
      {316, 1, near, 5, -1},
      {318, out, 0, near, 2, 1, far, far, 2, 9, 0, 0x1fff, 4},
      {575, near, 1, far, 5, -1, out, 4, 7},
      {576, out, 1, near, 5, -1, 0, 0, 14, 1, 0, 4},
      {555},
      {557, 1, now},
      {574, 1, far, speed, 1},
      {549, out, 1, goal, -1},
      {550, 1, far, speed, 4},
      {554, 1, goal, -1, speed, out},
      {572, near, 1, goal, -1, out},
      {553, near, 0},
      {300, 3, 0},
      {549, out, 1, goal, -1},
  };
  ByteWriter seed;
  seed.append(rooms.memory).u8(calls.size());
  for (const auto& call : calls) {
    seed.u16(call[0]);
    for (std::size_t i = 1; i < call.size(); ++i) seed.u32(call[i]);
  }
  return {seed.append(test::write_area_map(test::row_of_rooms(), 4)).release()};
}

}  // namespace

std::vector<Target> quake3_area_targets() { return {{"quake3-areas", run_areas, area_seeds}}; }

}  // namespace mesquite::fuzz
