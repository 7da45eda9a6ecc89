#include "study/maps/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/naming.hpp"
#include "games/sector/sector_content.hpp"
#include "games/wolf/content.hpp"
#include "study/maps/brush_game.hpp"
#include "study/maps/surveys.hpp"

namespace mesquite::study {
namespace {

Plan survey_any(const game::Content& content, const PlanOptions& options) {
  if (const auto* tiles = dynamic_cast<const games::wolf::Content*>(&content)) return survey_tiles(*tiles, options);
  if (const auto* sectors = dynamic_cast<const games::sector::SectorContent*>(&content))
    return survey_sectors(*sectors, options);
  return survey_brushes(BrushGame(content), options);
}

}  // namespace

std::size_t Plan::count(Symbol symbol) const {
  const auto marked = std::ranges::count(marks, symbol, &Mark::symbol);
  return marked + (symbol == Symbol::Secret ? std::ranges::count(zones, symbol, &Zone::symbol) : 0);
}

std::optional<int> chosen_skill(const PlanOptions& options, int lowest, int highest) {
  if (!options.skill) return std::nullopt;
  if (*options.skill >= lowest && *options.skill <= highest) return *options.skill - lowest;
  throw DataError(fmt::format("Skill {}", *options.skill), "the game has no such skill",
                  fmt::format("Name one from {} to {}.", lowest, highest));
}

Plan survey(const game::Content& content, const PlanOptions& options) {
  Plan plan = survey_any(content, options);
  plan.game = game::name_with_mods(content.identity());
  if (!options.has_things)
    std::erase_if(plan.marks, [](const Plan::Mark& mark) { return mark.symbol != Symbol::Secret; });
  return plan;
}

}  // namespace mesquite::study
