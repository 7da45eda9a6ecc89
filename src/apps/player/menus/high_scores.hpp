// A game's best scores, kept beside its saves.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mesquite::player {

struct HighScore {
  std::string name;
  std::string map;
  int score = 0;

  friend bool operator==(const HighScore&, const HighScore&) = default;
};

// Its functions throw DataError. A file that cannot be read is never written over.
class HighScores {
 public:
  static constexpr std::size_t most = 7;

  explicit HighScores(std::filesystem::path path);

  // Best first.
  const std::vector<HighScore>& entries() const { return entries_; }

  // Returns its place, if it has earned one.
  std::optional<std::size_t> add(HighScore entry);
  void rename(std::size_t place, std::string name);

 private:
  void store() const;

  std::filesystem::path path_;
  std::vector<HighScore> entries_;
};

}  // namespace mesquite::player
