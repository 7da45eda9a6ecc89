// All the commands that a game has been given. Copies share all but the last few, so that a snapshot stays cheap.
#pragma once

#include <memory>
#include <vector>

#include "base/archive.hpp"
#include "game/controls.hpp"

namespace mesquite::library {

class CommandLog {
 public:
  // Its orders for a console are not kept.
  void add(const game::Command& command);
  std::vector<game::Command> commands() const;

  void save(ArchiveWriter& archive) const;
  static CommandLog read(ArchiveReader& archive);

 private:
  using Page = std::vector<decltype(game::Command::bytes)>;

  Page joined() const;

  std::vector<std::shared_ptr<const Page>> full_;
  Page last_;
};

}  // namespace mesquite::library
