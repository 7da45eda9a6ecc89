#include "study/maps/records.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

namespace mesquite::study {
namespace {

// So that a map of a great many like things takes no more than linear time.
constexpr std::size_t most_rivals = 256;

std::string changes_between(const MapRecord& before, const MapRecord& after) {
  std::map<std::string_view, std::pair<std::string_view, std::string_view>> values;
  for (const auto& [key, value] : before.fields) values[key] = {value, "(none)"};
  for (const auto& [key, value] : after.fields) values.try_emplace(key, "(none)", "").first->second.second = value;
  std::vector<std::string> changes;
  for (const auto& [key, value] : values) {
    if (value.first != value.second) changes.push_back(fmt::format("{}: {} -> {}", key, value.first, value.second));
  }
  return fmt::to_string(fmt::join(changes, "; "));
}

class Pairing {
 public:
  Pairing(const std::vector<MapRecord>& before, const std::vector<MapRecord>& after)
      : before_(before), after_(after), partners_(before.size()), is_taken_(after.size()) {}

  void pair_equals() {
    const auto by_fields = [](const MapRecord* a, const MapRecord* b) { return a->fields < b->fields; };
    std::multimap<const MapRecord*, std::size_t, decltype(by_fields)> unpaired;
    for (std::size_t index = 0; index < after_.size(); ++index) unpaired.emplace(&after_[index], index);
    for (std::size_t index = 0; index < before_.size(); ++index) {
      const auto found = unpaired.lower_bound(&before_[index]);
      if (found == unpaired.end() || found->first->fields != before_[index].fields) continue;
      pair(index, found->second);
      unpaired.erase(found);
    }
  }

  void pair_by(std::size_t likeness) {
    std::map<std::string_view, std::deque<std::size_t>> unpaired;
    for (std::size_t index = 0; index < after_.size(); ++index) {
      const std::string& key = after_[index].likenesses[likeness];
      if (!is_taken_[index] && !key.empty()) unpaired[key].push_back(index);
    }
    for (std::size_t index = 0; index < before_.size(); ++index) {
      const auto found = unpaired.find(before_[index].likenesses[likeness]);
      if (partners_[index] != nullptr || found == unpaired.end() || found->second.empty()) continue;
      std::deque<std::size_t>& rivals = found->second;
      const auto distance = [&](std::size_t rival) { return length(after_[rival].place - before_[index].place); };
      const auto nearest =
          std::ranges::min_element(rivals.begin(), rivals.begin() + std::min(rivals.size(), most_rivals), {}, distance);
      pair(index, *nearest);
      rivals.erase(nearest);
    }
  }

  void report(std::string_view kind, std::vector<Difference>& differences) const {
    for (std::size_t index = 0; index < before_.size(); ++index) {
      const MapRecord& record = before_[index];
      if (partners_[index] == nullptr) {
        differences.push_back({Difference::Change::Removed, kind, record.name});
      } else if (record.fields != partners_[index]->fields) {
        differences.push_back(
            {Difference::Change::Changed, kind, record.name, changes_between(record, *partners_[index])});
      }
    }
    for (std::size_t index = 0; index < after_.size(); ++index) {
      if (!is_taken_[index]) differences.push_back({Difference::Change::Added, kind, after_[index].name});
    }
  }

 private:
  void pair(std::size_t earlier, std::size_t later) {
    partners_[earlier] = &after_[later];
    is_taken_[later] = true;
  }

  const std::vector<MapRecord>& before_;
  const std::vector<MapRecord>& after_;
  std::vector<const MapRecord*> partners_;
  std::vector<bool> is_taken_;
};

}  // namespace

void compare_records(std::string_view kind, const std::vector<MapRecord>& before, const std::vector<MapRecord>& after,
                     std::vector<Difference>& differences) {
  Pairing pairing(before, after);
  pairing.pair_equals();
  const std::size_t likenesses = before.empty() ? 0 : before.front().likenesses.size();
  for (std::size_t likeness = 0; likeness < likenesses; ++likeness) pairing.pair_by(likeness);
  pairing.report(kind, differences);
}

}  // namespace mesquite::study
