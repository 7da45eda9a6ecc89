// The loop that runs instructions. Their operands and jumps were checked when the program was read, so what is left to
// check is what it computes: entities, fields, strings and functions.
#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/vec3.hpp"
#include "vm/quakec/machine.hpp"

namespace mesquite::vm::quakec {

class Interpreter {
 public:
  Interpreter(Machine& machine, Builtins& builtins)
      : machine_(machine), builtins_(builtins), globals_(machine.globals()), depth_(machine.calls_.size()) {}

  [[gnu::always_inline]] void run(Function function) {
    call(function, 0);
    while (next_ != nullptr) execute(*next_++);
  }

 private:
  using Word = std::uint32_t;

  // An address is an entity's number above a field's.
  static constexpr int field_bits = 16;

  float real(std::size_t global) const { return load<float>(globals_, global); }
  Vec3 vector(std::size_t global) const { return load<Vec3>(globals_, global); }
  Word word(std::size_t global) const { return load<Word>(globals_, global); }
  std::string_view text(std::size_t global) const { return machine_.text(load<Text>(globals_, global)); }

  template <class Value>
  Value put(std::size_t global, Value value) {
    store(globals_, global, value);
    return value;
  }
  bool put(std::size_t global, bool truth) { return put(global, truth ? 1.0F : 0.0F) != 0; }

  [[gnu::always_inline]] void execute(Instruction instruction) {
    const auto [operation, a, b, c] = instruction;
    // clang-format off
    switch (operation) {
      using enum Operation;
      case Multiply: put(c, real(a) * real(b)); return;
      case Dot: put(c, dot(vector(a), vector(b))); return;
      case ScaleFirst: put(c, vector(a) * real(b)); return;
      case ScaleSecond: put(c, vector(b) * real(a)); return;
      case Divide: put(c, real(a) / real(b)); return;
      case Add: put(c, real(a) + real(b)); return;
      case AddVectors: put(c, vector(a) + vector(b)); return;
      case Subtract: put(c, real(a) - real(b)); return;
      case SubtractVectors: put(c, vector(a) - vector(b)); return;

      case Equal: put(c, real(a) == real(b)); return;
      case EqualVectors: put(c, vector(a) == vector(b)); return;
      case EqualTexts: put(c, are_same_text(a, b)); return;
      case EqualWords: put(c, word(a) == word(b)); return;
      case Unequal: put(c, real(a) != real(b)); return;
      case UnequalVectors: put(c, vector(a) != vector(b)); return;
      case UnequalTexts: put(c, !are_same_text(a, b)); return;
      case UnequalWords: put(c, word(a) != word(b)); return;
      case AtMost: put(c, real(a) <= real(b)); return;
      case AtLeast: put(c, real(a) >= real(b)); return;
      case Less: put(c, real(a) < real(b)); return;
      case Greater: put(c, real(a) > real(b)); return;
      case Not: put(c, real(a) == 0); return;
      case NotVector: put(c, vector(a) == Vec3{}); return;
      case NotText: put(c, word(a) == 0 || measured(text(a)).empty()); return;
      case NotWord: put(c, word(a) == 0); return;
      case And: put(c, real(a) != 0 && real(b) != 0); return;
      case Or: put(c, real(a) != 0 || real(b) != 0); return;
      case BitAnd: put(c, common_bits(a, b)); return;
      case BitOr: put(c, static_cast<float>(truncated(real(a)) | truncated(real(b)))); return;

      case Load: put(c, field<Word>(a, b)); return;
      case LoadVector: put(c, field<Vec3>(a, b)); return;
      case Address: put(c, address(a, b)); return;
      case Copy: put(b, word(a)); return;
      case CopyVector: put(b, vector(a)); return;
      case Store: return store_at(word(b), word(a));
      case StoreVector: return store_at(word(b), vector(a));

      case JumpIf: return jump_unless(word(a) == 0, b);
      case JumpUnless: return jump_unless(word(a) != 0, b);
      case Jump: return jump_unless(false, b);
      case Call: return call(load<Function>(globals_, a), b);
      case Return: put(Machine::result_word, vector(a)); return leave();
      case State: return builtins_.enter_state(real(a), load<Function>(globals_, b));
      case Overrun: machine_.fault("it runs past its last instruction");

      case EqualOrJump: return then_jump_unless(put(c, real(a) == real(b)));
      case EqualWordsOrJump: return then_jump_unless(put(c, word(a) == word(b)));
      case UnequalOrJump: return then_jump_unless(put(c, real(a) != real(b)));
      case AtMostOrJump: return then_jump_unless(put(c, real(a) <= real(b)));
      case AtLeastOrJump: return then_jump_unless(put(c, real(a) >= real(b)));
      case LessOrJump: return then_jump_unless(put(c, real(a) < real(b)));
      case GreaterOrJump: return then_jump_unless(put(c, real(a) > real(b)));
      case BitAndOrJump: return then_jump_unless(put(c, common_bits(a, b)) != 0);
      case LoadOrJump: return then_jump_unless(put(c, field<Word>(a, b)) != 0);
      case AddressAndStore: put(c, address(a, b)); return store_at(word(c), word(next_++->a));
    }
    // clang-format on
    __builtin_unreachable();
  }

