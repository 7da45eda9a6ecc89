// What comes between maps, and after the last.
#pragma once

#include <cstdint>
#include <string_view>

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

class Content;

inline constexpr int tics_per_letter = 3;

// Within a hub it is over at once, and shows only that the players are travelling.
struct Intermission {
  enum class Subject : std::uint8_t { Nothing, Story, Frags, Count };

  Subject subject = Subject::Nothing;
  int tics = 0;
  bool is_skip_wanted = false;
  std::uint8_t closing_tics = 0;  // Once it is not zero, nothing is drawn.
};

void fields(auto& archive, Intermission& intermission) {
  archive(intermission.subject, intermission.tics, intermission.is_skip_wanted, intermission.closing_tics);
}

// What is told on leaving that map's hub. It may be empty.
std::string_view story_after(const Content& content, int map);

Intermission start_intermission(const Content& content, const HexenLevel& level);
Fate advance(Intermission& intermission, HexenLevel& level);

struct Finale {
  enum class Scene : std::uint8_t { FadeIn, FirstText, SecondText, FadeOut, FadeToChess, LastText, Count };

  Scene scene = Scene::FadeIn;
  int tics = 0;  // Of this scene.
};

void fields(auto& archive, Finale& finale) { archive(finale.scene, finale.tics); }

// FINALE1 to FINALE3, and the song that goes with it.
Name8 picture_of(const Finale& finale);
Name8 song_of(const Finale& finale);
// Empty during a fade.
std::string_view text_of(const Content& content, const Finale& finale);
// In tics. The last has no end.
int length_of(const Content& content, const Finale& finale);
void advance(Finale& finale, const Content& content);

}  // namespace mesquite::games::sector::hexen
