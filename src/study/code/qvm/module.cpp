#include "study/code/qvm/module.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/text.hpp"
#include "games/quake3/modules/call_names.hpp"
#include "vm/qvm/machine.hpp"

namespace mesquite::study::qvm {
namespace {

namespace quake3 = games::quake3;

constexpr auto library_calls = std::to_array<std::string_view>(
    {"TRAP_MEMSET", "TRAP_MEMCPY", "TRAP_STRNCPY", "TRAP_SIN", "TRAP_COS", "TRAP_ATAN2", "TRAP_SQRT"});

const quake3::CallName* find_call(quake3::ModuleKind kind, std::uint32_t number) {
  const std::span<const quake3::CallName> names = call_names_of(kind);
  const auto found = std::ranges::lower_bound(names, static_cast<int>(number), {}, &quake3::CallName::number);
  return found != names.end() && std::cmp_equal(found->number, number) ? &*found : nullptr;
}

// Of the operand that is that far from the top of the stack.
Role role_for(Opcode taker, int depth, std::uint32_t value) {
  if (taker == Opcode::Call) return static_cast<std::int32_t>(value) < 0 ? Role::SystemCall : Role::Callee;
  if (taker == Opcode::Jump) return Role::Label;
  if (taker == Opcode::Copy || (taker >= Opcode::Load1 && taker <= Opcode::Load4)) return Role::Address;
  if (taker >= Opcode::Store1 && taker <= Opcode::Store4) return depth == 1 ? Role::Address : Role::Unsure;
  if ((taker >= Opcode::EqualReal && taker <= Opcode::AtLeastReal) ||
      (taker >= Opcode::NegateReal && taker != Opcode::ToReal))
    return Role::Real;
  const bool is_signed_order = taker >= Opcode::Less && taker <= Opcode::AtLeast;
  return is_signed_order || taker >= Opcode::Divide ? Role::Number : Role::Unsure;
}

}  // namespace

Module::Module(const File& file) : qvm_(formats::quake3::read_qvm(file)), roles_(qvm_.code.size()) {
  // A machine has no use for this part of the header, so the reader does not keep it.
  constexpr std::size_t size_of_words = 20;
  text_start_ = ByteReader(file.bytes.subspan(size_of_words), file.name).u32();
  for (std::uint32_t place = 0; place < qvm_.code.size(); ++place) {
    if (place == 0 || qvm_.code[place].opcode == Opcode::Enter) functions_.push_back({.start = place});
    functions_.back().end = place + 1;
  }
  trace_roles();
  recognise_kind();
}

void Module::trace_roles() {
  std::vector<std::uint32_t> makers;
  for (std::uint32_t place = 0; place < qvm_.code.size(); ++place) {
    const Opcode opcode = qvm_.code[place].opcode;
    if (opcode == Opcode::Enter) makers.clear();
    for (int depth = 0; depth < shape_of(opcode).pops && !makers.empty(); ++depth) {
      const auto [maker, value] = qvm_.code[makers.back()];
      if (maker == Opcode::Constant) roles_[makers.back()] = role_for(opcode, depth, value);
      makers.pop_back();
    }
    if (shape_of(opcode).pushes > 0) makers.push_back(place);
  }
}

// It is the kind whose system calls take the arguments that it passes. The file's name settles a tie.
void Module::recognise_kind() {
  std::map<std::uint32_t, std::size_t> argument_counts;
  std::size_t count = 0;
  for (std::uint32_t place = 0; place < qvm_.code.size(); ++place) {
    const auto [opcode, operand] = qvm_.code[place];
    if (opcode == Opcode::Argument) ++count;
    if (roles_[place] == Role::SystemCall) argument_counts[~operand] = count;
    if (opcode == Opcode::Call || opcode == Opcode::Enter) count = 0;
  }
  std::size_t best = 0;
  for (const auto kind : {quake3::ModuleKind::Game, quake3::ModuleKind::ClientGame, quake3::ModuleKind::Menus}) {
    std::size_t score = to_lower(qvm_.name).ends_with(fmt::format("{}.qvm", name_of(kind))) ? 1 : 0;
    for (const auto& [number, passed] : argument_counts) {
      const quake3::CallName* const call = find_call(kind, number);
      if (call != nullptr && call->arguments.size() == passed) score += 2;
    }
    if (score > best) kind_ = kind;
    best = std::max(best, score);
  }
}

std::optional<std::uint32_t> Module::function_at(std::uint32_t place) const {
  if (place >= qvm_.code.size() || qvm_.code[place].opcode != Opcode::Enter) return std::nullopt;
  return std::ranges::lower_bound(functions_, place, {}, &Function::start) - functions_.begin();
}

std::string Module::function_name(std::uint32_t start) { return start == 0 ? "vmMain" : fmt::format("sub_{}", start); }

std::string_view Module::system_call_name(std::uint32_t number) const {
  const std::uint32_t in_library = number - static_cast<std::uint32_t>(vm::qvm::LibraryCall::Fill);
  if (in_library < library_calls.size()) return library_calls[in_library];
  const quake3::CallName* const call = find_call(kind_, number);
  return call != nullptr ? call->name : std::string_view();
}

std::uint32_t Module::word_at(std::uint32_t address) const {
  return ByteReader(ByteSpan(qvm_.data).subspan(address), {}).u32();
}

std::optional<std::string_view> Module::text_at(std::uint32_t address) const {
  constexpr std::size_t longest = 1024;
  const std::string_view data = as_text(qvm_.data);
  if (address == 0 || address < text_start_ || address >= data.size()) return std::nullopt;
  if (address > text_start_ && data[address - 1] != '\0') return std::nullopt;
  const std::string_view text = data.substr(address, longest);
  return text.substr(0, text.find('\0'));
}

}  // namespace mesquite::study::qvm
