// Visits what was loaded a second time, and checks each id against what it indexes.
#pragma once

#include "base/archive.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// A game's own state is checked by `IdChecker(level, archive)(state)`. Its own kinds of id are left to it.
class IdChecker : public Archive<IdChecker> {
 public:
  IdChecker(const Level& level, const ArchiveReader& archive) : level_(level), archive_(archive) {
    version(save_version);
  }

  // It hides the inherited one, which is not const and so would be chosen over all that follow.
  static void id(const auto& /*of_another_kind*/) {}
  void id(ActorId& id) const { optional(id, level_.actors.slots()); }
  void id(MoverId& id) const { optional(id, level_.movers.slots()); }
  void id(CellId& id) const { optional(id, level_.first_in_cell.size()); }
  void id(WeaponId& id) const { optional(id, level_.definitions->weapons.size()); }
  void id(PlayerId& id) const { require(!id || (id.index < max_players && level_.players[id].present), bad_id); }
  void id(SectorId& id) const { needed(id, level_.layout->rooms.size()); }
  void id(LineId& id) const { needed(id, level_.layout->walls.size()); }
  void id(SideId& id) const { needed(id, level_.layout->side_looks.size()); }
  void id(StateId& id) const { needed(id, level_.definitions->states.size()); }
  void id(ThingTypeId& id) const { needed(id, level_.definitions->things.size()); }
  void id(SoundId& id) const { needed(id, level_.definitions->sound_count); }
  void id(scene::FlatId& id) const { needed(id, level_.scenery->art->flat_count()); }
  void id(scene::TextureId& id) const { needed(id, level_.scenery->art->texture_count()); }

  static void integer(std::integral auto /*value*/) {}
  static void length(std::size_t /*count*/) {}
  void require(bool holds, std::string_view cause) const { archive_.require(holds, cause); }

 private:
  static constexpr std::string_view bad_id = "it is damaged: it names something that does not exist";

  void needed(auto id, std::size_t count) const { require(id.index < count, bad_id); }
  void optional(auto id, std::size_t count) const { require(!id || id.index < count, bad_id); }

  const Level& level_;
  const ArchiveReader& archive_;
};

}  // namespace mesquite::games::sector
