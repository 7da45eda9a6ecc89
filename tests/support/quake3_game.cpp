#include "support/quake3_game.hpp"

#include "support/quake3_maps.hpp"
#include "support/qvm_builder.hpp"

namespace mesquite::test {
namespace {

Bytes echoing_game() {
  using Opcode = QvmBuilder::Opcode;
  constexpr int word = 1024;
  constexpr int entities = 4096;
  constexpr int players = 600'000;
  constexpr int fail_as_number = 0x6C696166;
  QvmBuilder code;
  const auto not_starting = code.label();
  const auto echo = code.label();
  const auto done = code.label();
  code.function().parameter(0).constant(0).op(Opcode::Unequal, not_starting);
  code.system_call(15, {entities, 64, 516, players, 468}).op(Opcode::Pop);
  code.mark(not_starting).parameter(0).constant(6).op(Opcode::Unequal, done);
  code.system_call(9, {0, word, 256}).op(Opcode::Pop);
  code.constant(word).op(Opcode::Load4).constant(fail_as_number).op(Opcode::Unequal, echo);
  code.system_call(1, {code.add_text("as asked")}).op(Opcode::Pop);
  code.mark(echo).system_call(9, {1, word, 256}).op(Opcode::Pop);
  code.system_call(17, {-1, word}).op(Opcode::Pop);
  code.mark(done).constant(0).leave();
  return qvm_file(code.build(1 << 20));
}

}  // namespace

std::vector<ZipEntry> quake3_game() {
  const Bytes room = quake3_room().bytes();
  const Bytes module = echoing_game();
  return {{"default.cfg", text_bytes("unbindall\n")},
          {"gfx/2d/bigchars.tga", {0}},
          {"maps/hall.bsp", room},
          {"maps/room.bsp", room},
          {"vm/qagame.qvm", module},
          {"vm/cgame.qvm", module},
          {"vm/ui.qvm", module}};
}

}  // namespace mesquite::test
