// What there is to check in each generation. The content must outlive the tasks. These throw DataError if the options
// name a map that there is not.
#pragma once

#include "study/check/check.hpp"
#include "study/check/report.hpp"

namespace mesquite::games::sector {
class SectorContent;
}
namespace mesquite::games::wolf {
class Content;
}

namespace mesquite::study {

std::vector<Task> tile_tasks(const games::wolf::Content& content, const CheckOptions& options);
std::vector<Task> sector_tasks(const games::sector::SectorContent& content, const CheckOptions& options);
std::vector<Task> brush_tasks(const game::Content& content, const CheckOptions& options, const Diagnostics& note);

// The ways out of a map. One that leads nowhere is an error only if no other leads anywhere.
class Exits {
 public:
  void add(std::string entry, std::string_view map, bool exists);
  void tell(Report& report) const;

 private:
  Tally dead_ends_;
  bool has_good_one_ = false;
};

}  // namespace mesquite::study
