#include "games/quake3/shell/drop_down.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/shell/completion.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t recent_rows = 4;
constexpr std::size_t rows_in_a_page = 8;
constexpr std::size_t rows_in_a_notch = 2;

std::size_t columns_in(const scene::Viewport& viewport) {
  return static_cast<std::size_t>(std::max(viewport.width / (letter_width * text_scale(viewport)) - 2, 8.0F));
}

}  // namespace

DropDown::DropDown(Environment& environment) : environment_(environment) {
  environment.print = [this](std::string_view text) { print(text); };
  environment.cvars.declare("con_notifytime", "3", Cvar::Archived);
  environment.cvars.declare("scr_conspeed", "3", Cvar::Archived);
  environment.commands.define("clear", [this](const Words&, Author) { scrollback_.clear(); });
  environment.commands.define(
      "condump",
      [this](const Words& words, Author) {
        if (words.size() != 2) return print("Usage: condump NAME\n");
        const std::string name = to_lower(words[1]).ends_with(".txt") ? words[1] : words[1] + ".txt";
        try {
          environment_.user_files.write(name, bytes_of(scrollback_.text()));
          print(fmt::format("Wrote {}.\n", name));
        } catch (const DataError& error) {
          print(fmt::format("^3{}\n", error.what()));
        }
      },
      Author::User);
}

DropDown::~DropDown() {
  environment_.print = [](std::string_view) {};
}

void DropDown::print(std::string_view text) {
  scrollback_.print(text, environment_.milliseconds);
  if (untaken_.size() > max_untaken_text_size) return;
  if (text.starts_with(quiet_prefix)) text.remove_prefix(quiet_prefix.size());
  for (const char letter : plain(coloured(text))) {
    if (letter == '\n' || (letter >= ' ' && letter <= '~')) untaken_ += letter;
  }
}

void DropDown::press(Key key, bool with_control) {
  switch (key) {
    case key::enter:
    case key::keypad_enter: return submit();
    case key::tab: return complete_line();
    case key::page_up: rows_back_ += rows_in_a_page; return;
    case key::page_down: rows_back_ -= std::min(rows_back_, rows_in_a_page); return;
    case key::wheel_up: rows_back_ += rows_in_a_notch; return;
    case key::wheel_down: rows_back_ -= std::min(rows_back_, rows_in_a_notch); return;
    default: break;
  }
  if (with_control && key == 'l') return scrollback_.clear();
  if (with_control && (key == key::home || key == key::end)) {
    rows_back_ = key == key::home ? max_scrollback_lines : 0;
    return;
  }
  line_.press(key, with_control);
}

void DropDown::submit() {
  const std::string typed = line_.submit();
  std::string_view command = trim(typed);
  if (command.starts_with('/') || command.starts_with('\\')) command.remove_prefix(1);
  // A password stays out of the terminal and of `condump`.
  const Words words(command);
  const auto is_secret = [&](std::size_t word) {
    const Cvar* const cvar = environment_.cvars.find(words[word]);
    return cvar != nullptr && (cvar->flags & Cvar::Secret) != 0;
  };
  print(fmt::format("]{}\n", is_secret(0) || is_secret(1) ? words[0] + " ..." : typed));
  rows_back_ = 0;
  environment_.commands.append(fmt::format("{}\n", command), Author::User);
}

void DropDown::complete_line() {
  const Completion completion = complete(line_.text(), environment_, module_commands_);
  if (!completion.choices.empty()) print(fmt::format("]{}\n", completion.line));
  for (const std::string& choice : completion.choices) {
    const Cvar* const cvar = environment_.cvars.find(choice);
    print(cvar != nullptr && (cvar->flags & Cvar::Secret) == 0 ? fmt::format("    {} = \"{}^7\"\n", choice, cvar->text)
                                                               : fmt::format("    {}\n", choice));
  }
  line_.replace(completion.line);
}

void DropDown::begin_chat(std::string command) {
  chat_command_ = std::move(command);
  chat_line_.replace("");
}

std::string DropDown::end_chat() {
  std::string said = chat_line_.submit();
  std::ranges::replace(said, '"', '\'');
  return said.empty() ? said : fmt::format("{} \"{}\"", chat_command_, said);
}

void DropDown::slide_towards(float share, int milliseconds) {
  const float speed = environment_.cvars.number("scr_conspeed");
  const float step = speed > 0 ? std::min(speed, 1000.0F) * static_cast<float>(milliseconds) / 1000 : 1;
  share_ = std::clamp(share, share_ - step, share_ + step);
}

void DropDown::draw(ScreenText& text, const scene::Viewport& viewport) {
  const float scale = text_scale(viewport);
  const auto width = static_cast<float>(viewport.width);
  const float bottom = std::round(share_ * static_cast<float>(viewport.height));
  const float left = letter_width * scale;
  const float pitch = letter_height * scale;
  const std::size_t columns = columns_in(viewport);
  text.draw_console_backdrop({0, 0, width, bottom});
  text.fill({0, bottom, width, 2 * scale}, {1, 0, 0, 1});

  float y = bottom - pitch * 1.5F;
  text.write(left, y, coloured("]"), scale);
  text.write_line_being_typed(2 * left, y, line_, columns - 1, scale, environment_.milliseconds);

  const auto room = static_cast<std::size_t>(bottom / pitch);
  std::vector<Lettering> rows = scrollback_.last_rows(columns, rows_back_ + room);
  rows_back_ = std::min(rows_back_, std::max<std::size_t>(rows.size(), 1) - 1);
  rows.resize(rows.size() - rows_back_);
  if (rows_back_ > 0) {
    Lettering& arrows = rows.emplace_back(columns, Letter{' ', 1});
    for (std::size_t column = 0; column < columns; column += 4) arrows[column].character = '^';
  }
  for (auto row = rows.rbegin(); row != rows.rend() && y > 0; ++row) text.write(left, y -= pitch, *row, scale);
}

void DropDown::draw_recent(ScreenText& text, const scene::Viewport& viewport, bool is_chatting) const {
  const float scale = text_scale(viewport);
  const float left = letter_width * scale;
  const std::size_t columns = columns_in(viewport);
  const int lasting = std::clamp(truncated(environment_.cvars.number("con_notifytime") * 1000), 0, 3'600'000);
  float y = 0;
  for (const Lettering& row : scrollback_.rows_since(environment_.milliseconds - lasting, columns, recent_rows)) {
    text.write(left, y, row, scale);
    y += letter_height * scale;
  }
  if (!is_chatting) return;
  const Lettering prompt = coloured(fmt::format("^2{}: ", Words(chat_command_).name()));
  text.write(left, y, prompt, scale);
  text.write_line_being_typed(left * static_cast<float>(prompt.size() + 1), y, chat_line_,
                              columns - std::min(prompt.size(), columns), scale, environment_.milliseconds);
}

}  // namespace mesquite::games::quake3
