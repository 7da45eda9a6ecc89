// One running QuakeC program: its globals, entities and strings. It is a value, so a copy is a snapshot. Whatever the
// program does wrong throws GameFault, with a trace of its calls.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/bytes.hpp"
#include "vm/quakec/program.hpp"

namespace mesquite::vm::quakec {

inline constexpr std::size_t max_entities = 32768;
inline constexpr std::size_t max_entity_memory = std::size_t{256} << 20;
inline constexpr std::size_t max_call_depth = 256;
inline constexpr std::size_t max_saved_locals = std::size_t{1} << 20;  // In bytes.

template <class Value>
Value load(const std::uint8_t* memory, std::size_t word) {
  Value value;
  std::memcpy(&value, memory + 4 * word, sizeof value);
  return value;
}

template <class Value>
void store(std::uint8_t* memory, std::size_t word, Value value) {
  std::memcpy(memory + 4 * word, &value, sizeof value);
}

// What a program reaches outside itself.
class Builtins {
 public:
  virtual ~Builtins() = default;

  // False if there is none of that number.
  virtual bool call(int number) = 0;
  // What `[frame, next]` before a function's body does.
  virtual void enter_state(float frame, Function next) = 0;
};

class Machine {
 public:
  // It has the world entity, and no budget.
  explicit Machine(std::shared_ptr<const Program> program);

  const Program& program() const { return *program_; }

  // Builtins may call this in turn.
  void call(Function function, Builtins& builtins);

  // How much more work may be done, in instructions. Builtins pay for their own.
  void set_budget(std::int64_t instructions) { budget_ = instructions; }
  void spend(std::size_t instructions) {
    budget_ -= static_cast<std::int64_t>(instructions);
    if (budget_ < 0) [[unlikely]]
      fault("it runs for too long, and may never stop");
  }

  [[noreturn]] void fault(std::string_view cause) const;
  // The calls under way, innermost first, each after a line break.
  std::string call_trace() const;

  // For builtins.
  std::size_t argument_count() const { return argument_count_; }
  template <class Value>
  Value argument(std::size_t number) const {
    return load<Value>(globals(), first_argument + 3 * number);
  }
  template <class Value>
  void give(Value result) {
    store(globals(), result_word, result);
  }

  std::uint8_t* globals() { return globals_.data(); }
  const std::uint8_t* globals() const { return globals_.data(); }

  std::size_t entity_count() const { return entities_.size(); }
  // It is all zeros, and its fields never move.
  Entity add_entity();
  void clear_entity(Entity entity);
  void keep_entities(std::size_t count) { entities_.resize(count); }
  const std::uint8_t* fields_of(Entity entity) const {
    if (number_of(entity) >= entities_.size()) [[unlikely]]
      fault_on_entity(entity);
    return entities_[number_of(entity)].data();
  }
  std::uint8_t* fields_of(Entity entity) { return const_cast<std::uint8_t*>(std::as_const(*this).fields_of(entity)); }
  // A field of that many words must be there.
  std::size_t checked_field(std::uint32_t word, std::size_t size = 1) const {
    if (word + size > entity_words_) [[unlikely]]
      fault("it uses a field that entities do not have");
    return word;
  }
  // Once a level has been made, changing the world entity is a mistake.
  void protect_world() { is_world_protected_ = true; }

  // Valid until a string is added or replaced.
  std::string_view text(Text text) const;
  // It lasts as long as the machine.
  Text keep_text(std::string_view text);
  // It is replaced after a few more, as programs expect.
  Text lend_text(std::string_view text);
  // Of one from keep_text.
  void replace_text(Text kept, std::string_view text);

  friend void fields(auto& archive, Machine& machine) {
    const std::size_t global_bytes = machine.globals_.size();
    archive(machine.globals_, machine.entities_, machine.texts_, machine.next_lent_, machine.is_world_protected_);
    archive.require(machine.globals_.size() == global_bytes && machine.is_sound(), "the program's state is damaged");
  }

 private:
  friend class Interpreter;

  static constexpr std::size_t result_word = 1;
  static constexpr std::size_t first_argument = 4;
  static constexpr std::size_t lent_texts = 16;

  struct Call {
    const Progs::Function* function = nullptr;
    const Instruction* resume = nullptr;
  };

  [[noreturn]] void fault_on_entity(Entity entity) const;
  bool is_sound() const;

  std::shared_ptr<const Program> program_;
  std::size_t entity_words_;
  Bytes globals_;
  std::vector<Bytes> entities_;
  std::vector<std::string> texts_;
  std::uint8_t next_lent_ = 0;
  bool is_world_protected_ = false;

  // Only while it runs.
  std::int64_t budget_ = 0;
  std::vector<Call> calls_;
  Bytes saved_locals_;
  std::size_t argument_count_ = 0;
};

}  // namespace mesquite::vm::quakec
