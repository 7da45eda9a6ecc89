#include "games/sector/strife/view/story_pictures.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/story/conversation.hpp"
#include "games/sector/strife/tables/tables.hpp"
#include "games/sector/strife/tables/texts.hpp"

namespace mesquite::games::sector::strife::view {
namespace {

constexpr int text_room = 280;
constexpr float text_left = 20;
constexpr float text_top = 28;
constexpr float reply_left = 42;
constexpr float roomiest_row = 19;
constexpr float tightest_row = 9;

// The teaser's scripts name none. Its portraits go by the speaker's sprite and colours.
const Picture* backdrop_of(const Content& content, const World& world, const Speech& speech, const Actor& speaker) {
  if (content.edition() == Edition::Full)
    return speech.backdrop.empty() ? nullptr : content.art().find_picture(speech.backdrop);
  const Name8 sprite = sprite_names()[sprite_of(world, speaker.type).index];
  return content.art().find_picture(fmt::format("M_{}{}", sprite.text(), colour_of(speaker.game_flags)));
}

std::vector<std::string> replies_to(const Speech& speech, int variety) {
  std::vector<std::string> lines;
  for (const Reply& reply : speech.replies) {
    const int price = reply.needs.front().amount;
    lines.push_back(
        fmt::format("{}) {}{}", lines.size() + 1, trim(reply.text), price > 0 ? fmt::format(" for {}", price) : ""));
  }
  lines.push_back(fmt::format("{}) {}", lines.size() + 1, farewell(variety)));
  return lines;
}

}  // namespace

void draw_conversation(Canvas& canvas, const Content& content, const Lettering& lettering, const World& world,
                       std::size_t cursor, int tics) {
  const Conversation& talk = world.conversation.value();
  const Actor& speaker = world.actors[talk.speaker];
  const Speech& speech = current_speech(world);
  const Font& font = lettering.plain;
  const auto darken = [&](float top, float bottom) {
    canvas.add(scene::Shade{{11, top, 309, bottom}, &dusk_of(content.art())});
  };
  canvas.stamp(backdrop_of(content, world, speech, speaker), 0, 0);

  const auto lines = paragraph(font, spoken(speech.text, talk.variety), text_room);
  const float text_bottom = text_top + font.line_height() * lines.size();
  darken(13, text_bottom);
  font.write(canvas, speech.name.empty() ? label_of(speaker.type, "Person") : speech.name, 14, 16, {.ink = Ink::Gold});
  write_lines(canvas, font, lines, text_left, text_top);

  // They stay above the status bar, so that the player's gold shows, unless the speech leaves no room there.
  const auto replies = replies_to(speech, talk.variety);
  const auto count = static_cast<float>(replies.size());
  const float bottom = text_bottom + 4 + font.line_height() * count <= 158 ? 158 : 198;
  const float row = std::clamp(std::floor((bottom - text_bottom - 4) / count), tightest_row, roomiest_row);
  const float top = bottom - row * count;
  darken(top, bottom);
  for (std::size_t index = 0; index < replies.size(); ++index) {
    const float y = top + row * index + std::floor((row - 7) / 2);
    font.write(canvas, replies[index], reply_left, y, {.ink = index == cursor ? Ink::Gold : Ink::Own, .room = 264});
    if (index == cursor) canvas.stamp(menu_cursor(content.art(), tics), reply_left - 28, y - 8);
  }
}

void draw_slide(Canvas& canvas, const Content& content, const Lettering& lettering, const Slide& slide) {
  canvas.backdrop(content.art().find_picture(slide.picture));
  const vfs::Lump* caption = slide.caption.empty() ? nullptr : content.wads().find(slide.caption);
  if (caption == nullptr) return;
  constexpr std::size_t longest = 400;
  const std::string_view text = as_text(caption->bytes).substr(0, longest);
  float y = 84;
  for (const std::string_view line : lettering.plain.wrap(text.substr(0, text.find('\0')), text_room)) {
    lettering.plain.write(canvas, trim(line), canvas_centre, y, {.align = Align::Centre});
    y += lettering.plain.line_height();
  }
}

// A blend with black. The tables of light would leave lamps' colours bright, and turn colour 0 grey.
const formats::ColourMap& dusk_of(const scene::SectorArt& art) {
  constexpr int black = 240;
  const scene::BlendTable* blend = art.blend_table(scene::Blend::RowByOver);
  return blend != nullptr ? (*blend)[black] : art.colour_map(20);
}

const Picture* menu_cursor(const scene::SectorArt& art, int tics) {
  return art.find_picture(fmt::format("M_CURS{}", 1 + tics / 5 % 8));
}

}  // namespace mesquite::games::sector::strife::view
