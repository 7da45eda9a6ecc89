#include "games/quake3/bots/weights/weights.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {

Weights Weights::read(script::Reader& reader) {
  Weights weights;
  while (!reader.is_at_end()) {
    reader.expect("weight");
    std::string name = to_lower(reader.string());
    const Case top = weights.read_case(reader, 0);
    weights.named_.try_emplace(std::move(name), static_cast<Id>(weights.cases_.size()));
    weights.cases_.push_back(top);
  }
  return weights;
}

Weights::Case Weights::read_case(script::Reader& reader, int nesting) {
  if (cases_.size() >= max_weight_cases) reader.fail(fmt::format("it has more than {} cases", max_weight_cases));
  const bool is_braced = reader.accept("{");
  Case result;
  if (reader.accept("switch")) {
    result = read_switch(reader, nesting + 1);
  } else if (reader.accept("return")) {
    result = read_worth(reader);
  } else {
    reader.fail_for_want_of("'switch' or 'return'");
  }
  if (is_braced) reader.expect("}");
  return result;
}

Weights::Case Weights::read_switch(script::Reader& reader, int nesting) {
  if (nesting > max_switch_nesting)
    reader.fail(fmt::format("switches are nested more than {} deep", max_switch_nesting));
  reader.expect("(");
  const int slot = reader.index(inventory_slots, "inventory slot");
  slots_used_ = std::max<std::size_t>(slots_used_, slot + 1);
  reader.expect(")");
  reader.expect("{");

  std::vector<Case> own;
  bool has_default = false;
  while (!reader.accept("}")) {
    const bool is_default = reader.accept("default");
    if (is_default && std::exchange(has_default, true)) reader.fail("the switch has two defaults");
    if (!is_default) reader.expect("case");
    const std::int32_t limit = is_default ? no_limit : reader.integer();
    reader.expect(":");
    own.push_back(read_case(reader, nesting));
    own.back().limit = limit;
  }
  if (!has_default) own.emplace_back();
  const Case result{.first_case = static_cast<std::uint32_t>(cases_.size()),
                    .case_count = static_cast<std::uint32_t>(own.size()),
                    .slot = static_cast<std::uint8_t>(slot)};
  cases_.insert(cases_.end(), own.begin(), own.end());
  return result;
}

Weights::Case Weights::read_worth(script::Reader& reader) {
  // The original drops a minus sign, and ranges that are worked out by macros often have one.
  const auto value_before = [&](std::string_view mark) {
    const float value = std::abs(reader.number());
    reader.expect(mark);
    return value;
  };
  if (!reader.accept("balance")) {
    const float value = value_before(";");
    return {.usual = value, .least = value, .most = value};
  }
  reader.expect("(");
  const Case result{
      .usual = value_before(","), .least = value_before(","), .most = value_before(")"), .is_balance = true};
  reader.expect(";");
  return result;
}

std::optional<Weights::Id> Weights::find(std::string_view name) const {
  const auto found = named_.find(to_lower(name));
  return found == named_.end() ? std::nullopt : std::optional(found->second);
}

float Weights::usual(Id id, Inventory inventory) const {
  return worth_of(cases_[static_cast<std::size_t>(id)], inventory, nullptr);
}

float Weights::by_whim(Id id, Inventory inventory, brush::Random& random) const {
  return worth_of(cases_[static_cast<std::size_t>(id)], inventory, &random);
}

float Weights::worth_of(const Case& top, Inventory inventory, brush::Random* random) const {
  if (top.case_count == 0)
    return random != nullptr && top.is_balance ? top.least + random->fraction() * (top.most - top.least) : top.usual;

  const std::span<const Case> cases = std::span(cases_).subspan(top.first_case, top.case_count);
  const std::int32_t count = inventory[top.slot];
  const auto upper = std::ranges::find_if(cases, [&](const Case& each) { return count < each.limit; });
  if (upper == cases.end()) return cases.back().usual;
  if (upper == cases.begin()) return worth_of(*upper, inventory, random);

  // As in the original, a switch has whims only as the lower side of a blend or as a first case. Bot files are tuned
  // so.
  const float high = worth_of(*upper, inventory, upper->case_count == 0 ? random : nullptr);
  if (upper->limit == no_limit) return high;
  const Case& lower = *(upper - 1);
  const float low = worth_of(lower, inventory, random);
  const float part = static_cast<float>(std::int64_t{count} - lower.limit) /
                     static_cast<float>(std::int64_t{upper->limit} - lower.limit);
  return (1 - part) * low + part * high;
}

bool Weights::has_shape_of(const Weights& other) const {
  return std::ranges::equal(cases_, other.cases_, [](const Case& a, const Case& b) {
    return a.case_count == b.case_count && a.is_balance == b.is_balance;
  });
}

bool Weights::breed_from(const Weights& mother, const Weights& father) {
  if (!has_shape_of(mother) || !has_shape_of(father)) return false;
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    Case& child = cases_[index];
    if (!child.is_balance) continue;
    child.usual = (mother.cases_[index].usual + father.cases_[index].usual) / 2;
    // Items are chosen by the range alone, so it is by raising both ends that breeding tells.
    child.least = std::max(child.least, child.usual);
    child.most = std::max(child.most, child.usual);
  }
  return true;
}

void Weights::mutate(brush::Random& random) {
  for (Case& each : cases_) {
    if (!each.is_balance) continue;
    const float reach = random.below(100) == 0 ? 1.0F : 0.5F;
    each.usual += (random.fraction() * 2 - 1) * (each.most - each.least) * reach;
    each.least = std::min(each.least, each.usual);
    each.most = std::max(each.most, each.usual);
  }
}

}  // namespace mesquite::games::quake3::bots
