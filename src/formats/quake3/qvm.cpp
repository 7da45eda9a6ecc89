#include "formats/quake3/qvm.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::quake3 {
namespace {

std::vector<Qvm::Instruction> read_code(ByteReader in, std::size_t count) {
  if (count == 0 || count > max_qvm_instructions)
    in.fail(fmt::format("it has {} instructions, and may have from 1 to {}", count, max_qvm_instructions));
  in.expect_entries(count, 1);
  std::vector<Qvm::Instruction> code(count);
  for (std::size_t i = 0; i < count; ++i) {
    in.begin_entry(i);
    const std::uint8_t number = in.u8();
    if (number >= opcode_count) in.fail(fmt::format("there is no opcode {}", number));
    code[i].opcode = static_cast<Opcode>(number);
    const int size = shape_of(code[i].opcode).operand_bytes;
    if (size > 0) code[i].operand = size == 1 ? in.u8() : in.u32();
  }
  return code;
}

}  // namespace

Qvm read_qvm(const File& file) {
  ByteReader in(file.bytes, file.name);
  const std::uint32_t magic = in.u32();
  if (magic != qvm_magic && magic != qvm_magic_with_jump_targets) in.fail("it is not Quake III byte code");
  const std::size_t instruction_count = in.u32();
  const std::size_t code_start = in.u32();
  const std::size_t code_size = in.u32();
  const std::size_t data_start = in.u32();
  const std::size_t words_size = in.u32();
  const std::size_t data_size = words_size + in.u32();
  Qvm qvm{.name = file.name, .zeroed_size = in.u32()};
  const std::size_t target_count = magic == qvm_magic ? 0 : in.u32() / 4;
  if (data_size + qvm.zeroed_size > max_qvm_memory)
    in.fail(fmt::format("it wants {} bytes of memory, and may have {}", data_size + qvm.zeroed_size, max_qvm_memory));

  in.seek(code_start);
  qvm.code = read_code(ByteReader(in.take(code_size), file.name + ": code"), instruction_count);
  in.seek(data_start);
  const ByteSpan data = in.take(data_size);
  qvm.data.assign(data.begin(), data.end());
  in.expect_entries(target_count, 4);
  qvm.jump_targets.resize(target_count);
  for (std::uint32_t& target : qvm.jump_targets) target = in.u32();
  return qvm;
}

}  // namespace mesquite::formats::quake3
