// A module's functions, and what each of its constants is for. The file says neither, nor which module it is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/quake3/qvm.hpp"
#include "games/quake3/modules/call_table.hpp"

namespace mesquite::study::qvm {

using formats::quake3::Opcode;

// What takes a constant off the stack.
enum class Role : std::uint8_t {
  Unsure,  // It is passed on, kept, added or compared: a number, an address or a function.
  Number,
  Real,
  Address,
  Label,
  Callee,
  SystemCall,
};

class Module {
 public:
  struct Function {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
  };

  // Throws DataError.
  explicit Module(const File& file);

  const formats::quake3::Qvm& qvm() const { return qvm_; }
  games::quake3::ModuleKind kind() const { return kind_; }
  const std::vector<Function>& functions() const { return functions_; }
  Role role_at(std::size_t place) const { return roles_[place]; }

  // Its place among the functions, if one starts at that instruction.
  std::optional<std::uint32_t> function_at(std::uint32_t place) const;
  static std::string function_name(std::uint32_t start);
  // Empty if this kind of module has none of that number.
  std::string_view system_call_name(std::uint32_t number) const;

  // Memory is words with first values, then strings, then zeros.
  std::uint32_t text_start() const { return text_start_; }
  std::uint32_t word_at(std::uint32_t address) const;
  bool is_in_memory(std::uint32_t address) const { return address < qvm_.data.size() + qvm_.zeroed_size; }
  // If a string starts there.
  std::optional<std::string_view> text_at(std::uint32_t address) const;

 private:
  void trace_roles();
  void recognise_kind();

  formats::quake3::Qvm qvm_;
  std::uint32_t text_start_ = 0;
  std::vector<Function> functions_;
  std::vector<Role> roles_;
  games::quake3::ModuleKind kind_ = games::quake3::ModuleKind::Game;
};

}  // namespace mesquite::study::qvm
