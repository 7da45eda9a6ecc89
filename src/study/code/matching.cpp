#include "study/code/matching.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace mesquite::study {
namespace {

// What more routines have than this says little, and would make comparing them quadratic.
constexpr std::size_t commonest_feature = 24;
constexpr double least_likeness = 0.2;
constexpr int likeness_rounds = 5;

Hash content_of(const Routine& routine) {
  Hash hash = routine.shape;
  for (const std::string& text : routine.strings) hash = mixed(hash, hash_of(text));
  for (const Hash feature : routine.features) hash = mixed(hash, feature);
  return hash;
}

class Matcher {
 public:
  Matcher(const Routines& before, const Routines& after)
      : sides_{&before, &after},
        partners_{std::vector(before.size(), Matching::none), std::vector(after.size(), Matching::none)} {}

  Matching run() {
    match_names();
    match_equals(content_of, true);
    for (int round = 0; round < likeness_rounds; ++round) {
      follow_calls();
      match_likeness();
    }
    match_equals(content_of, false);
    follow_calls();
    return {std::move(partners_[0]), std::move(partners_[1])};
  }

 private:
  // Routines of each side.
  using Group = std::array<std::vector<std::uint32_t>, 2>;

  const Routine& routine(int side, std::uint32_t number) const { return (*sides_[side])[number]; }
  bool is_free(int side, std::uint32_t number) const { return partners_[side][number] == Matching::none; }

  bool may_pair(std::uint32_t before, std::uint32_t after) const {
    const Routine& a = routine(0, before);
    const Routine& b = routine(1, after);
    return is_free(0, before) && is_free(1, after) && (a.is_name_made_up || b.is_name_made_up || a.name == b.name);
  }

  void pair(std::uint32_t before, std::uint32_t after) {
    if (!may_pair(before, after)) return;
    partners_[0][before] = after;
    partners_[1][after] = before;
    unfollowed_.push_back(before);
  }

  void pair_in_order(const Group& group) {
    for (std::size_t i = 0; i < std::min(group[0].size(), group[1].size()); ++i) pair(group[0][i], group[1][i]);
  }

  void for_each_free(const auto& visit) const {
    for (const int side : {0, 1}) {
      for (std::uint32_t number = 0; number < sides_[side]->size(); ++number) {
        if (is_free(side, number)) visit(side, number);
      }
    }
  }

  void match_names() {
    std::map<std::string_view, Group> groups;
    for_each_free([&](int side, std::uint32_t number) {
      if (const Routine& each = routine(side, number); !each.is_name_made_up) groups[each.name][side].push_back(number);
    });
    for (const auto& [name, group] : groups) pair_in_order(group);
  }

  void match_equals(Hash (*key_of)(const Routine&), bool must_be_unique) {
    std::map<Hash, Group> groups;
    for_each_free(
        [&](int side, std::uint32_t number) { groups[key_of(routine(side, number))][side].push_back(number); });
    for (const auto& [key, group] : groups) {
      if (!must_be_unique || (group[0].size() == 1 && group[1].size() == 1)) pair_in_order(group);
    }
  }

  // Two routines of one shape call their counterparts in the same places.
  void follow_calls() {
    while (!unfollowed_.empty()) {
      const Routine& a = routine(0, unfollowed_.back());
      const Routine& b = routine(1, partners_[0][unfollowed_.back()]);
      unfollowed_.pop_back();
      if (a.shape == b.shape) pair_in_order({a.callees, b.callees});
    }
  }

  // A neighbour that has a partner is a feature too, under its number in the earlier program.
  std::map<Hash, Group> free_routines_by_feature() const {
    std::map<Hash, Group> groups;
    const auto add = [&](int side, std::uint32_t number, Hash feature) {
      std::vector<std::uint32_t>& holders = groups[feature][side];
      if (holders.empty() || holders.back() != number) holders.push_back(number);
    };
    const auto shared_number = [&](int side, std::uint32_t number) {
      return side == 0 ? number : partners_[1][number];
    };
    for_each_free([&](int side, std::uint32_t number) {
      const Routine& each = routine(side, number);
      add(side, number, each.shape);
      for (const Hash feature : each.features) add(side, number, feature);
      for (const std::string& name : each.engine_calls) add(side, number, hash_of(name));
      for (const std::string& text : each.strings) {
        for (Hash weight = 0; weight < 4; ++weight) add(side, number, mixed(hash_of(text), weight));
      }
      for (const std::uint32_t callee : each.callees) {
        if (!is_free(side, callee)) add(side, number, mixed(1, shared_number(side, callee)));
      }
    });
    for (const int side : {0, 1}) {
      for (std::uint32_t caller = 0; caller < sides_[side]->size(); ++caller) {
        for (const std::uint32_t callee : routine(side, caller).callees) {
          if (!is_free(side, caller) && is_free(side, callee)) add(side, callee, mixed(2, shared_number(side, caller)));
        }
      }
    }
    return groups;
  }

  // Pairs those that are each other's likest. Rare features count for more.
  void match_likeness() {
    std::array totals{std::vector<double>(sides_[0]->size()), std::vector<double>(sides_[1]->size())};
    std::vector<std::vector<const Group*>> groups_of(sides_[0]->size());
    const auto weight_of = [](const Group& group) { return 1.0 / std::max(group[0].size(), group[1].size()); };
    const std::map<Hash, Group> groups = free_routines_by_feature();
    for (const auto& [feature, group] : groups) {
      if (weight_of(group) * commonest_feature < 1) continue;
      for (const std::uint32_t number : group[1]) totals[1][number] += weight_of(group);
      for (const std::uint32_t number : group[0]) {
        totals[0][number] += weight_of(group);
        groups_of[number].push_back(&group);
      }
    }

    struct Likest {
      double likeness = least_likeness;
      std::uint32_t number = Matching::none;
    };
    std::array likest{std::vector<Likest>(sides_[0]->size()), std::vector<Likest>(sides_[1]->size())};
    for (std::uint32_t before = 0; before < groups_of.size(); ++before) {
      std::map<std::uint32_t, double> shared;
      for (const Group* group : groups_of[before]) {
        for (const std::uint32_t after : (*group)[1]) shared[after] += weight_of(*group);
      }
      for (const auto& [after, weight] : shared) {
        if (!may_pair(before, after)) continue;
        const double likeness = 2 * weight / (totals[0][before] + totals[1][after]);
        if (likeness > likest[0][before].likeness) likest[0][before] = {likeness, after};
        if (likeness > likest[1][after].likeness) likest[1][after] = {likeness, before};
      }
    }
    for (std::uint32_t before = 0; before < likest[0].size(); ++before) {
      const std::uint32_t after = likest[0][before].number;
      if (after != Matching::none && likest[1][after].number == before) pair(before, after);
    }
  }

  std::array<const Routines*, 2> sides_;
  std::array<std::vector<std::uint32_t>, 2> partners_;
  std::vector<std::uint32_t> unfollowed_;
};

}  // namespace

Matching match_routines(const Routines& before, const Routines& after) { return Matcher(before, after).run(); }

}  // namespace mesquite::study
