#include "study/code/changes.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include <fmt/format.h>

namespace mesquite::study {
namespace {

using Mentions = std::set<std::string_view>;

// Under the later program's names, where they have one.
Mentions calls_of(const Comparison& comparison, const Routine& routine, bool is_earlier) {
  Mentions names(routine.engine_calls.begin(), routine.engine_calls.end());
  for (const std::uint32_t callee : routine.callees) {
    const std::uint32_t later = is_earlier ? comparison.matching.after[callee] : callee;
    names.insert(later == Matching::none ? comparison.before[callee].name : comparison.after[later].name);
  }
  return names;
}

Mentions strings_of(const Routine& routine) { return {routine.strings.begin(), routine.strings.end()}; }

void mention_extras(std::string& detail, std::string_view what, const Mentions& these, const Mentions& those) {
  constexpr std::size_t most = 3;
  std::vector<std::string_view> extras;
  std::ranges::set_difference(these, those, std::back_inserter(extras));
  if (extras.empty()) return;
  detail += fmt::format("; {} {}", what, fmt::join(std::span(extras).first(std::min(most, extras.size())), ", "));
  if (extras.size() > most) detail += fmt::format(" and {} more", extras.size() - most);
}

// A made-up name says nothing, but a string may.
std::string summary_of(const Routine& routine) {
  std::string detail = fmt::format("{} instructions", routine.size);
  if (routine.is_name_made_up && !routine.strings.empty()) detail += ", with " + routine.strings.front();
  return detail;
}

std::string describe_change(const Comparison& comparison, const Routine& before, const Routine& after) {
  std::string detail = summary_of(after);
  if (before.name != after.name) detail += "; was " + before.name;
  if (before.size != after.size) detail += fmt::format("; had {}", before.size);
  const Mentions old_calls = calls_of(comparison, before, true);
  const Mentions new_calls = calls_of(comparison, after, false);
  mention_extras(detail, "now uses", new_calls, old_calls);
  mention_extras(detail, "no longer uses", old_calls, new_calls);
  mention_extras(detail, "gains", strings_of(after), strings_of(before));
  mention_extras(detail, "loses", strings_of(before), strings_of(after));
  return detail;
}

}  // namespace

void Renumbering::vote(std::uint32_t before, std::uint32_t after) {
  // Staying in place wins a tie.
  const std::size_t votes = 2 * ++votes_[{before, after}] + (before == after ? 1 : 0);
  if (Leader& leader = forward_[before]; votes > leader.votes) leader = {after, votes};
  if (Leader& leader = backward_[after]; votes > leader.votes) leader = {before, votes};
}

void Renumbering::vote(std::span<const std::uint32_t> before, std::span<const std::uint32_t> after) {
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) vote(before[i], after[i]);
}

bool Renumbering::holds(std::uint32_t before, std::uint32_t after) const {
  const auto leads = [](const std::map<std::uint32_t, Leader>& leaders, std::uint32_t from, std::uint32_t to) {
    const auto found = leaders.find(from);
    return found != leaders.end() && found->second.number == to;
  };
  return leads(forward_, before, after) && leads(backward_, after, before);
}

bool Renumbering::holds(std::span<const std::uint32_t> before, std::span<const std::uint32_t> after) const {
  return std::ranges::equal(before, after, [this](std::uint32_t a, std::uint32_t b) { return holds(a, b); });
}

bool Renumbering::moves_with_neighbour(std::uint32_t before, std::uint32_t after) const {
  const auto agrees = [&](auto known) { return known->second.number - known->first == after - before; };
  const auto above = forward_.lower_bound(before);
  return (above != forward_.end() && agrees(above)) || (above != forward_.begin() && agrees(std::prev(above)));
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> Comparison::twins() const {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  for (std::uint32_t earlier = 0; earlier < before.size(); ++earlier) {
    const std::uint32_t later = matching.after[earlier];
    if (later != Matching::none && before[earlier].shape == after[later].shape) pairs.emplace_back(earlier, later);
  }
  return pairs;
}

std::vector<Difference> Comparison::differences(
    std::string_view kind, const std::function<bool(std::uint32_t before, std::uint32_t after)>& is_same) const {
  const auto are_partners = [this](std::uint32_t a, std::uint32_t b) { return matching.after[a] == b; };
  std::vector<Difference> list;
  for (std::uint32_t earlier = 0; earlier < before.size(); ++earlier) {
    const Routine& was = before[earlier];
    const std::uint32_t later = matching.after[earlier];
    if (later == Matching::none) {
      list.push_back({Difference::Change::Removed, kind, was.name, summary_of(was)});
      continue;
    }
    const Routine& is = after[later];
    if (was.shape != is.shape || !std::ranges::equal(was.callees, is.callees, are_partners) || !is_same(earlier, later))
      list.push_back({Difference::Change::Changed, kind, is.name, describe_change(*this, was, is)});
  }
  for (std::uint32_t later = 0; later < after.size(); ++later) {
    if (matching.before[later] == Matching::none)
      list.push_back({Difference::Change::Added, kind, after[later].name, summary_of(after[later])});
  }
  std::ranges::stable_sort(list, {}, &Difference::change);
  return list;
}

void add_differences(std::vector<Difference>& list, std::string_view kind, const Described& before,
                     const Described& after) {
  for (const auto& [name, description] : after) {
    if (!before.contains(name)) list.push_back({Difference::Change::Added, kind, name, description});
  }
  for (const auto& [name, description] : before) {
    const auto later = after.find(name);
    if (later == after.end())
      list.push_back({Difference::Change::Removed, kind, name, description});
    else if (later->second != description)
      list.push_back({Difference::Change::Changed, kind, name, fmt::format("{}; was {}", later->second, description)});
  }
}

void add_runs_as_features(Routine& routine, std::span<const Hash> tokens) {
  constexpr std::size_t length = 5;
  for (std::size_t start = 0; start + length <= tokens.size(); ++start) {
    Hash run = 0;
    for (const Hash token : tokens.subspan(start, length)) run = mixed(run, token);
    routine.features.push_back(run);
  }
}

}  // namespace mesquite::study
