#include "study/code/quakec/analysis/lowering.hpp"

#include <bitset>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "study/code/quakec/reach.hpp"

namespace mesquite::study::quakec {
namespace {

constexpr int longest_short_circuit = 200;

class Lowerer {
 public:
  Lowerer(const Image& image, const Widths& widths, FunctionNumber number)
      : image_(image),
        widths_(widths),
        number_(number),
        entry_(image.function(number).entry),
        reach_(reach_of(image, number)),
        jumps_to_(reach_.is_reached.size()),
        function_{.next_made_up_word = image.word_count()} {}

  Function run(bool keeps_jumps) {
    if (reach_.way_out) {
      throw DataError(image_.progs().file.name,
                      fmt::format("statement {} leads out of its function, {}", *reach_.way_out,
                                  printable(image_.function_name_or_number(number_))),
                      "The file is damaged: get a fresh copy.");
    }
    std::vector<std::uint32_t> places;
    for (std::uint32_t i = 0; i < reach_.is_reached.size(); ++i) {
      if (reach_.is_reached[i]) places.push_back(entry_ + i);
    }
    for (const std::uint32_t place : places) {
      if (is_jump(statement(place).opcode)) ++jumps_to(place + statement(place).jump());
    }
    for (auto place = places.rbegin(); place != places.rend() && !keeps_jumps; ++place) note_short_circuit(*place);

    add({.action = Action::Label});
    add_parameters();
    for (const std::uint32_t place : places) {
      place_ = place;
      if (jumps_to(place) > 0) add({.action = Action::Label, .label = place});
      if (!short_circuits_.contains(place)) lower_statement(statement(place));
    }
    return std::move(function_);
  }

 private:
  // An address is kept as the entity and the field that it was made from.
  struct Address {
    Operand entity;
    Operand field;
    bool is_current = false;
  };

  const Progs::Statement& statement(std::uint32_t place) const { return image_.progs().statements[place]; }
  std::uint32_t& jumps_to(std::uint32_t place) { return jumps_to_[place - entry_]; }

  void add(Step step) {
    step.origin = place_;
    function_.steps.push_back(std::move(step));
  }
  void add_copy(const Operand& to, const Operand& from, Opcode opcode = Opcode::StoreF) {
    add({Action::Copy, opcode, to, {from}});
  }

  // fteqcc jumps from the left side straight to the operator, which then reads a right side that was never worked out.
  void note_short_circuit(std::uint32_t place) {
    const Progs::Statement& jump = statement(place);
    if (!is_branch(jump.opcode) || jump.jump() <= 0 || jump.jump() > longest_short_circuit) return;
    const std::uint32_t end = place + jump.jump();
    const Progs::Statement& logic = statement(end);
    if (logic.opcode != (jump.opcode == Opcode::If ? Opcode::Or : Opcode::And) || logic.operands[0] != jump.operands[0])
      return;
    if (jumps_to(end) != 1 || !is_one_expression(place + 1, end, jump.operands[0])) return;
    short_circuits_.insert(place);
    jump_past_[end] = place;
    --jumps_to(end);
  }

  // Straight code, whose every result is used by its end.
  bool is_one_expression(std::uint32_t start, std::uint32_t end, Word left) {
    std::set<Word> unused;
    for (std::uint32_t place = start; place <= end; ++place) {
      const Progs::Statement& each = statement(place);
      for (const Place source : sources_of(each)) unused.erase(source.word);
      if (place == end) break;
      if (jumps_to(place) > 0 || is_store(each.opcode) || is_return(each.opcode)) return false;
      if (is_jump(each.opcode) && !(short_circuits_.contains(place) && place + each.jump() < end)) return false;
      const Place target = target_of(each);
      if (target.word < reserved_words) continue;
      if (target.holds(left)) return false;
      unused.insert(target.word);
    }
    return unused.empty();
  }

  // Code may read arguments where they were passed, whether or not it has parameters for them.
  std::bitset<formats::quake::max_parameters> arguments_read_in_place() const {
    std::bitset<formats::quake::max_parameters> read;
    std::bitset<formats::quake::max_parameters> written;
    const auto argument_of = [](Place place) {
      const bool is_one = place.width > 0 && place.word >= first_argument_word && place.word < reserved_words;
      return decltype(read)(is_one ? 1U << (place.word - first_argument_word) / 3 : 0);
    };
    for (std::uint32_t place = entry_; place < entry_ + reach_.is_reached.size(); ++place) {
      for (const Place source : sources_of(statement(place))) read |= argument_of(source) & ~written;
      written |= argument_of(target_of(statement(place)));
      if (is_call(statement(place).opcode))
        return read | (decltype(read)((1U << argument_count(statement(place).opcode)) - 1) & ~written);
    }
    return read;
  }

