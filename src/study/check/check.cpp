#include "study/check/check.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/worker_pool.hpp"
#include "catalog/plan.hpp"
#include "game/naming.hpp"
#include "games/sector/sector_content.hpp"
#include "games/wolf/content.hpp"
#include "study/check/tasks.hpp"
#include "study/code/byte_code.hpp"

namespace mesquite::study {
namespace {

// Programs that are named with no game need none.
std::optional<Checked> check_programs_alone(const catalog::Request& request) {
  if (!request.game.empty() || request.files.empty()) return std::nullopt;
  std::vector<std::pair<CodeKind, File>> programs;
  for (const std::filesystem::path& path : request.files) {
    if (std::error_code error; !is_regular_file(path, error)) return std::nullopt;
    const std::optional<CodeKind> kind = kind_of_code(map_file(path).bytes);
    if (!kind) return std::nullopt;
    programs.emplace_back(*kind, read_file(path));
  }
  Checked checked;
  for (const auto& [kind, file] : programs) {
    checked.subject += (checked.subject.empty() ? "" : " and ") + file.name;
    std::ranges::move(check_code(kind, file), std::back_inserter(checked.findings));
  }
  return checked;
}

std::vector<Task> tasks_for(const game::Content& content, const CheckOptions& options, const Diagnostics& note) {
  if (const auto* tiles = dynamic_cast<const games::wolf::Content*>(&content)) return tile_tasks(*tiles, options);
  if (const auto* sectors = dynamic_cast<const games::sector::SectorContent*>(&content))
    return sector_tasks(*sectors, options);
  return brush_tasks(content, options, note);
}

bool is_about_a_patch(const Finding& finding, const catalog::Plan& plan) {
  return finding.entry.starts_with("DEHACKED") || std::ranges::any_of(plan.parts, [&](const catalog::Part& part) {
           return part.role == catalog::Role::Patch && part.file.name == finding.file;
         });
}

// The rules ask for most sounds on every map.
void merge_missing_sounds(std::vector<Finding>& findings) {
  std::map<std::string, std::size_t> maps_lacking;
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.kind == kinds::missing_sound && ++maps_lacking[finding.message] > 1;
  });
  for (Finding& finding : findings) {
    if (const std::size_t count = finding.kind == kinds::missing_sound ? maps_lacking[finding.message] : 0; count > 1)
      finding.message += fmt::format(" (on {} maps)", count);
  }
}

}  // namespace

void Exits::add(std::string entry, std::string_view map, bool exists) {
  has_good_one_ |= exists;
  if (!exists) dead_ends_.add(std::move(entry), fmt::format("it leads to {}, and there is no such map", map));
}

void Exits::tell(Report& report) const {
  dead_ends_.tell(report, has_good_one_ ? Severity::Warning : report.severity_of_flaw(), kinds::missing_map);
}

Checked check(const catalog::Request& request, const CheckOptions& options, const Diagnostics& note) {
  if (std::optional<Checked> checked = check_programs_alone(request)) return std::move(*checked);
  const catalog::Plan plan = make_plan(request, note);
  for (const File& demo : plan.demos) note(demo.name + ": it is a demo, which `mesquite demo verify` checks");
  game::Identity named{.name = plan.game.name, .files = {plan.game.file}};
  for (const catalog::Part& part : plan.parts) named.files.push_back(part.file);
  std::vector<std::string> files;
  files.reserve(named.files.size());
  for (const File& file : named.files) files.push_back(file.name);

  Overhearing overhearing;
  std::shared_ptr<const game::Content> content;
  Report loading(files.back(), "", files, overhearing);
  loading.attempt(kinds::unreadable,
                  [&] { content = plan.game.engine->load(plan.game, plan.parts, overhearing.diagnostics()); });
  Checked checked{.subject = game::name_with_mods(named), .findings = std::move(loading).finish()};
  for (Finding& finding : checked.findings) {
    if (is_about_a_patch(finding, plan)) finding.kind = kinds::bad_dehacked;
  }
  if (!content) return checked;

  const std::vector<Task> tasks = tasks_for(*content, options, note);
  std::vector<std::vector<Finding>> results(tasks.size());
  WorkerPool pool(options.threads);
  for (const bool is_turn_of_maps : {false, true}) {
    pool.run(tasks.size(), [&](std::size_t number, std::size_t /*worker*/) {
      if (tasks[number].map.empty() == is_turn_of_maps) return;
      Report report(tasks[number].file, tasks[number].map, files, overhearing);
      report.attempt(kinds::unreadable, [&] { tasks[number].run(report); });
      results[number] = std::move(report).finish();
    });
  }
  for (std::vector<Finding>& findings : results) std::ranges::move(findings, std::back_inserter(checked.findings));
  merge_missing_sounds(checked.findings);
  checked.maps = std::ranges::count_if(tasks, [](const Task& task) { return !task.map.empty(); });
  return checked;
}

}  // namespace mesquite::study
