#include "games/sector/movers/sector_specials.hpp"

#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/lights.hpp"

namespace mesquite::games::sector {
namespace {

enum SectorSpecial : std::uint8_t {
  FaultyLight = 1,
  FastStrobe = 2,
  SlowStrobe = 3,
  Glow = 8,
  DoorClosesLater = 10,
  SlowStrobeInStep = 12,
  FastStrobeInStep = 13,
  DoorOpensLater = 14,
};

}  // namespace

void start_light_or_secret(Level& level, SectorId sector) {
  switch (level.sectors[sector].special) {
    case FaultyLight: start_faulty_light(level, sector); break;
    case FastStrobe: start_strobe(level, sector, fast_strobe_tics, Timing::Random); break;
    case SlowStrobe: start_strobe(level, sector, slow_strobe_tics, Timing::Random); break;
    case FastStrobeInStep: start_strobe(level, sector, fast_strobe_tics, Timing::InStep); break;
    case SlowStrobeInStep: start_strobe(level, sector, slow_strobe_tics, Timing::InStep); break;
    case Glow: start_glow(level, sector); break;
    case secret_sector: ++level.totals.secrets; break;
    case strobing_hazard:
      start_strobe(level, sector, fast_strobe_tics, Timing::Random);
      level.sectors[sector].special = strobing_hazard;
      break;
    default: break;
  }
}

bool has_timed_door(const Sector& sector) {
  return sector.special == DoorClosesLater || sector.special == DoorOpensLater;
}

void start_timed_door(Level& level, SectorId sector, const DoorStyle& style) {
  if (level.sectors[sector].special == DoorClosesLater) {
    close_later(level, sector, style, 30 * tics_per_second);
  } else {
    open_later(level, sector, style, 5 * 60 * tics_per_second);
  }
}

}  // namespace mesquite::games::sector