  float common_bits(std::size_t a, std::size_t b) const {
    return static_cast<float>(truncated(real(a)) & truncated(real(b)));
  }

  // A string may be as long as the program, so it is paid for.
  std::string_view measured(std::string_view text) {
    machine_.spend(text.size() / 16);
    return text;
  }
  bool are_same_text(std::size_t a, std::size_t b) {
    return word(a) == word(b) || measured(text(a)) == measured(text(b));
  }

  template <class Value>
  Value field(std::size_t entity, std::size_t field) const {
    return load<Value>(machine_.fields_of(load<Entity>(globals_, entity)),
                       machine_.checked_field(word(field), sizeof(Value) / 4));
  }

  Word address(std::size_t entity, std::size_t field) const {
    machine_.fields_of(load<Entity>(globals_, entity));
    if (word(entity) == 0 && machine_.is_world_protected_) [[unlikely]]
      machine_.fault("it assigns to a field of the world");
    return word(entity) << field_bits | machine_.checked_field(word(field));
  }

  template <class Value>
  void store_at(Word address, Value value) {
    store(machine_.fields_of(Entity{address >> field_bits}),
          machine_.checked_field(address % (1U << field_bits), sizeof value / 4), value);
  }

  // Instructions are paid for by the straight run, so that most of them count nothing.
  [[gnu::always_inline]] void go_to(const Instruction* target) {
    machine_.spend(next_ - run_start_);
    next_ = run_start_ = target;
  }
  [[gnu::always_inline]] void jump_unless(bool holds, std::uint16_t distance) {
    if (!holds) go_to(next_ - 1 + static_cast<std::int16_t>(distance));
  }
  [[gnu::always_inline]] void then_jump_unless(bool holds) { jump_unless(holds, next_++->b); }

  [[gnu::always_inline]] void call(Function function, std::size_t argument_count) {
    const Progs::Function& called = push_call(machine_, function, next_);
    machine_.argument_count_ = argument_count;
    if (called.entry > 0) {
      pass_arguments(machine_, called);
      go_to(&machine_.program().code()[called.entry]);
    } else {
      if (!builtins_.call(~called.entry + 1U)) refuse_builtin(machine_, called);
      machine_.calls_.pop_back();
    }
  }

  [[gnu::always_inline]] void leave() {
    const auto [function, resume] = machine_.calls_.back();
    Bytes& saved = machine_.saved_locals_;
    const auto locals = saved.end() - 4 * function->local_words;
    std::copy(locals, saved.end(), globals_ + 4 * function->first_local);
    saved.erase(locals, saved.end());
    go_to(machine_.calls_.size() == depth_ + 1 ? nullptr : resume);
    machine_.calls_.pop_back();
  }

  static const Progs::Function& push_call(Machine& machine, Function function, const Instruction* resume) {
    const std::vector<Progs::Function>& functions = machine.program().progs().functions;
    const auto number = static_cast<std::size_t>(function);
    if (number == 0) machine.fault("it calls a function that has not been set");
    if (number >= functions.size()) machine.fault("it calls a function that does not exist");
    if (machine.calls_.size() == max_call_depth || machine.saved_locals_.size() > max_saved_locals)
      machine.fault("its calls are nested too deeply");
    machine.calls_.push_back({&functions[number], resume});
    return functions[number];
  }

  // Locals are globals. They keep their values from call to call, which some programs rely on.
  static void pass_arguments(Machine& machine, const Progs::Function& function) {
    machine.spend(function.local_words / 8);
    std::uint8_t* local = machine.globals() + 4 * function.first_local;
    machine.saved_locals_.insert(machine.saved_locals_.end(), local, local + 4 * function.local_words);
    const std::uint8_t* argument = machine.globals() + 4 * Machine::first_argument;
    for (const std::size_t words : function.parameter_words) {
      for (std::size_t each = 0; each < words; ++each) store(local, each, load<Word>(argument, each));
      local += 4 * words;
      argument += sizeof(Vec3);
    }
  }

  [[noreturn]] static void refuse_builtin(const Machine& machine, const Progs::Function& function) {
    machine.fault(fmt::format("it calls {}, builtin {}, which is an extension of another engine",
                              printable(function.name), -std::int64_t{function.entry}));
  }

  Machine& machine_;
  Builtins& builtins_;
  std::uint8_t* globals_;
  std::size_t depth_;  // Of the calls that were under way already.
  const Instruction* next_ = nullptr;
  const Instruction* run_start_ = nullptr;
};

void Machine::call(Function function, Builtins& builtins) {
  const std::size_t outer_arguments = argument_count_;
  Interpreter(*this, builtins).run(function);
  argument_count_ = outer_arguments;
}

}  // namespace mesquite::vm::quakec
