#include "games/sector/heretic/view/finale_picture.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace mesquite::games::sector::heretic::view {
namespace {

constexpr std::array<Name8, 5> story_flats{"FLOOR25", "FLATHUH1", "FLTWAWA2", "FLOOR28", "FLOOR08"};
constexpr int underwater_episode = 2;
constexpr int scrolling_episode = 3;

// After a moment the eye travels up from the first page to the second.
void draw_scroll(Canvas& canvas, const raven::view::Gallery& gallery, std::uint32_t tics) {
  constexpr std::uint32_t still_tics = 70;
  constexpr std::uint32_t tics_per_row = 3;
  const std::uint32_t rows =
      std::min<std::uint32_t>((std::max(tics, still_tics) - still_tics) / tics_per_row, scene::canvas_height);
  const auto y = static_cast<float>(rows);
  canvas.backdrop(nullptr);
  canvas.stamp({.picture = gallery.page("FINAL1"), .y = y, .clip = scene::Area{}});
  canvas.stamp({.picture = gallery.page("FINAL2"), .y = y - scene::canvas_height, .clip = scene::Area{}});
}

}  // namespace

FinalePicture::FinalePicture(const Content& content, const raven::view::Gallery& gallery)
    : content_(content), gallery_(gallery), underwater_(content.art().palette(0)) {
  const vfs::Lump* colours = content.wads().find("E2PAL");
  if (colours != nullptr && colours->bytes.size() >= sizeof underwater_)
    std::memcpy(underwater_.data(), colours->bytes.data(), sizeof underwater_);
}

void FinalePicture::draw(Canvas& canvas, const Finale& finale, int episode) const {
  if (is_telling_story(finale, episode)) {
    canvas.tile(canvas.visible(), gallery_.flat(story_flats[std::clamp<int>(episode, 1, story_flats.size()) - 1]));
    gallery_.write_story(canvas, content_.texts().story(episode), static_cast<int>(finale.tics), 20, 5);
  } else if (episode == scrolling_episode) {
    draw_scroll(canvas, gallery_, finale.tics - story_tics(episode));
  } else if (episode == underwater_episode) {
    canvas.backdrop(gallery_.page("E2END"));
  } else {
    canvas.backdrop(gallery_.page(content_.edition().is_shareware() ? "ORDER" : "CREDIT"));
  }
}

const formats::Palette& FinalePicture::palette(const Finale& finale, int episode) const {
  return episode == underwater_episode && !is_telling_story(finale, episode) ? underwater_ : content_.art().palette(0);
}

std::uint32_t FinalePicture::story_tics(int episode) const {
  constexpr std::uint32_t tics_per_letter = 3;
  constexpr std::uint32_t reading_tics = 250;
  return content_.texts().story(episode).size() * tics_per_letter + reading_tics;
}

}  // namespace mesquite::games::sector::heretic::view
