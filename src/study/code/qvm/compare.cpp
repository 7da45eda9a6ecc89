// Nothing tells an address from a number, so a function's shape leaves out every constant that may be one. Those are
// compared afterwards, once it is known how the functions and variables moved.
#include <algorithm>
#include <bit>
#include <set>

#include <fmt/core.h>

#include "study/code/changes.hpp"
#include "study/code/qvm/module.hpp"
#include "study/code/qvm/tools.hpp"

namespace mesquite::study::qvm {
namespace {

// In an unsure role, so small a number is hardly an address, and so is fit to recognise a function by.
constexpr std::uint32_t small_number = 256;

Hash token_of_constant(const Module& module, std::uint32_t place, std::uint32_t start, Routine& routine) {
  const std::uint32_t value = module.qvm().code[place].operand;
  const Role role = module.role_at(place);
  if (role == Role::Label) return value - start;
  if (role == Role::SystemCall) routine.engine_calls.emplace_back(module.system_call_name(~value));
  if (role == Role::SystemCall && routine.engine_calls.back().empty())
    routine.engine_calls.back() = fmt::format("system call {}", ~value);
  if (const auto callee = module.function_at(value); callee && role == Role::Callee) {
    routine.callees.push_back(*callee);
    return 0;
  }
  if (role != Role::Unsure && role != Role::Address) return value;
  if (const auto text = module.text_at(value))
    routine.strings.push_back(quotation(*text));
  else if (role == Role::Unsure && (value < small_number || !module.is_in_memory(value)))
    routine.features.push_back(mixed(3, value));
  return 0;
}

// Its address is less four times the lowest case, so it may lie anywhere.
bool is_switch_table(const Module& module, std::uint32_t place) {
  const auto& code = module.qvm().code;
  return place + 3 < code.size() && code[place + 1].opcode == Opcode::Add && code[place + 2].opcode == Opcode::Load4 &&
         code[place + 3].opcode == Opcode::Jump;
}

Routines routines_of(const Module& module) {
  Routines routines;
  for (const auto [start, end] : module.functions()) {
    Routine routine{.name = Module::function_name(start), .is_name_made_up = start != 0, .size = end - start};
    std::vector<Hash> tokens;
    for (std::uint32_t place = start; place < end; ++place) {
      const auto [opcode, operand] = module.qvm().code[place];
      const bool is_constant = opcode == Opcode::Constant;
      const Hash detail =
          is_constant ? token_of_constant(module, place, start, routine) : operand - (is_branch(opcode) ? start : 0);
      routine.shape = mixed(mixed(routine.shape, static_cast<Hash>(opcode)), detail);
      // Any change moves a function's labels and locals, so its runs go without them.
      const bool is_lasting = is_constant && module.role_at(place) != Role::Label;
      tokens.push_back(mixed(static_cast<Hash>(opcode), is_lasting ? detail : 0));
    }
    add_runs_as_features(routine, tokens);
    routines.push_back(std::move(routine));
  }
  return routines;
}

class ModuleComparer {
 public:
  ModuleComparer(const File& before, const File& after)
      : before_(before), after_(after), comparison_(routines_of(before_), routines_of(after_)) {}

  std::vector<Difference> run() {
    for (const auto& [earlier, later] : comparison_.twins()) {
      all_constants(earlier, later, [this](Role role, std::uint32_t a, std::uint32_t b) {
        if (role == Role::Address) variables_.vote(a, b);
        return true;
      });
    }
    std::vector<Difference> list =
        comparison_.differences("function", [this](std::uint32_t earlier, std::uint32_t later) {
          return all_constants(earlier, later, [this](Role role, std::uint32_t a, std::uint32_t b) {
            if (role == Role::Address) return variables_.holds(a, b) && have_same_text(a, b).value_or(true);
            return role != Role::Unsure || are_alike(a, b);
          });
        });
    add_differences(list, "string", strings_in_data(before_, after_), strings_in_data(after_, before_));
    if (list.empty()) compare_data(list);
    return list;
  }

 private:
  bool all_constants(std::uint32_t earlier, std::uint32_t later, const auto& test) const {
    const Module::Function& a = before_.functions()[earlier];
    const Module::Function& b = after_.functions()[later];
    for (std::uint32_t i = 0; i < std::min(a.end - a.start, b.end - b.start); ++i) {
      const auto [opcode, operand] = before_.qvm().code[a.start + i];
      if (opcode != Opcode::Constant || is_switch_table(before_, a.start + i)) continue;
      if (!test(before_.role_at(a.start + i), operand, after_.qvm().code[b.start + i].operand)) return false;
    }
    return true;
  }

