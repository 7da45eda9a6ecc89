#include "games/quake3/collision/box_tree.hpp"

#include <algorithm>
#include <limits>

namespace mesquite::games::quake3::collision {

struct BoxTree::Item {
  Box bounds;
  std::uint32_t solid;
  std::int32_t contents;
};

namespace {

constexpr int bin_count = 12;
constexpr float largest = std::numeric_limits<float>::max();

struct Heap {
  Box bounds{all_axes(largest), all_axes(-largest)};
  std::size_t count = 0;

  void add(const Box& box, std::size_t added = 1) {
    bounds = {lowest(bounds.low, box.low), highest(bounds.high, box.high)};
    count += added;
  }

  // In proportion to the chance that a player's move touches it, and to the work if it does.
  float cost() const {
    if (count == 0) return 0;
    const Vec3 size = highest(bounds.size(), {}) + all_axes(48);
    return (size.x * size.y + size.y * size.z + size.z * size.x) * static_cast<float>(count);
  }
};

template <class Item>
Heap heap_of(std::span<Item> items) {
  Heap heap;
  for (const Item& item : items) heap.add(item.bounds);
  return heap;
}

// Equal slices of the items' centres along one axis.
struct Slicing {
  int axis = 0;
  float low = 0;
  float scale = 0;

  int bin_of(const Box& box) const {
    return std::clamp(truncated((box.centre()[axis] - low) * scale), 0, bin_count - 1);
  }
};

// Reorders the items into the two parts that cost least, and returns the size of the first.
template <class Item>
std::size_t divide(std::span<Item> items) {
  Heap centres;
  for (const Item& item : items) centres.add({item.bounds.centre(), item.bounds.centre()});
  float least_cost = largest;
  Slicing best;
  int best_cut = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const Slicing slicing{axis, centres.bounds.low[axis], bin_count / (centres.bounds.size()[axis] + 1)};
    std::array<Heap, bin_count> bins;
    for (const Item& item : items) bins[slicing.bin_of(item.bounds)].add(item.bounds);
    std::array<Heap, bin_count> onwards = bins;
    for (int bin = bin_count - 2; bin > 0; --bin) onwards[bin].add(onwards[bin + 1].bounds, onwards[bin + 1].count);
    Heap before;
    for (int cut = 1; cut < bin_count; ++cut) {
      before.add(bins[cut - 1].bounds, bins[cut - 1].count);
      const float cost = before.cost() + onwards[cut].cost();
      if (before.count == 0 || onwards[cut].count == 0 || cost >= least_cost) continue;
      least_cost = cost;
      best = slicing;
      best_cut = cut;
    }
  }
  if (best_cut == 0) return items.size() / 2;
  const auto rest =
      std::ranges::partition(items, [&](const Item& item) { return best.bin_of(item.bounds) < best_cut; });
  return items.size() - rest.size();
}

}  // namespace

BoxTree::BoxTree(const Solids& solids, std::span<const std::uint32_t> members) {
  std::vector<Item> items;
  items.reserve(members.size());
  for (const std::uint32_t solid : members) items.push_back({solids[solid].bounds, solid, solids[solid].contents});
  if (!items.empty()) add_node(items, 1);
}

std::int32_t BoxTree::add_node(std::span<Item> items, int depth) {
  // Plain halving from here on reaches every solid within the greatest depth.
  const bool must_halve =
      items.size() <= width || depth > max_depth - static_cast<int>(std::bit_width(max_model_solids));
  std::array<std::span<Item>, width> parts{items};
  std::array<Heap, width> heaps{heap_of(items)};
  const auto urgency = [](const Heap& heap) { return heap.count > 1 ? heap.cost() : -1; };
  for (std::size_t count = 1; count < std::min<std::size_t>(width, items.size()); ++count) {
    const auto worst = std::ranges::max_element(heaps, {}, urgency) - heaps.begin();
    const std::size_t cut = must_halve ? parts[worst].size() / 2 : divide(parts[worst]);
    parts[count] = parts[worst].subspan(cut);
    parts[worst] = parts[worst].first(cut);
    heaps[count] = heap_of(parts[count]);
    heaps[worst] = heap_of(parts[worst]);
  }

  const auto number = static_cast<std::int32_t>(nodes_.size());
  nodes_.emplace_back();
  Node node;
  for (int place = 0; place < width && !parts[place].empty(); ++place) {
    Group& group = node.groups[place / lane_count];
    const int lane = place % lane_count;
    for (const Item& item : parts[place]) group.contents[lane] |= item.contents;
    for (int axis = 0; axis < 3; ++axis) {
      group.faces[axis][0][lane] = heaps[place].bounds.low[axis];
      group.faces[axis][1][lane] = heaps[place].bounds.high[axis];
    }
    node.children[place] = parts[place].size() == 1 ? ~static_cast<std::int32_t>(parts[place].front().solid)
                                                    : add_node(parts[place], depth + 1);
  }
  nodes_[number] = node;
  return number;
}

}  // namespace mesquite::games::quake3::collision
