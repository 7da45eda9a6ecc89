#include "games/sector/hexen/story/interludes.hpp"

#include <utility>

#include <fmt/core.h>

#include "games/sector/hexen/content.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using enum Finale::Scene;

constexpr int closing_tics = 10;
constexpr int shortest_tally = 4 * tics_per_second;
constexpr int fade_tics = 70;
constexpr int reading_tics = 250;
constexpr int last_hub_with_story = 5;
constexpr std::size_t longest_text = 1 << 14;

std::string_view text_in(const Content& content, Name8 name) {
  const vfs::Lump* lump = content.wads().find(name);
  std::string_view text = lump != nullptr ? as_text(lump->bytes).substr(0, longest_text) : "";
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  return text.substr(0, text.find('\0'));
}

bool anyone_presses(Level& level) {
  bool pressed = false;
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    const auto note = [&](bool& was_held, int bit) {
      const bool is_held = (player.command.buttons & bit) != 0;
      pressed |= !std::exchange(was_held, is_held) && is_held;
    };
    note(player.attack_held, TicCommand::attack_bit);
    note(player.use_held, TicCommand::use_bit);
  }
  return pressed;
}

}  // namespace

std::string_view story_after(const Content& content, int map) {
  const int hub = content.lore().info(map).hub;
  return hub >= 1 && hub <= last_hub_with_story ? text_in(content, fmt::format("CLUS{}MSG", hub)) : "";
}

Intermission start_intermission(const Content& content, const HexenLevel& level) {
  if (level.mode.is_deathmatch()) return {Intermission::Subject::Frags};
  const bool leaves_hub = level.blueprint->info.hub != content.lore().info(level.world.destination->map).hub;
  if (leaves_hub && !story_after(content, level.place.map).empty()) return {Intermission::Subject::Story};
  return {};
}

Fate advance(Intermission& intermission, HexenLevel& level) {
  using enum Intermission::Subject;
  if (intermission.closing_tics != 0) return --intermission.closing_tics == 0 ? Fate::Finished : Fate::Continues;
  intermission.is_skip_wanted |= anyone_presses(level);
  const bool may_skip = intermission.subject != Frags || intermission.tics >= shortest_tally;
  if (intermission.subject == Nothing || (intermission.is_skip_wanted && may_skip))
    intermission.closing_tics = closing_tics;
  ++intermission.tics;
  return Fate::Continues;
}

Name8 picture_of(const Finale& finale) {
  return finale.scene <= FirstText ? "FINALE1" : finale.scene <= FadeOut ? "FINALE2" : "FINALE3";
}

Name8 song_of(const Finale& finale) {
  return finale.scene <= FirstText ? "HALL" : finale.scene <= FadeOut ? "ORB" : "CHESS";
}

std::string_view text_of(const Content& content, const Finale& finale) {
  if (finale.scene == FirstText) return text_in(content, "WIN1MSG");
  if (finale.scene == SecondText) return text_in(content, "WIN2MSG");
  return finale.scene == LastText ? text_in(content, "WIN3MSG") : "";
}

int length_of(const Content& content, const Finale& finale) {
  if (finale.scene == FadeIn || finale.scene == FadeOut) return fade_tics;
  if (finale.scene == FadeToChess) return fade_tics + 1;
  return static_cast<int>(text_of(content, finale).size()) * tics_per_letter + reading_tics;
}

void advance(Finale& finale, const Content& content) {
  if (++finale.tics >= length_of(content, finale) && finale.scene != LastText)
    finale = {static_cast<Finale::Scene>(static_cast<int>(finale.scene) + 1)};
}

}  // namespace mesquite::games::sector::hexen
