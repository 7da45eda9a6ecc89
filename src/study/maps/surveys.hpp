// Each generation's way of making a plan. They throw DataError.
#pragma once

#include "study/maps/plan.hpp"

namespace mesquite::games::sector {
class SectorContent;
}
namespace mesquite::games::wolf {
class Content;
}

namespace mesquite::study {

struct BrushGame;

Plan survey_tiles(const games::wolf::Content& content, const PlanOptions& options);
Plan survey_sectors(const games::sector::SectorContent& content, const PlanOptions& options);
Plan survey_brushes(const BrushGame& game, const PlanOptions& options);

// From 0, for a game that numbers its skills from `lowest` to `highest`.
std::optional<int> chosen_skill(const PlanOptions& options, int lowest, int highest);

}  // namespace mesquite::study
