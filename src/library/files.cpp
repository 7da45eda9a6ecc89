#include <mesquite/files.hpp>

#include "catalog/catalog.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "host/verdict.hpp"
#include "library/boundary.hpp"

namespace mesquite::inline v1 {
namespace {

void judge(const game::Content& content, const File& file, const Diagnostics& warn, Verdict& verdict) {
  const game::Demo demo = content.read_demo(file);
  for (const std::string& note : host::compare_with_recording(content.identity(), demo)) warn(file.name + ": " + note);
  const host::Verdict judged = host::judge_demo(content, demo, file.name);
  verdict.tics = static_cast<std::int64_t>(judged.steps);
  verdict.origin = judged.progress.origin;
  verdict.health = judged.progress.health;
  for (const game::LevelResult& level : judged.progress.levels) {
    verdict.levels.push_back({level.map, level.finished, level.tics, level.kills, level.total_kills, level.items,
                              level.total_items, level.secrets, level.total_secrets});
  }
}

}  // namespace

std::vector<DemoFile> find_demos(const std::filesystem::path& path, const Warn& warn) {
  return library::with_public_errors([&] {
    std::vector<DemoFile> demos;
    for (const File& file : catalog::gather_demos(path, library::diagnostics_for(warn)))
      demos.push_back({file.name, {file.bytes.begin(), file.bytes.end()}});
    return demos;
  });
}

std::vector<Verdict> verify(std::span<const DemoFile> demos, const std::string& game,
                            const std::vector<std::filesystem::path>& mods, const Warn& warn) {
  const Diagnostics diagnostics = library::diagnostics_for(warn);
  catalog::Request all{.game = game, .files = mods};
  std::vector<Verdict> verdicts;
  for (const DemoFile& demo : demos) {
    all.demos.push_back({.name = demo.name, .bytes = demo.bytes});
    verdicts.push_back({.demo = demo.name});
  }
  if (demos.empty()) return verdicts;

  for (const auto& members : library::with_public_errors([&] { return catalog::group_demos(all); })) {
    catalog::Request request{.game = game, .files = mods};
    for (const std::size_t member : members) request.demos.push_back(all.demos[member]);
    std::shared_ptr<const game::Content> content;
    for (const std::size_t member : members) {
      try {
        if (!content) content = catalog::open(request, diagnostics).content;
        judge(*content, all.demos[member], diagnostics, verdicts[member]);
      } catch (const DataError& error) {
        verdicts[member].error = error.what();
      }
    }
  }
  return verdicts;
}

std::vector<std::uint8_t> build_nodes(std::span<const std::uint8_t> wad, const Warn& warn) {
  return library::with_public_errors([&] {
    return formats::doom::rebuild_nodes(vfs::Wad({.name = "The WAD", .bytes = wad}), library::diagnostics_for(warn),
                                        {.threads = 1})
        .bytes;
  });
}

}  // namespace mesquite::inline v1
