#include "vm/acs/program.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::vm::acs {
namespace {

constexpr int first_open_number = 1000;
constexpr std::size_t word_size = 4;
constexpr std::string_view remedy = "Compile the map's scripts again, for the original Hexen.";

// Follows every path from a script's entry, so that only instructions are ever read as instructions.
class Decoder {
 public:
  Decoder(ByteSpan lump, Program& program) : in_(lump, {}), program_(program) {}

  InstructionId decode_from(std::uint32_t entry) {
    const InstructionId id = reserve(entry);
    while (decoded_ < offsets_.size()) {
      const std::uint32_t offset = offsets_[decoded_++];
      Instruction instruction = decode(offset);
      instruction.offset = offset;
      program_.instructions.push_back(instruction);
    }
    return id;
  }

 private:
  InstructionId reserve(std::uint32_t offset) {
    const auto [entry, is_new] = ids_.try_emplace(offset, offsets_.size());
    if (is_new) offsets_.push_back(offset);
    return entry->second;
  }

  Instruction trap(std::string cause) {
    program_.traps.push_back(std::move(cause));
    return {{Operation::Trap}, static_cast<std::int32_t>(program_.traps.size() - 1)};
  }

  Instruction decode(std::uint32_t offset) {
    if (offset + word_size > in_.size()) return trap(fmt::format("it goes to byte {}, outside its code", offset));
    in_.seek(offset);
    const std::uint32_t number = in_.u32();
    if (number >= opcode_count)
      return trap(fmt::format("it has opcode {} at byte {}, and Hexen's end at {}", number, offset, opcode_count - 1));

    Instruction instruction{opcode_numbered(number)};
    const std::size_t direct_count = instruction.is_direct ? instruction.arguments : 0;
    const std::size_t words = direct_count + (instruction.has_subject() ? 1 : 0) + (instruction.has_target() ? 1 : 0);
    if (in_.remaining() < words * word_size) return trap(fmt::format("its code is cut short at byte {}", offset));

    if (instruction.has_subject()) instruction.subject = in_.i32();
    const std::size_t variables = variable_counts[static_cast<std::size_t>(instruction.scope)];
    if (instruction.has_variable() && static_cast<std::uint32_t>(instruction.subject) >= variables)
      return trap(fmt::format("it uses variable {} at byte {}, of only {}", instruction.subject, offset, variables));
    for (std::size_t i = 0; i < direct_count; ++i) instruction.direct_arguments[i] = in_.i32();
    if (instruction.has_target()) instruction.target = reserve(in_.u32());
    if (instruction.goes_on()) instruction.next = reserve(in_.position());
    return instruction;
  }

  ByteReader in_;
  Program& program_;
  std::unordered_map<std::uint32_t, InstructionId> ids_;
  std::vector<std::uint32_t> offsets_;  // By InstructionId.
  std::size_t decoded_ = 0;
};

std::size_t read_count(ByteReader& in, std::string_view what, std::size_t limit) {
  const std::size_t count = in.u32();
  if (count > limit) in.fail(fmt::format("it has {} {}, and the limit is {}", count, what, limit));
  return count;
}

std::string read_string(ByteReader& in, ByteSpan lump) {
  const std::size_t offset = in.u32();
  if (offset >= lump.size()) in.fail(fmt::format("a string starts at byte {}, past its end", offset));
  const std::string_view text = as_text(lump).substr(offset, max_text_length);
  return std::string(text.substr(0, text.find('\0')));
}

}  // namespace

ScriptId Program::find(int number) const {
  const auto found = std::ranges::find(scripts, number, &Script::number);
  return found == scripts.end() ? ScriptId{} : scripts.id_of(*found);
}

Program load_program(ByteSpan lump, const std::string& where, const Diagnostics& warn) {
  Program program;
  if (lump.empty()) return program;  // Some editors save this for a map without scripts.
  ByteReader in(lump, where, remedy);
  if (lump.size() > max_program_size)
    in.fail(fmt::format("it has {} bytes, and the limit is {}", lump.size(), max_program_size));
  const std::string_view signature = in.padded_text(word_size);
  if (signature != "ACS") in.fail(signature.starts_with("ACS") ? "it is compiled for ZDoom" : "it is not compiled ACS");
  in.seek(in.u32());

  Decoder decoder(lump, program);
  for (std::size_t left = read_count(in, "scripts", max_scripts); left > 0; --left) {
    const int number = in.i32();
    const bool is_open = number >= first_open_number;
    const bool was_sound = program.traps.empty();
    Script script{.number = is_open ? number - first_open_number : number, .is_open = is_open};
    script.entry = decoder.decode_from(in.u32());
    script.parameters = std::min<std::size_t>(in.u32(), max_parameters);
    program.scripts.push_back(script);
    if (was_sound && !program.traps.empty())
      warn(fmt::format("{}: script {}: {}. The game ends if it gets there.", where, script.number, program.traps[0]));
  }
  if (program.scripts.empty()) return program;
  for (std::size_t left = read_count(in, "strings", max_strings); left > 0; --left)
    program.strings.push_back(read_string(in, lump));
  return program;
}

}  // namespace mesquite::vm::acs
