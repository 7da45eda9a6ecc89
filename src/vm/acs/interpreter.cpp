#include "vm/acs/interpreter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/fixed.hpp"

namespace mesquite::vm::acs {
namespace {

using Word = std::int32_t;
using Words = std::array<Word, most_arguments>;

// Wide, so that the lowest number can be divided by -1.
std::int64_t divisor(Word value) {
  if (value == 0) throw GameFault("it divides by zero");
  return value;
}

Word calculate(Arithmetic arithmetic, Word a, Word b) {
  using enum Arithmetic;
  constexpr Word shift_mask = 31;  // As the processor had it.
  switch (arithmetic) {
    case Assign: break;
    case Add: return wrapping_add(a, b);
    case Subtract: return wrapping_subtract(a, b);
    case Multiply: return wrapping_multiply(a, b);
    case Divide: return static_cast<Word>(a / divisor(b));
    case Remainder: return static_cast<Word>(a % divisor(b));
    case Increment: return wrapping_add(a, 1);
    case Decrement: return wrapping_subtract(a, 1);
    case Equal: return a == b;
    case Unequal: return a != b;
    case Less: return a < b;
    case Greater: return a > b;
    case AtMost: return a <= b;
    case AtLeast: return a >= b;
    case BitAnd: return a & b;
    case BitOr: return a | b;
    case BitXor: return a ^ b;
    case ShiftLeft: return a << (b & shift_mask);
    case ShiftRight: return a >> (b & shift_mask);
  }
  return b;
}

void store_as_bytes(std::span<const Word> words, Arguments& bytes) {
  std::ranges::transform(words, bytes.begin(), [](Word word) { return static_cast<std::uint8_t>(word); });
}

struct Interpreter {
  Machine& machine;
  Thread& thread;
  const Program& program;
  Globals& globals;
  Host& host;

  Halt step() {
    const Instruction& instruction = program.instructions[thread.next];
    thread.next = instruction.next;
    const bool is_call = instruction.operation >= Operation::Special;
    machine.work += is_call ? work_of_call : 1;
    if (machine.work > max_work) throw GameFault("it runs on and on without a delay");

    Words args{};
    for (std::size_t i = instruction.arguments; i-- > 0;)
      args[i] = instruction.is_direct ? instruction.direct_arguments[i] : pop();
    if (!is_call) return perform(instruction, args[0], args[1]);
    call(instruction, args);
    return Halt::None;
  }

  Halt perform(const Instruction& instruction, Word a, Word b) {
    using enum Operation;
    switch (instruction.operation) {
      case Trap: throw GameFault(program.traps[instruction.subject]);
      case Push: push(a); break;
      case Calculate: push(calculate(instruction.arithmetic, a, b)); break;
      case Negate: push(wrapping_subtract(0, a)); break;
      case Not: push(a == 0); break;
      // When the second operand decides, the first stays on the stack, as in the original.
      case And: push(a != 0 && pop() != 0); break;
      case Or: push(a != 0 || pop() != 0); break;
      case Load: push(variable(instruction)); break;
      case Update: variable(instruction) = calculate(instruction.arithmetic, variable(instruction), a); break;
      case Jump: jump_if(true, instruction); break;
      case JumpIf: jump_if(a != 0, instruction); break;
      case JumpUnless: jump_if(a == 0, instruction); break;
      case JumpIfCase:
        b = pop();
        jump_if(a == b, instruction);
        if (a != b) push(b);
        break;
      case Restart: thread.next = program.scripts[thread.script].entry; break;
      case Terminate: return Halt::Ended;
      case Suspend: return wait(State::Suspended, 0);
      case Delay: thread.delay = a; return Halt::Paused;
      case AwaitTag: return wait(State::AwaitingTag, a);
      case AwaitPolyobject: return wait(State::AwaitingPolyobject, a);
      case AwaitScript: return wait(State::AwaitingScript, a);
      case BeginPrint: globals.message.clear(); break;
      case PrintString: write(text(a)); break;
      case PrintNumber: write(std::to_string(a)); break;
      case PrintCharacter: write(std::string(static_cast<char>(a) == '\0' ? 0 : 1, static_cast<char>(a))); break;
      default: break;
    }
    return Halt::None;
  }