  std::optional<bool> have_same_text(std::uint32_t a, std::uint32_t b) const {
    const auto earlier = before_.text_at(a);
    const auto later = after_.text_at(b);
    return earlier && later ? std::optional(earlier == later) : std::nullopt;
  }

  bool are_alike(std::uint32_t a, std::uint32_t b) const {
    const auto is_round = [](std::uint32_t value) { return value % 100 == 0 || std::has_single_bit(value); };
    const std::optional<bool> same_text = have_same_text(a, b);
    if (same_text == true || (a == b && (!same_text || (is_round(a) && a >= small_number)))) return true;
    const auto function = before_.function_at(a);
    if (function && comparison_.matching.after[*function] == after_.function_at(b)) return true;
    if (same_text || !before_.is_in_memory(a) || !after_.is_in_memory(b)) return false;
    if (variables_.holds(a, b)) return true;
    if (a < small_number || b < small_number || (is_round(a) && is_round(b))) return false;
    const bool are_zeroed = a >= before_.qvm().data.size() && b >= after_.qvm().data.size();
    return are_zeroed || variables_.moves_with_neighbour(a, b) || are_same_table(a, b);
  }

  // Of first values, at addresses that code only passes on or adds to.
  bool are_same_table(std::uint32_t a, std::uint32_t b) const {
    constexpr std::uint32_t sample = 16;
    if (a % 4 != 0 || b % 4 != 0) return false;
    for (std::uint32_t i = 0; i < sample && a + i + 4 <= before_.text_start() && b + i + 4 <= after_.text_start();
         i += 4) {
      const std::uint32_t earlier = before_.word_at(a + i);
      const std::uint32_t later = after_.word_at(b + i);
      if (earlier == 0 && later == 0) continue;
      return have_same_text(earlier, later).value_or(earlier == later) || are_same_label(earlier, later);
    }
    return false;
  }

  bool are_same_label(std::uint32_t a, std::uint32_t b) const {
    if (a == 0 || a >= before_.qvm().code.size()) return false;
    const auto function = std::ranges::upper_bound(before_.functions(), a, {}, &Module::Function::start) - 1;
    const std::uint32_t partner = comparison_.matching.after[function - before_.functions().begin()];
    return partner != Matching::none && b - after_.functions()[partner].start == a - function->start;
  }

  // Tables hold the names of variables, commands and items. A number may pass for a string's address, so a string
  // counts only if the other module has it nowhere.
  static Described strings_in_data(const Module& module, const Module& other) {
    std::set<std::string_view> others;
    for (std::uint32_t address = other.text_start(); address < other.qvm().data.size(); ++address) {
      if (const auto text = other.text_at(address)) others.insert(*text);
    }
    Described strings;
    for (std::uint32_t address = 0; address + 4 <= module.text_start(); address += 4) {
      const auto text = module.text_at(module.word_at(address));
      if (text && !others.contains(*text)) strings.emplace(quotation(*text), "in a table");
    }
    return strings;
  }

  // Words can be lined up only when nothing else has changed.
  void compare_data(std::vector<Difference>& list) const {
    const auto words_of = [](const Module& module, const auto& is_plain) {
      std::multiset<Hash> words;
      for (std::uint32_t address = 0; address + 4 <= module.text_start(); address += 4) {
        if (is_plain(module.word_at(address))) words.insert(module.word_at(address));
      }
      return words;
    };
    std::size_t changed = 0;
    for (std::uint32_t address = 0; address + 4 <= std::min(before_.text_start(), after_.text_start()); address += 4) {
      const std::uint32_t a = before_.word_at(address);
      const std::uint32_t b = after_.word_at(address);
      if (!are_alike(a, b) && !are_same_label(a, b)) ++changed;
    }
    // Files linked in another order have the same tables in other places.
    const auto is_number = [](std::uint32_t word) {
      return word < small_number || word > formats::quake3::max_qvm_memory / 2;
    };
    const bool is_in_place = std::ranges::is_sorted(comparison_.matching.after);
    if (is_in_place ? changed == 0 && before_.text_start() == after_.text_start()
                    : words_of(before_, is_number) == words_of(after_, is_number))
      return;
    list.push_back({Difference::Change::Changed, "data", "first values",
                    fmt::format("{} words; had {}", after_.text_start() / 4, before_.text_start() / 4)});
  }

  Module before_;
  Module after_;
  Comparison comparison_;
  Renumbering variables_;
};

}  // namespace

std::vector<Difference> compare(const File& before, const File& after) { return ModuleComparer(before, after).run(); }

}  // namespace mesquite::study::qvm
