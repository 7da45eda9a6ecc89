#include "study/code/quakec/analysis/variables.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "study/code/quakec/analysis/webs.hpp"

namespace mesquite::study::quakec {
namespace {

void for_each_operand(Function& function, const auto& visit) {
  for (Step& step : function.steps) {
    for (Operand& input : step.inputs) visit(input);
    if (step.result) visit(step.result);
  }
}

void refer_to(Operand& operand, Storage storage, std::uint32_t number, const Variable& variable) {
  if (operand.width < variable.width) operand.component = operand.number - variable.word;
  operand.storage = storage;
  operand.number = number;
}

Variable variable_for(const Progs::Definition& definition) {
  return {definition.name, definition.word, static_cast<std::uint8_t>(width_of(definition.type)), definition.type,
          definition.is_saved};
}

// Where three words are not one vector, as in a copied struct, they go word by word through a made-up one.
void split_vectors(Function& function, const auto& is_broken) {
  std::vector<Step> steps;
  for (Step& step : function.steps) {
    const auto copy_parts = [&, origin = step.origin](Word to, Word from) {
      for (Word i = 0; i < 3; ++i)
        steps.push_back({Action::Copy, Opcode::StoreF, words_at(to + i, 1), {words_at(from + i, 1)}, origin});
    };
    const Word to = step.result.number;
    const bool breaks_result = step.result.width == 3 && is_broken(step.result);
    if (step.action == Action::Copy && step.result.width == 3 && (breaks_result || is_broken(step.inputs[0]))) {
      if (const Word from = step.inputs[0].number; to <= from || to >= from + 3) {
        copy_parts(to, from);
        continue;
      }
    }
    for (Operand& input : step.inputs) {
      if (input.width != 3 || !is_broken(input)) continue;
      const Word from = std::exchange(input, function.made_up_words(3)).number;
      copy_parts(input.number, from);
    }
    if (breaks_result) step.result = function.made_up_words(3);
    steps.push_back(std::move(step));
    if (breaks_result) copy_parts(to, steps.back().result.number);
  }
  function.steps = std::move(steps);
}

bool is_nameless_local(const Function& function, const Operand& operand) {
  if (!operand.is(Storage::Local)) return false;
  const Variable& variable = function.variables[operand.number];
  return variable.name.empty() && !variable.is_parameter;
}

void count_uses(Function& function) {
  for (const Step& step : function.steps) {
    for (const Operand& input : step.inputs) {
      if (input.is(Storage::Local)) ++function.variables[input.number].reads;
    }
    if (step.result.is(Storage::Local)) ++function.variables[step.result.number].writes;
  }
}

// Fields and functions must be known before types are.
void spread_constants(Function& function) {
  std::map<std::uint32_t, Word> constants;
  for (Step& step : function.steps) {
    for (Operand& input : step.inputs) {
      const auto constant = input.is(Storage::Local) ? constants.find(input.number) : constants.end();
      if (constant == constants.end()) continue;
      --function.variables[input.number].reads;
      input = {Storage::Constant, constant->second + input.component.value_or(0), input.width};
    }
    if (step.action != Action::Copy || !step.inputs[0].is(Storage::Constant)) continue;
    if (!is_nameless_local(function, step.result) || step.result.component) continue;
    if (const Variable& variable = function.variables[step.result.number];
        variable.writes == 1 && !variable.is_read_first)
      constants.emplace(step.result.number, step.inputs[0].number);
  }
}

void drop_unused_results(Function& function) {
  std::vector<Step> kept;
  for (auto step = function.steps.rbegin(); step != function.steps.rend(); ++step) {
    if (is_nameless_local(function, step->result) && function.variables[step->result.number].reads == 0) {
      --function.variables[step->result.number].writes;
      step->result = {};
      // An unused && may still hide a call that it skips.
      if (step->action != Action::Call && step->label == 0) {
        for (const Operand& input : step->inputs) {
          if (input.is(Storage::Local)) --function.variables[input.number].reads;
        }
        continue;
      }
    }
    kept.push_back(std::move(*step));
  }
  function.steps.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

class VariableFinder {
 public:
  VariableFinder(Program& program, LocalNames names, Effort& effort)
      : program_(program), image_(program.image), names_(names), effort_(effort), global_at_(image_.word_count()) {}

  void run() {
    add_named_globals();
    add_nameless_globals(words_shared_by_functions());
    for (FunctionNumber number = 0; number < image_.function_count(); ++number) {
      if (image_.has_body(number)) find_locals(number);
    }
  }

 private:
  Storage storage_of(Word word) const {
    if (word >= image_.word_count()) return Storage::Local;
    if (image_.is_constant(word)) return Storage::Constant;
    return global_at_[word] ? Storage::Global : Storage::Local;
  }

  bool is_own(FunctionNumber number, Word word) const {
    const Progs::Function& function = image_.function(number);
    return word - function.first_local < function.local_words;
  }

  const Progs::Definition* local_name_at(Word word) const {
    const bool has_one_owner = word < image_.word_count() && image_.owner_count(word) == 1;
    return has_one_owner && names_ == LocalNames::Keep ? image_.name_at(word) : nullptr;
  }

  Webs webs_of(Function& function) {
    return find_webs(image_, function, [this](Word word) { return storage_of(word) == Storage::Local; }, effort_);
  }

  void add_global(const Variable& variable) {
    std::fill_n(global_at_.begin() + variable.word, variable.width, program_.globals.size());
    program_.globals.push_back(variable);
  }

  void add_named_globals() {
    for (Word word = reserved_words; word < image_.word_count(); ++word) {
      const Progs::Definition* const name = image_.name_at(word);
      if (name == nullptr || name->word != word || image_.is_constant(word)) continue;
      if (name->is_saved || image_.owner_count(word) == 0) add_global(variable_for(*name));
    }
  }

  // A nameless word is a temporary, unless a value can pass through it from one function to another.
  std::set<Word> words_shared_by_functions() {
    std::set<Word> shared;
    std::set<Word> kept_across_calls;
    std::vector<std::uint32_t> user_counts(image_.word_count());
    std::vector<FunctionNumber> last_users(image_.word_count());
    for (FunctionNumber number = 0; number < image_.function_count(); ++number) {
      if (!image_.has_body(number)) continue;
      const auto is_foreign = [&](Word word) {
        return word >= reserved_words && word < image_.word_count() && !is_own(number, word);
      };
      const Webs webs = webs_of(program_.functions[number]);
      std::ranges::copy_if(webs.read_first, std::inserter(shared, shared.end()), is_foreign);
      std::ranges::copy_if(webs.kept_across_calls, std::inserter(kept_across_calls, kept_across_calls.end()),
                           is_foreign);
      for_each_operand(program_.functions[number], [&](const Operand& operand) {
        for (Word word = operand.number; word < operand.number + operand.width; ++word) {
          if (is_foreign(word) && std::exchange(last_users[word], number) != number) ++user_counts[word];
        }
      });
    }
    std::ranges::copy_if(kept_across_calls, std::inserter(shared, shared.end()),
                         [&](Word word) { return user_counts[word] > 1; });
    return shared;
  }

  void add_nameless_globals(const std::set<Word>& shared) {
    const auto is_free = [&](Word word) { return shared.contains(word) && !global_at_[word]; };
    for (Function& function : program_.functions) {
      for_each_operand(function, [&](const Operand& operand) {
        if (operand.width == 3 && is_free(operand.number) && is_free(operand.number + 1) && is_free(operand.number + 2))
          add_global({.word = operand.number, .width = 3});
      });
    }
    for (const Word word : shared) {
      if (is_free(word)) add_global({.word = word});
    }
  }

  bool is_whole_vector(Word word) const {
    const Storage storage = storage_of(word);
    if (storage_of(word + 1) != storage || storage_of(word + 2) != storage) return false;
    if (storage == Storage::Global) return global_at_[word] == global_at_[word + 2];
    if (storage == Storage::Local)
      return local_name_at(word) == local_name_at(word + 1) && local_name_at(word) == local_name_at(word + 2);
    return std::ranges::none_of(std::array{word, word + 1, word + 2}, [this](Word part) {
      return std::fpclassify(image_.real(part)) == FP_SUBNORMAL || std::isnan(image_.real(part));
    });
  }

  void find_locals(FunctionNumber number) {
    Function& function = program_.functions[number];
    split_vectors(function, [this](const Operand& vector) { return !is_whole_vector(vector.number); });
    Webs webs = webs_of(function);
    std::set<const Operand*> crooked;
    for (const Web& web : webs.all) {
      if (web.end - web.first > 3) crooked.insert(web.operands.begin(), web.operands.end());
    }
    if (!crooked.empty()) {
      split_vectors(function, [&](const Operand& vector) { return crooked.contains(&vector); });
      webs = webs_of(function);
    }

    std::map<const Progs::Definition*, std::uint32_t> named;
    for (const Web& web : webs.all) {
      const Progs::Definition* const name = local_name_at(web.first);
      const std::uint32_t count = function.variables.size();
      const std::uint32_t index = name != nullptr ? named.emplace(name, count).first->second : count;
      if (index == count) {
        const Variable nameless{.word = web.first, .width = static_cast<std::uint8_t>(web.end - web.first)};
        function.variables.push_back(name != nullptr ? variable_for(*name) : nameless);
      }
      function.variables[index].is_read_first |= web.is_read_first;
      for (Operand* operand : web.operands) refer_to(*operand, Storage::Local, index, function.variables[index]);
    }
    for_each_operand(function, [this](Operand& operand) { resolve_shared(operand); });
    settle_entry(function);
    count_uses(function);
    spread_constants(function);
    drop_unused_results(function);
  }

  void resolve_shared(Operand& operand) const {
    if (!operand.is(Storage::Words)) return;
    if (const std::optional<std::uint32_t> global = global_at_[operand.number])
      refer_to(operand, Storage::Global, *global, program_.globals[*global]);
    else
      operand.storage = Storage::Constant;
  }

  // A parameter is a whole local, and a local that is read first starts with what the file holds.
  void settle_entry(Function& function) const {
    std::vector<Step> prologue;
    for (Step& step : function.steps) {
      if (step.action != Action::Parameter) continue;
      if (!step.result.is(Storage::Local) || step.result.component ||
          function.variables[step.result.number].is_parameter) {
        const Operand local{Storage::Local, static_cast<std::uint32_t>(function.variables.size()), step.result.width};
        function.variables.push_back({.word = function.next_made_up_word, .width = local.width});
        prologue.push_back({Action::Copy, Opcode::StoreF, std::exchange(step.result, local), {local}});
      }
      function.variables[step.result.number].is_parameter = true;
      function.parameters.push_back(step.result.number);
    }
    for (std::uint32_t index = 0; index < function.variables.size(); ++index) {
      const Variable& variable = function.variables[index];
      if (!variable.is_read_first || variable.is_parameter || variable.word >= image_.word_count()) continue;
      const bool is_zero = image_.bits(variable.word) == 0 && image_.bits(variable.word + variable.width / 2) == 0 &&
                           image_.bits(variable.word + variable.width - 1) == 0;
      if (is_zero) continue;
      const Operand first_value{Storage::Constant, variable.word, variable.width};
      prologue.insert(prologue.begin(),
                      {Action::Copy, Opcode::StoreF, {Storage::Local, index, variable.width}, {first_value}});
    }
    std::erase_if(function.steps, [](const Step& step) { return step.action == Action::Parameter; });
    function.steps.insert(function.steps.begin() + 1, prologue.begin(), prologue.end());
  }

  Program& program_;
  const Image& image_;
  LocalNames names_;
  Effort& effort_;
  std::vector<std::optional<std::uint32_t>> global_at_;
};

}  // namespace

void find_variables(Program& program, LocalNames names, Effort& effort) {
  VariableFinder(program, names, effort).run();
}

}  // namespace mesquite::study::quakec
