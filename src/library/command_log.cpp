#include "library/command_log.hpp"

namespace mesquite::library {

void CommandLog::add(const game::Command& command) {
  constexpr std::size_t page_size = 512;
  last_.push_back(command.bytes);
  if (last_.size() < page_size) return;
  full_.push_back(std::make_shared<const Page>(last_));
  last_.clear();
}

CommandLog::Page CommandLog::joined() const {
  Page all;
  for (const std::shared_ptr<const Page>& page : full_) all.insert(all.end(), page->begin(), page->end());
  all.insert(all.end(), last_.begin(), last_.end());
  return all;
}

std::vector<game::Command> CommandLog::commands() const {
  std::vector<game::Command> commands;
  for (const auto& bytes : joined()) commands.push_back({bytes});
  return commands;
}

void CommandLog::save(ArchiveWriter& archive) const { archive.write(joined()); }

CommandLog CommandLog::read(ArchiveReader& archive) {
  Page all;
  archive(all);
  CommandLog log;
  log.full_.push_back(std::make_shared<const Page>(std::move(all)));
  return log;
}

}  // namespace mesquite::library
