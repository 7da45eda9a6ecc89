#include "games/sector/senses/noise.hpp"

#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector {

void make_noise(Level& level, const Actor& maker) {
  Marks<SectorId>& reached = level.scratch.sector_marks;
  std::vector<SectorId>& loud = level.scratch.noise_front;
  std::vector<SectorId>& muffled = level.scratch.muffled_noise_front;

  const auto flood = [&](std::vector<SectorId>& front, std::vector<SectorId>* past_barrier) {
    while (!front.empty()) {
      const SectorId id = front.back();
      front.pop_back();
      if (!reached.first_visit(id)) continue;
      Sector& sector = level.sectors[id];
      sector.heard = maker.id;
      for (const Neighbour& neighbour : level.layout->neighbours_of(id)) {
        std::vector<SectorId>* next = neighbour.muffled ? past_barrier : &front;
        if (next != nullptr && !reached.is_visited(neighbour.sector) &&
            opening_between(sector, level.sectors[neighbour.sector]).height() > Fixed{})
          next->push_back(neighbour.sector);
      }
    }
  };
  reached.begin_search();
  loud.push_back(maker.sector);
  flood(loud, &muffled);
  flood(muffled, nullptr);
}

}  // namespace mesquite::games::sector
