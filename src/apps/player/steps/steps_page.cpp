#include "apps/player/steps/steps_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"

namespace mesquite::player {
namespace {

// A record's memory grows with its pixels, so on a larger page each of them is shown as several.
constexpr int most_picture_pixels = 1'500'000;
constexpr int legend_lines = 3;

void draw_box(render::steps::Canvas& canvas, render::steps::Rect inside, int pen, render::steps::Rgb colour) {
  const auto [columns, rows] = inside;
  const render::steps::Interval across{columns.first - pen, columns.end + pen};
  canvas.fill({across, {rows.first - pen, rows.first}}, colour);
  canvas.fill({across, {rows.end, rows.end + pen}}, colour);
  canvas.fill({{across.first, columns.first}, rows}, colour);
  canvas.fill({{columns.end, across.end}, rows}, colour);
}

}  // namespace

StepsPage::StepsPage(const scene::Viewport& page, bool is_classic)
    : canvas_(page), dot_(std::max(1, std::min(page.width / 600, page.height / 340))), margin_(4 * dot_) {
  int width = std::max(page.width * 5 / 8, 1);
  int height = std::max(page.height * 5 / 8, 1);
  text_ = {margin_, margin_ + width};
  plan_ = {{text_.end + margin_, page.width - margin_},
           {margin_, page.height - 2 * margin_ - legend_lines * line_height()}};
  if (is_classic) {
    width = std::max(std::min(width, height * 4 / 3), 1);
    height = std::max(width * 3 / 4, 1);
  }
  int zoom = 1;
  while ((width / zoom) * (height / zoom) > most_picture_pixels) ++zoom;
  picture_viewport_ = is_classic ? scene::classic_viewport : scene::Viewport{width / zoom, height / zoom};
  const int left = text_.first + (text_.size() - width) / 2;
  picture_ = {{left, left + width / zoom * zoom}, {margin_, margin_ + height / zoom * zoom}};
}

int StepsPage::line_height() const { return Panel::line_height * dot_; }
int StepsPage::column_width() const { return Panel::column_width * dot_; }

void StepsPage::draw(const render::steps::Making& making, std::size_t step, std::string_view keys) {
  const render::steps::Stage& stage = making.stages[making.stage_of(step)];
  canvas_.fill(canvas_.bounds(), render::steps::rgb_of(ink::night));
  draw_picture(making, step);
  draw_plan(making, step);
  draw_legend(making.legend_of(stage));
  int y = picture_.rows.end + 2 * margin_;
  draw_stages(making, step, y);

  const int foot = canvas_.viewport().height - margin_;
  const int bottom = foot - (keys.empty() ? 0 : line_height());
  y = write_paragraph(
      y + line_height() + 2 * margin_, bottom,
      fmt::format("{}/{}  {}", step - stage.first + 1, stage.end - stage.first, making.steps[step].caption), ink::sand);
  write_paragraph(y + margin_, bottom, stage.lesson, ink::dust);
  write_paragraph(bottom, foot, keys, ink::blossom);
}

// What has not been drawn yet is chequered.
void StepsPage::draw_picture(const render::steps::Making& making, std::size_t step) {
  const int side = 2 * margin_;
  for (int y = picture_.rows.first, row = 0; y < picture_.rows.end; y += side, ++row) {
    for (int x = picture_.columns.first, square = row; x < picture_.columns.end; x += side, ++square) {
      canvas_.fill(picture_ & render::steps::Rect{{x, x + side}, {y, y + side}},
                   square % 2 == 0 ? 0xFF1C'1A20 : 0xFF24'2228);
    }
  }
  canvas_.paste(making.picture_at(step), picture_);

  const render::steps::Rect changed = making.steps[step].changed;
  if (changed.empty() || step + 1 == making.steps.size()) return;
  const auto placed = [](render::steps::Interval part, int whole, render::steps::Interval room) {
    return render::steps::Interval{room.first + part.first * room.size() / whole,
                                   room.first + (part.end * room.size() + whole - 1) / whole};
  };
  draw_box(canvas_,
           {placed(changed.columns, making.viewport.width, picture_.columns),
            placed(changed.rows, making.viewport.height, picture_.rows)},
           (dot_ + 1) / 2, render::steps::inks::current.colour);
}

void StepsPage::draw_plan(const render::steps::Making& making, std::size_t step) {
  if (plan_.empty()) return;
  render::steps::Canvas plan({plan_.columns.size(), plan_.rows.size()}, render::steps::rgb_of({}));
  making.draw_plan(step, (dot_ + 1) / 2, plan);
  canvas_.paste(plan, plan_);
}

void StepsPage::draw_legend(std::span<const render::steps::Ink> legend) {
  int x = plan_.columns.first;
  int y = plan_.rows.end + margin_;
  for (const auto& [colour, meaning] : legend) {
    const int width = line_height() + Panel::width_of(meaning, dot_);
    if (x + width > plan_.columns.end) {
      x = plan_.columns.first;
      y += line_height();
    }
    canvas_.fill({{x, x + 7 * dot_}, {y, y + 7 * dot_}}, colour);
    write(x + line_height(), y, meaning, ink::dust);
    x += width + 2 * column_width();
  }
}

// Each has its name over a bar, which fills as its steps go by.
void StepsPage::draw_stages(const render::steps::Making& making, std::size_t step, int top) {
  const int width = (text_.size() + margin_) / static_cast<int>(making.stages.size());
  const int room = std::max(width - margin_, 0);
  const render::steps::Interval bar{top + line_height(), top + line_height() + 2 * dot_};
  for (int x = margin_; const render::steps::Stage& stage : making.stages) {
    const bool is_current = step >= stage.first && step < stage.end;
    const std::size_t done = std::clamp(step + 1, stage.first, stage.end) - stage.first;
    write(x, top, stage.name.substr(0, room / column_width()), is_current ? ink::blossom : ink::dust);
    canvas_.fill({{x, x + room}, bar}, render::steps::rgb_of(ink::bark));
    canvas_.fill({{x, x + static_cast<int>(room * done / (stage.end - stage.first))}, bar},
                 render::steps::rgb_of(ink::blossom));
    x += width;
  }
}

void StepsPage::write(int x, int y, std::string_view text, formats::Colour colour) {
  for_each_stroke(text, [&](int left, int row, int length) {
    canvas_.fill({{x + left * dot_, x + (left + length) * dot_}, {y + row * dot_, y + (row + 1) * dot_}},
                 render::steps::rgb_of(colour));
  });
}

int StepsPage::write_paragraph(int y, int bottom, std::string_view text, formats::Colour colour) {
  for (const std::string& line : wrap(text, text_.size() / column_width())) {
    if (y + line_height() <= bottom) write(margin_, y, line, colour);
    y += line_height();
  }
  return y;
}

}  // namespace mesquite::player