  void call(const Instruction& instruction, const Words& args) {
    using enum Operation;
    switch (instruction.operation) {
      case Special:
        store_as_bytes(std::span(args).first(instruction.arguments), globals.special_arguments);
        return host.run_special(instruction.subject, globals.special_arguments);
      case EndPrint: return host.print(globals.message, Host::Audience::Activator);
      case EndPrintBold: return host.print(globals.message, Host::Audience::Everyone);
      case Random: return push(random(args[0], args[1]));
      case ThingCount:
        // Asked to count nothing, the original gives no answer at all.
        if (wrapping_add(args[0], args[1]) != 0) push(host.count_things(args[0], args[1]));
        return;
      case LineSide: return push(host.line_side());
      case PlayerCount: return push(host.player_count());
      case GameType: return push(host.game_type());
      case GameSkill: return push(host.game_skill());
      case Timer: return push(host.timer());
      case ChangeFloor: return host.change_flat(args[0], Host::Plane::Floor, text(args[1]));
      case ChangeCeiling: return host.change_flat(args[0], Host::Plane::Ceiling, text(args[1]));
      case ClearLineSpecial: return host.clear_line_special();
      case SetLineTexture: return host.set_line_texture(args[0], args[1], args[2], text(args[3]));
      case SetLineBlocking: return host.set_line_blocking(args[0], args[1] != 0);
      case SetLineSpecial: {
        Arguments bytes{};
        store_as_bytes(std::span(args).subspan(2), bytes);
        return host.set_line_special(args[0], static_cast<std::uint8_t>(args[1]), bytes);
      }
      case SectorSound: return host.sector_sound(text(args[0]), args[1]);
      case AmbientSound: return host.ambient_sound(text(args[0]), args[1]);
      case ThingSound: return host.thing_sound(args[0], text(args[1]), args[2]);
      case SoundSequence: return host.sound_sequence(text(args[0]));
      default: return;
    }
  }

  void push(Word value) {
    if (thread.depth == stack_depth) throw GameFault(fmt::format("its stack overflows {} values", stack_depth));
    thread.stack[thread.depth++] = value;
  }

  Word pop() {
    if (thread.depth == 0) throw GameFault("it takes a value from an empty stack");
    return thread.stack[--thread.depth];
  }

  Word& variable(const Instruction& instruction) {
    if (instruction.scope == Scope::Script) return thread.variables[instruction.subject];
    if (instruction.scope == Scope::Map) return machine.variables[instruction.subject];
    return globals.variables[instruction.subject];
  }

  void jump_if(bool condition, const Instruction& instruction) {
    if (condition) thread.next = instruction.target;
  }

  Halt wait(State state, Word awaited) {
    machine.statuses[thread.script] = {state, awaited};
    return Halt::Paused;
  }

  Word random(Word low, Word high) {
    const Word choices = wrapping_add(wrapping_subtract(high, low), 1);
    if (choices == 0) throw GameFault(fmt::format("it wants a random number from {} to {}", low, high));
    return wrapping_add(low, host.random_byte() % choices);
  }

  std::string_view text(Word index) const {
    if (static_cast<std::uint32_t>(index) >= program.strings.size())
      throw GameFault(fmt::format("it uses string {}, of only {}", index, program.strings.size()));
    return program.strings[index];
  }

  void write(std::string_view more) {
    globals.message += more;
    if (globals.message.size() > max_text_length) globals.message.resize(max_text_length);
  }
};

}  // namespace

Halt interpret(Machine& machine, Thread& thread, const Program& program, Globals& globals, Host& host) {
  Interpreter interpreter{machine, thread, program, globals, host};
  Halt halt = Halt::None;
  while (halt == Halt::None) halt = interpreter.step();
  return halt;
}

}  // namespace mesquite::vm::acs
