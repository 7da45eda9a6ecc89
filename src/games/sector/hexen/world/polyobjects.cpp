#include "games/sector/hexen/world/polyobjects.hpp"

#include <algorithm>

#include "games/sector/hexen/world/slots.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using Face = PolyobjectShape::Face;

constexpr int crushing_damage = 3;

void list_lines(HexenLevel& level, CellId cell) {
  std::vector<VisitingLine>& visitors = level.visiting_lines[cell];
  visitors.clear();
  for (const PolyobjectId id : level.world.polyobjects_in_cell[cell]) {
    if (!id) continue;
    const std::vector<LineId>& lines = level.blueprint->polyobjects[id].lines;
    for (std::size_t i = 0; i < lines.size(); ++i)
      visitors.push_back({lines[i], level.world.polyobjects[id].bounds[i]});
  }
}

// One polyobject, which is out of its cells for as long as this lives.
class Lifted {
 public:
  Lifted(HexenLevel& level, PolyobjectId id)
      : level_(level),
        vertices_(level.world.vertices),
        shape_(level.blueprint->polyobjects[id]),
        polyobject_(level.world.polyobjects[id]),
        id_(id) {
    change_cells([id](std::vector<PolyobjectId>& slots) { free_slot(slots, id); });
  }

  void put_down() {
    Box box = box_around(vertices_[shape_.corners.front()], {});
    for (const auto corner : shape_.corners) {
      const auto [x, y] = vertices_[corner];
      box = {std::max(box.top, y), std::min(box.bottom, y), std::min(box.left, x), std::max(box.right, x)};
    }
    polyobject_.cells = level_.grid.cells_near(box);
    change_cells([this](std::vector<PolyobjectId>& slots) { take_slot(slots, id_); });
  }

  void shift(Point offset) {
    for (const auto corner : shape_.corners) vertices_[corner] += offset;
    for (Box& box : polyobject_.bounds)
      box = {box.top + offset.y, box.bottom + offset.y, box.left + offset.x, box.right + offset.x};
    move_starts_of_lines();
  }

  bool slide(Point offset) {
    shift(offset);
    bool is_blocked = false;
    for (const Face& face : shape_.faces) is_blocked |= pushes_something(face);
    if (is_blocked) shift(Point{} - offset);
    if (!is_blocked) polyobject_.origin += offset;
    return !is_blocked;
  }

  // Each line is tested from its new start, but with its old direction and box. Demos depend on that.
  bool turn(Angle by) {
    std::vector<Point> before;
    before.reserve(shape_.corners.size());
    for (const auto corner : shape_.corners) before.push_back(vertices_[corner]);
    const Fixed cos = cosine(polyobject_.angle + by);
    const Fixed sin = sine(polyobject_.angle + by);
    for (const Face& face : shape_.faces) {
      const auto [x, y] = face.offset;
      vertices_[face.seg.from] = polyobject_.origin + Point{x * cos - y * sin, x * sin + y * cos};
    }
    move_starts_of_lines();

    bool is_blocked = false;
    for (const Face& face : shape_.faces) {
      is_blocked |= pushes_something(face);
      measure_line(face);
    }
    if (!is_blocked) {
      polyobject_.angle += by;
      return true;
    }
    for (std::size_t i = 0; i < before.size(); ++i) vertices_[shape_.corners[i]] = before[i];
    for (const Face& face : shape_.faces) measure_line(face);
    return false;
  }

 private:
  void change_cells(auto change) {
    all_cells_in(level_.grid, polyobject_.cells, [&](CellId cell) {
      change(level_.world.polyobjects_in_cell[cell]);
      list_lines(level_, cell);
      return true;
    });
  }

  void move_starts_of_lines() {
    for (const LineId line : shape_.lines)
      level_.change_wall(line).segment.start = vertices_[level_.layout->map.lines[line].from];
  }

  // A line that the node builder has cut gets the box of its first piece only.
  void measure_line(const Face& face) {
    if (!face.is_first_of_line) return;
    const auto between = [this](auto ends) {
      return Segment{vertices_[ends.from], vertices_[ends.to] - vertices_[ends.from]};
    };
    polyobject_.bounds[face.line] = bounds_of(between(face.seg));
    level_.change_wall(face.seg.line).segment = between(level_.layout->map.lines[face.seg.line]);
  }

  bool pushes_something(const Face& face) {
    const Box bounds = polyobject_.bounds[face.line];
    const CellRange near = level_.grid.cells_near(bounds, assumed_radius);
    bool pushes = false;
    for (int row = near.bottom; row <= near.top; ++row) {
      all_actors_in(level_, CellRange{near.left, near.right, row, row}, [&](Actor& actor) {
        if (!actor.has(ActorFlag::Solid) && !actor.player) return true;
        const Box box = box_around(actor.position, actor.radius);
        if (!overlap(box, bounds) || !cuts(level_.wall(face.seg.line).segment, box)) return true;
        if (actor.has(ActorFlag::Shootable) || actor.player) push(actor, face);
        pushes = true;
        return true;
      });
    }
    return pushes;
  }

  void push(Actor& actor, const Face& face) {
    const TaskId mover = polyobject_.mover;
    const auto* task = mover ? std::get_if<PolyobjectTask>(&level_.world.tasks[mover]) : nullptr;
    const Fixed force{task == nullptr ? 0 : task->speed >> (task->turns && !task->is_door ? 8 : 3)};
    const Point thrust = polar(std::clamp(force, 1_fx, 4_fx), face.seg.angle + polyobject_.angle - 90_deg);
    rouse(level_, actor);
    actor.velocity += thrust;
    if (shape_.crushes && !check_position(level_, actor, actor.position + thrust))
      level_.rules->damage(level_, actor, {}, crushing_damage);
  }

  HexenLevel& level_;
  IdVector<formats::doom::VertexId, Point>& vertices_;
  const PolyobjectShape& shape_;
  Polyobject& polyobject_;
  PolyobjectId id_;
};

}  // namespace

void place_polyobjects(HexenLevel& level) {
  if (level.blueprint->polyobjects.empty()) return;
  level.world.vertices = level.layout->map.vertices;
  level.world.polyobjects_in_cell.resize(level.first_in_cell.size());
  level.visiting_lines.resize(level.first_in_cell.size());
  for (const PolyobjectShape& shape : level.blueprint->polyobjects) {
    Polyobject polyobject{.origin = shape.spot};
    for (const LineId line : shape.lines) polyobject.bounds.push_back(bounds_of(level.layout->walls[line].segment));
    Lifted lifted(level, level.world.polyobjects.add(std::move(polyobject)));
    lifted.shift(shape.spot - shape.anchor);
    lifted.put_down();
  }
}

bool slide_polyobject(HexenLevel& level, PolyobjectId id, Point offset) {
  Lifted lifted(level, id);
  const bool moved = lifted.slide(offset);
  lifted.put_down();
  return moved;
}

bool turn_polyobject(HexenLevel& level, PolyobjectId id, Angle turn) {
  Lifted lifted(level, id);
  const bool moved = lifted.turn(turn);
  lifted.put_down();
  return moved;
}

void list_polyobject_lines(HexenLevel& level) {
  level.visiting_lines.resize(level.world.polyobjects_in_cell.size());
  for (std::size_t cell = 0; cell < level.visiting_lines.size(); ++cell) list_lines(level, CellId(cell));
}

}  // namespace mesquite::games::sector::hexen
