// Sets one page of an article: words flow round its pictures, within a frame.
#pragma once

#include <string_view>

#include "games/wolf/view/canvas.hpp"

namespace mesquite::games::wolf::view {

// Covers the target. `page` counts from 0.
void draw_article_page(Canvas& canvas, std::string_view article, int page);

}  // namespace mesquite::games::wolf::view
