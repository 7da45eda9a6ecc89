#include "games/sector/map/line_bounds.hpp"

namespace mesquite::games::sector {

LineBounds::LineBounds(const formats::doom::Map& map) {
  for (Edges* edges : {&tops_, &bottoms_, &lefts_, &rights_}) edges->resize(map.blockmap.lines.size() + lanes);
  for (std::size_t i = 0; i < map.blockmap.lines.size(); ++i) {
    const formats::doom::Line& line = map.lines[map.blockmap.lines[i]];
    const Box box = bounds_of({map.vertices[line.from], map.vertices[line.to] - map.vertices[line.from]});
    tops_[i] = whole(box.top);
    bottoms_[i] = whole(box.bottom);
    lefts_[i] = whole(box.left);
    rights_[i] = whole(box.right);
  }
}

}  // namespace mesquite::games::sector
