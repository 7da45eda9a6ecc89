#include "apps/player/menus/high_scores.hpp"

#include <algorithm>
#include <functional>
#include <sstream>

#include <fmt/core.h>

#include "apps/player/settings/toml_text.hpp"
#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace mesquite::player {
namespace {

constexpr int scores_version = 1;
constexpr std::size_t max_file_bytes = 64 << 10;
constexpr std::string_view scores_remedy = "Mend the file, or delete it to start the table afresh.";

}  // namespace

HighScores::HighScores(std::filesystem::path path) : path_(std::move(path)) {
  if (std::error_code error; !std::filesystem::exists(path_, error)) return;
  const File file = read_file(path_, max_file_bytes);
  try {
    const toml::table root = parse_toml(decode_text(file.bytes, file.name));
    if (root["version"].value_or(0) > scores_version)
      throw DataError(file.name, "it is of a later version", "Update Mesquite.");
    for (std::size_t place = 0; const auto row = root["scores"][place]; ++place) {
      const std::optional<int> score = row["score"].value<int>();
      if (!score) throw DataError(file.name, fmt::format("entry {} has no score", place + 1), scores_remedy);
      entries_.push_back({printable(row["name"].value_or("")), printable(row["map"].value_or("")), *score});
    }
  } catch (const toml::parse_error& error) {
    throw DataError(fmt::format("{} line {}", file.name, error.source().begin.line), printable(error.description()),
                    scores_remedy);
  }
  std::ranges::stable_sort(entries_, std::greater(), &HighScore::score);
  entries_.resize(std::min(entries_.size(), most));
}

std::optional<std::size_t> HighScores::add(HighScore entry) {
  const auto after_equals = std::ranges::upper_bound(entries_, entry.score, std::greater(), &HighScore::score);
  const std::size_t place = after_equals - entries_.begin();
  if (entry.score <= 0 || place == most) return std::nullopt;
  entries_.insert(after_equals, std::move(entry));
  entries_.resize(std::min(entries_.size(), most));
  store();
  return place;
}

void HighScores::rename(std::size_t place, std::string name) {
  entries_.at(place).name = std::move(name);
  store();
}

void HighScores::store() const {
  toml::array rows;
  for (const auto& [name, map, score] : entries_)
    rows.push_back(toml::table{{"name", name}, {"map", map}, {"score", score}});
  std::ostringstream text;
  text << toml::table{{"version", scores_version}, {"scores", rows}} << '\n';
  write_file_atomically(path_, bytes_of(text.str()));
}

}  // namespace mesquite::player
