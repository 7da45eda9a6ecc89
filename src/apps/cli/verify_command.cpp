// `demo verify`: many demos at once, where a bad one costs only its own verdict.
#include <algorithm>
#include <thread>

#include "apps/cli/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/verify_report.hpp"
#include "base/worker_pool.hpp"

namespace mesquite::cli {
namespace {

struct Entry {
  File file;  // Only its name, if either of the next two is set.
  std::optional<std::string> builtin;
  std::string error;
  std::shared_ptr<const game::Content> content;
};

std::vector<Entry> gather(const Arguments& arguments) {
  std::vector<Entry> entries;
  for (const std::string& word : arguments.demos) {
    const Diagnostics add_error = [&](const std::string& error) {
      entries.push_back({.file = {.name = word}, .error = error});
    };
    try {
      if (std::optional<std::string> builtin = resolve_builtin_demo(word)) {
        entries.push_back({.file = {.name = word}, .builtin = std::move(builtin)});
      } else {
        for (File& file : catalog::gather_demos(word, add_error)) entries.push_back({std::move(file)});
      }
    } catch (const DataError& error) {
      add_error(error.what());
    }
  }
  return entries;
}

void open_content(std::vector<Entry>& entries, catalog::Request request, Console& console) {
  if (std::ranges::all_of(entries, [](const Entry& entry) { return !entry.error.empty(); })) return;
  for (const Entry& entry : entries) {
    if (entry.error.empty() && !entry.builtin) request.demos.push_back(entry.file);
  }
  const catalog::Opened opened = catalog::open(request, console.warnings());
  for (Entry& entry : entries) entry.content = opened.content;
}

std::vector<Entry> load(const Arguments& arguments, Console& console) {
  if (arguments.demos.empty() && arguments.files.empty()) refuse_no_demo();
  const catalog::Request request = make_request(arguments, console);
  std::vector<Entry> entries = gather(arguments);
  if (!entries.empty()) {
    open_content(entries, request, console);
    return entries;
  }
  // In "-file castle.wad run.lmp", the demo arrives among the mods.
  const catalog::Opened opened = catalog::open(request, console.warnings());
  for (const File& file : opened.demos) entries.push_back({.file = file, .content = opened.content});
  if (entries.empty()) refuse_no_demo();
  return entries;
}

DemoOutcome verify(const Entry& entry, const Arguments& arguments, const host::ReferenceTrace* reference) {
  if (!entry.error.empty()) return {.error = entry.error};
  const game::Content& content = *entry.content;
  DemoOutcome outcome{.game_id = content.identity().id};
  try {
    const game::Demo demo =
        read_demo(content, entry.builtin ? content.builtin_demo(*entry.builtin) : entry.file, arguments);
    outcome.notes = host::compare_with_recording(content.identity(), demo);
    outcome.verdict = host::judge_demo(content, demo, entry.file.name, reference);
  } catch (const DataError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

}  // namespace

Status verify_demos(const Arguments& arguments, Console& console) {
  mention_unused_options(arguments, console);
  std::optional<host::ReferenceTrace> reference;
  if (!arguments.verify.against.empty()) reference.emplace(read_file(arguments.verify.against, host::max_trace_size));
  const std::vector<Entry> entries = load(arguments, console);

  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(entry.file.name);
  VerifyReport report(std::move(names), arguments, console);

  const std::size_t threads = arguments.threads != 0 ? arguments.threads : std::thread::hardware_concurrency();
  WorkerPool(std::min(threads, entries.size())).run(entries.size(), [&](std::size_t number, std::size_t /*worker*/) {
    report.add(number, verify(entries[number], arguments, reference ? &*reference : nullptr));
  });
  return report.finish();
}

}  // namespace mesquite::cli
