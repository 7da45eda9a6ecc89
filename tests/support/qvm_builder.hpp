// Assembles small Quake III modules.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/bytes.hpp"
#include "formats/quake3/qvm.hpp"

namespace mesquite::test {

// The first function is `vmMain`. Instructions are the stack machine's own:
//
//   QvmBuilder code;
//   code.function().text("hello\n").argument(0).system_call(0).op(Opcode::Pop).parameter(0).leave();
class QvmBuilder {
 public:
  using Opcode = formats::quake3::Opcode;
  enum class Label : std::uint32_t {};

  // In every function. Arguments for the functions that it calls lie below them.
  static constexpr std::uint32_t first_local = 72;

  QvmBuilder& op(Opcode opcode, std::uint32_t operand = 0);
  QvmBuilder& op(Opcode opcode, Label operand);
  QvmBuilder& constant(std::int32_t value) { return op(Opcode::Constant, static_cast<std::uint32_t>(value)); }
  QvmBuilder& real(float value);
  // Pushes its address.
  QvmBuilder& text(std::string_view text);

  QvmBuilder& function(std::uint32_t local_bytes = 64);
  // Gives what is on the stack.
  QvmBuilder& leave() { return op(Opcode::Leave, frame_size_); }
  // Pushes its value. `vmMain`'s first is the number of the entry.
  QvmBuilder& parameter(int index) { return op(Opcode::Local, frame_size_ + 8 + 4 * index).op(Opcode::Load4); }
  // Pushes the address of that word.
  QvmBuilder& local(int index) { return op(Opcode::Local, first_local + 4 * index); }
  // Takes it off the stack, for the next call.
  QvmBuilder& argument(int index) { return op(Opcode::Argument, 8 + 4 * index); }
  // These push the result.
  QvmBuilder& call(Label function) { return op(Opcode::Constant, function).op(Opcode::Call); }
  QvmBuilder& system_call(int number, std::initializer_list<std::int32_t> arguments = {});

  Label label();
  QvmBuilder& mark(Label label);
  QvmBuilder& jump(Label label) { return op(Opcode::Constant, label).op(Opcode::Jump); }

  // These give addresses, which are never null.
  std::int32_t add_data(ByteSpan bytes);
  std::int32_t add_text(std::string_view text);
  std::int32_t add_table(const std::vector<Label>& labels);

  // `zeroed_size` includes the stack.
  formats::quake3::Qvm build(std::uint32_t zeroed_size = 1 << 16) const;
  Bytes bytes() const;

 private:
  using Uses = std::vector<std::pair<std::uint32_t, Label>>;

  formats::quake3::Qvm qvm_{.name = "test.qvm", .data = Bytes(4)};
  std::uint32_t frame_size_ = 0;
  std::vector<std::uint32_t> places_;
  Uses uses_in_code_;
  Uses uses_in_data_;
};

Bytes qvm_file(const formats::quake3::Qvm& qvm, std::uint32_t magic = formats::quake3::qvm_magic_with_jump_targets);

}  // namespace mesquite::test
