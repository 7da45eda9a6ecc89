// Every row of pages is made from the sources, or from pages that are in the file already. So a build can be taken up
// at any page, and gives the same file.
#include "terrain/build/builder.hpp"

#include <optional>

#include "base/worker_pool.hpp"
#include "terrain/build/draft.hpp"
#include "terrain/build/painter.hpp"
#include "terrain/build/sources.hpp"
#include "terrain/page_codec.hpp"

namespace mesquite::terrain {
namespace {

// A little above what aerial pictures and mountains take.
std::uint64_t expected_size(const Header& header, int quality) {
  const double bytes_per_texel = quality > 95 ? 1 : quality > 90 ? 0.6 : 0.4;
  const auto texels = [](const Pyramid& pyramid) {
    return static_cast<double>(pyramid.pages_before(pyramid.levels()) * page_area);
  };
  return static_cast<std::uint64_t>(texels(header.colours) * bytes_per_texel + texels(header.heights) * 1.2);
}

class Builder {
 public:
  Builder(const Recipe& recipe, const std::filesystem::path& output, const BuildOptions& options)
      : recipe_(recipe),
        options_(options),
        sources_(recipe, options.warn),
        draft_(output, sources_.header(), expected_size(sources_.header(), recipe.quality)),
        pool_(options.threads) {}

  Built run() {
    const std::uint64_t resumed = draft_.pages_done();
    for (const Layer layer : layers) {
      for (int level = 0; level < header()[layer].levels(); ++level) {
        for (int row = 0; row < header()[layer].pages_at(level).y; ++row) finish_row(layer, level, row);
      }
    }
    draft_.finish();
    return {header(), resumed};
  }

 private:
  const Header& header() const { return draft_.header(); }

  void finish_row(Layer layer, int level, int row) {
    const int across = header()[layer].pages_at(level).x;
    const std::uint64_t done = draft_.pages_done() - header().number_of({layer, level, {0, row}});
    if (done >= static_cast<std::uint64_t>(across)) return;
    if (level == 0) sources_.move_to_row(layer, row);
    if (level == 0 && layer == Layer::Colours) {
      if (!painter_) painter_.emplace(draft_, recipe_, pool_);
      painter_->move_to_row(row);
    }

    std::vector<Bytes> packed(across - done);
    pool_.run(packed.size(), [&](std::size_t number, std::size_t /*worker*/) {
      const PageId id{layer, level, {static_cast<int>(done + number), row}};
      Page page = level == 0 ? finest_page(id) : shrunken_page(id);
      const Cell size = header()[layer].size_at(level);
      pad(page, {size.x - id.cell.x * page_side, size.y - id.cell.y * page_side});
      packed[number] =
          layer == Layer::Heights ? encode_heights(page, header().height_step) : encode_colours(page, recipe_.quality);
    });
    draft_.append(packed);
    if (options_.progress) options_.progress(draft_.pages_done(), header().page_count());
  }

  Page finest_page(PageId id) {
    Page page = sources_.take_page(id.layer, id.cell);
    if (id.layer == Layer::Colours) painter_->paint(id.cell, page);
    return page;
  }

  Page shrunken_page(PageId id) const {
    const Cell finer_pages = header()[id.layer].pages_at(id.level - 1);
    Page page(page_area);
    for (const Cell quarter : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
      const Cell finer{2 * id.cell.x + quarter.x, 2 * id.cell.y + quarter.y};
      if (finer.x < finer_pages.x && finer.y < finer_pages.y)
        shrink_into_quarter(draft_.read({id.layer, id.level - 1, finer}), id.layer, quarter, page);
    }
    return page;
  }

  const Recipe& recipe_;
  const BuildOptions& options_;
  Sources sources_;
  Draft draft_;
  WorkerPool pool_;
  std::optional<Painter> painter_;
};

}  // namespace

Built build(const Recipe& recipe, const std::filesystem::path& output, const BuildOptions& options) {
  for (const std::filesystem::path& source : {recipe.image, recipe.heights}) {
    if (std::error_code error; std::filesystem::equivalent(source, output, error))
      throw DataError(output.native(), "it is one of the sources", "Give the terrain another name.");
  }
  return Builder(recipe, output, options).run();
}

}  // namespace mesquite::terrain
