#include "games/sector/doom/view/finale_picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {
namespace {

void draw_story(Canvas& canvas, const Content& content, const Font& font, const Story& story, std::uint32_t tics) {
  constexpr std::uint32_t tics_before_first_letter = 10;
  constexpr float margin = 10;
  constexpr float line_height = 11;
  canvas.tile(canvas.visible(), find_flat_picture(content, story.flat));

  const std::size_t letters = (std::max(tics, tics_before_first_letter) - tics_before_first_letter) / tics_per_letter;
  std::string_view rest = story.text.substr(0, letters);
  for (int row = 0; !rest.empty() && margin + row * line_height < canvas.visible().bottom; ++row) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    font.write(canvas, line, margin, margin + row * line_height);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

// One picture pushes the other off to the right, and "The End" is then shot full of holes.
void draw_scroll(Canvas& canvas, const Content& content, std::uint32_t tics, float fraction) {
  constexpr float tics_before_scroll = 230;
  constexpr float width = scene::canvas_width;
  const float scrolled = std::clamp((tics + fraction - 1 - tics_before_scroll) / 2, 0.0F, width);
  const float seam = std::floor(scrolled / canvas.pixel()) * canvas.pixel();

  canvas.backdrop(nullptr);
  const Picture* arriving = find_picture(content, "PFUB2");
  const Picture* leaving = find_picture(content, "PFUB1");
  canvas.stamp(
      {.picture = arriving, .x = seam - width + left_of_wide_art(arriving), .clip = scene::Area{.right = seam}});
  canvas.stamp({.picture = leaving, .x = seam + left_of_wide_art(leaving), .clip = scene::Area{.left = seam}});
  if (const auto holes = bullet_holes(tics)) canvas.stamp(find_picture(content, fmt::format("END{}", *holes)), 108, 68);
}

std::string_view end_picture(const Edition& edition, int episode) {
  if (episode == 1) return edition.campaign == Campaign::Ultimate ? "CREDIT" : "HELP2";
  return episode == 2 ? "VICTORY2" : "ENDPIC";
}

void draw_cast(Canvas& canvas, const Content& content, const Font& font, const CastCall& cast, const Level& finished) {
  const Texts& texts = content.tables().texts;
  canvas.backdrop(find_picture(content, texts["BGCASTCALL"]));
  font.write(canvas, texts[member_on_stage(cast).name_key], canvas_centre, 180, {.align = Align::Centre});
  const StateInfo& pose = pose_of(cast, *finished.definitions);
  const auto [picture, mirrored] = content.art().sprite_face(pose.sprite, pose.frame, 0);
  canvas.stamp({.picture = picture, .x = canvas_centre, .y = 170, .mirrored = mirrored});
}

}  // namespace

void draw_finale(Canvas& canvas, const Content& content, const Font& font, const Finale& finale, const Level& finished,
                 float fraction) {
  if (finale.stage == Finale::Stage::Story) {
    draw_story(canvas, content, font, story_after(content, finished.place), finale.stage_tics);
  } else if (finale.stage == Finale::Stage::Cast) {
    draw_cast(canvas, content, font, finale.cast, finished);
  } else if (finished.place.episode == scrolling_episode) {
    draw_scroll(canvas, content, finale.stage_tics, fraction);
  } else {
    canvas.backdrop(find_picture(content, end_picture(content.edition(), finished.place.episode)));
  }
}

}  // namespace mesquite::games::sector::doom::view