  void add_parameters() {
    const Progs::Function& function = image_.function(number_);
    const auto read_in_place = arguments_read_in_place();
    Word word = function.first_local;
    std::uint32_t count = 0;
    for (const std::uint32_t words : function.parameter_words) {
      const std::uint32_t width = widths_.of_parameter(number_, count);
      // Newer compilers pass the pieces of a struct, of any size.
      const bool is_plain = words == 1 || words == 3;
      const Operand parameter = is_plain ? words_at(word, width) : function_.made_up_words(width);
      add({.action = Action::Parameter, .result = parameter});
      for (std::uint32_t i = 0; i < words && !is_plain; ++i)
        add_copy(words_at(word + i, 1), words_at(parameter.number + i, 1));
      if (read_in_place[count]) add_copy(words_at(argument_word(count), width), parameter);
      word += words;
      ++count;
    }
    for (; (read_in_place >> count).any(); ++count)
      add({.action = Action::Parameter, .result = words_at(argument_word(count), 3)});
  }

  Address& address_in(Word word) {
    const auto [found, is_new] = addresses_.try_emplace(word);
    if (!is_new) return found->second;
    const std::optional<Word> spare = image_.address_words(word);
    found->second.entity = spare ? words_at(*spare, 1) : function_.made_up_words(1);
    found->second.field = spare ? words_at(*spare + 1, 1) : function_.made_up_words(1);
    return found->second;
  }

  void set_address(Word word, const Operand& entity, const Operand& field) {
    Address& address = address_in(word);
    add_copy(address.entity, entity);
    add_copy(address.field, field);
    address.is_current = true;
  }

  void lower_copy(const Progs::Statement& copy) {
    const auto [from, to, unused] = copy.operands;
    if (const auto found = addresses_.find(from); found != addresses_.end() && found->second.is_current)
      return set_address(to, found->second.entity, found->second.field);
    const std::uint32_t width = copy.opcode == Opcode::StoreV ? widths_.moved_at(place_) : 1;
    add_copy(words_at(to, width), words_at(from, width), copy.opcode == Opcode::StoreV ? Opcode::StoreF : copy.opcode);
    forget_address({to, width});
  }

  void forget_address(Place place) {
    for (auto each = addresses_.lower_bound(place.word); each != addresses_.end() && place.holds(each->first); ++each)
      each->second.is_current = false;
  }

  void lower_statement(const Progs::Statement& each) {
    if (is_copy(each.opcode)) return lower_copy(each);
    Step step{.action = Action::Operator, .opcode = each.opcode};
    for (const Place source : sources_of(each)) {
      if (source.width > 0) step.inputs.push_back(words_at(source.word, source.width));
    }
    const Place target = target_of(each);
    if (each.opcode == Opcode::Address) return set_address(target.word, step.inputs[0], step.inputs[1]);
    if (target.width > 0) step.result = words_at(target.word, target.width);
    forget_address(target);

    if (is_load(each.opcode)) step.action = Action::Load;
    if (each.opcode == Opcode::State) step.action = Action::State;
    if (is_logic(each.opcode)) step.label = jump_past_[place_];
    if (is_store(each.opcode)) {
      const Address& address = address_in(each.operands[1]);
      step = {Action::Store, each.opcode, {}, {address.entity, address.field, step.inputs[0]}};
    } else if (is_jump(each.opcode)) {
      step.action = each.opcode == Opcode::Goto ? Action::Jump : Action::Branch;
      step.label = place_ + each.jump();
    } else if (is_return(each.opcode)) {
      step = {.action = Action::Return};
      if (each.operands[0] != 0) step.inputs = {words_at(each.operands[0], widths_.moved_at(place_))};
    } else if (is_call(each.opcode)) {
      step.action = Action::Call;
      step.result = words_at(result_word, widths_.moved_at(place_));
      for (std::uint32_t i = 0; i < argument_count(each.opcode); ++i)
        step.inputs.push_back(words_at(argument_word(i), widths_.of_argument(place_, i)));
    }
    add(std::move(step));
  }

  const Image& image_;
  const Widths& widths_;
  FunctionNumber number_;
  std::uint32_t entry_;
  Reach reach_;
  std::vector<std::uint32_t> jumps_to_;
  std::set<std::uint32_t> short_circuits_;
  std::map<std::uint32_t, std::uint32_t> jump_past_;
  std::map<Word, Address> addresses_;
  std::uint32_t place_ = 0;
  Function function_;
};

}  // namespace

Function lower(const Image& image, const Widths& widths, FunctionNumber number, bool keeps_jumps) {
  return Lowerer(image, widths, number).run(keeps_jumps);
}

}  // namespace mesquite::study::quakec
