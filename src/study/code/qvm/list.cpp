#include <array>
#include <bit>
#include <cmath>

#include <fmt/core.h>

#include "study/code/qvm/module.hpp"
#include "study/code/qvm/tools.hpp"
#include "vm/qvm/verifier.hpp"

namespace mesquite::study::qvm {
namespace {

// clang-format off
constexpr auto opcode_names = std::to_array<std::string_view>({
    "UNDEF", "IGNORE", "BREAK", "ENTER", "LEAVE", "CALL", "PUSH", "POP", "CONST", "LOCAL", "JUMP",
    "EQ", "NE", "LTI", "LEI", "GTI", "GEI", "LTU", "LEU", "GTU", "GEU", "EQF", "NEF", "LTF", "LEF", "GTF", "GEF",
    "LOAD1", "LOAD2", "LOAD4", "STORE1", "STORE2", "STORE4", "ARG", "BLOCK_COPY",
    "SEX8", "SEX16", "NEGI", "ADD", "SUB", "DIVI", "DIVU", "MODI", "MODU", "MULI", "MULU",
    "BAND", "BOR", "BXOR", "BCOM", "LSH", "RSHI", "RSHU", "NEGF", "ADDF", "SUBF", "DIVF", "MULF", "CVIF", "CVFI",
});
// clang-format on
static_assert(opcode_names.size() == formats::quake3::opcode_count);

// No integer in use is as large as the bits of an everyday float.
bool looks_real(std::uint32_t bits) {
  const float size = std::abs(std::bit_cast<float>(bits));
  return size >= 1e-4F && size <= 1e7F;
}

class Lister {
 public:
  explicit Lister(const File& file) : module_(file), is_target_(module_.qvm().code.size()) {
    const formats::quake3::Qvm& qvm = module_.qvm();
    for (std::uint32_t place = 0; place < qvm.code.size(); ++place) {
      if (is_branch(qvm.code[place].opcode) || module_.role_at(place) == Role::Label) mark(qvm.code[place].operand);
    }
    for (const std::uint32_t target : qvm.jump_targets) mark(target);
    if (qvm.jump_targets.empty()) mark_tables();
  }

  void run(const ListingSink& sink) const {
    for (const Module::Function& function : module_.functions()) {
      Listing listing{.kind = "function", .name = Module::function_name(function.start)};
      listing.note = fmt::format("of {}", name_of(module_.kind()));
      for (std::uint32_t place = function.start; place < function.end; ++place)
        listing.lines.push_back(line_at(place, module_.qvm().code[function.start].operand));
      sink(listing);
    }
  }

 private:
  void mark(std::uint32_t place) {
    if (place < is_target_.size()) is_target_[place] = true;
  }

  // The older version does not list them. A switch adds a table's address to its value, loads from there and jumps.
  void mark_tables() {
    const auto& code = module_.qvm().code;
    std::vector<bool> is_read(module_.text_start() / 4);
    for (const Module::Function& function : module_.functions()) {
      const auto is_case = [&](std::uint32_t word) {
        if (word >= is_read.size() || is_read[word]) return false;
        return module_.word_at(4 * word) > function.start && module_.word_at(4 * word) < function.end;
      };
      std::uint32_t least_case = 0;
      for (std::uint32_t place = function.start + 3; place < function.end; ++place) {
        if (code[place].opcode == Opcode::Less) least_case = code[place - 1].operand;
        if (code[place].opcode != Opcode::Jump || code[place - 3].opcode != Opcode::Constant) continue;
        if (code[place - 1].opcode != Opcode::Load4 || code[place - 2].opcode != Opcode::Add) continue;
        for (std::uint32_t word = (code[place - 3].operand + 4 * least_case) / 4; is_case(word); ++word) {
          is_read[word] = true;
          mark(module_.word_at(4 * word));
        }
      }
    }
  }

  Listing::Line line_at(std::uint32_t place, std::uint32_t frame_size) const {
    const auto [opcode, operand] = module_.qvm().code[place];
    Listing::Line line{.address = place, .operation = opcode_names[static_cast<std::size_t>(opcode)]};
    if (is_target_[place]) line.label = label_at(place);
    if (shape_of(opcode).operand_bytes == 0) return line;
    line.operands = {is_branch(opcode) ? label_at(operand) : std::to_string(static_cast<std::int32_t>(operand))};
    if (opcode == Opcode::Constant) explain_constant(line, module_.role_at(place), operand);
    const std::int64_t above_frame = std::int64_t{operand} - frame_size - vm::qvm::frame_header_size;
    if (opcode == Opcode::Local && above_frame >= 0) line.note = fmt::format("parameter {}", above_frame / 4);
    return line;
  }

  void explain_constant(Listing::Line& line, Role role, std::uint32_t value) const {
    if (role == Role::Label) line.operands = {label_at(value)};
    if (role == Role::Callee) line.operands = {Module::function_name(value)};
    if (role == Role::SystemCall) {
      const std::string_view name = module_.system_call_name(~value);
      if (!name.empty()) line.operands = {std::string(name)};
      line.note = fmt::format("system call {}", ~value);
    }
    if (role == Role::Real || (role == Role::Unsure && looks_real(value)))
      line.note = fmt::format("{:#}", std::bit_cast<float>(value));
    if (role != Role::Unsure && role != Role::Address) return;
    if (const auto text = module_.text_at(value)) line.note = quotation(*text);
  }

  Module module_;
  std::vector<bool> is_target_;
};

}  // namespace

void list(const File& file, const ListingSink& sink) { Lister(file).run(sink); }

}  // namespace mesquite::study::qvm
