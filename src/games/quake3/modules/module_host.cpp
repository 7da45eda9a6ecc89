#include "games/quake3/modules/module_host.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tracing.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/modules/common_calls.hpp"
#include "games/quake3/modules/loading.hpp"

namespace mesquite::games::quake3 {

ModuleHost::ModuleHost(Environment& environment, ModuleKind kind)
    : environment_(environment),
      kind_(kind),
      common_calls_(common_calls_of(kind)),
      module_(load_module(environment, kind)),
      files_(environment) {}

ModuleHost::~ModuleHost() = default;

Word ModuleHost::enter(int entry, std::initializer_list<std::int32_t> arguments) {
  if (has_failed_) return 0;
  try {
    return module_->call(*this, entry, arguments);
  } catch (...) {
    has_failed_ = true;
    throw;
  }
}

void ModuleHost::refuse(const Call& call) const {
  throw GameFault(
      fmt::format("{} made system call {}, which Quake III does not have. The mod may be for another engine",
                  name_of(kind_), call.number));
}

Word ModuleHost::answer(const Call& call) {
  if (environment_.machine.traces_calls) [[unlikely]]
    environment_.assets->warn()(std::string(trace_prefix) + describe_call(kind_, call));
  const auto number = static_cast<std::size_t>(call.number);
  const CommonCall common = number < common_calls_.size() ? common_calls_[number] : CommonCall::None;
  if (common == CommonCall::None) return answer_own(call);
  if (common == CommonCall::ListFiles && kind_ == ModuleKind::Menus && equal_ignoring_case(call.text(0), "$modlist"))
    return answer_own(call);
  if (common >= CommonCall::DeclareCvar && common <= CommonCall::CvarInfo)
    return answer_cvar_call(common, call, environment_.cvars);
  if (common >= CommonCall::OpenFile && common <= CommonCall::ListFiles)
    return answer_file_call(common, call, files_, environment_);
  return common >= CommonCall::Floor ? answer_arithmetic_call(common, call) : answer_common(common, call);
}

Word ModuleHost::answer_common(CommonCall common, const Call& call) {
  enum class When : std::uint8_t { Now, Next };
  switch (common) {
    case CommonCall::Print: environment_.print(call.text(0)); break;
    case CommonCall::Error: throw GameFault(printable(without_colours(trim(call.text(0)))));
    case CommonCall::Milliseconds: return environment_.milliseconds;
    case CommonCall::RealTime:
      return answer_real_time(call, environment_.calendar_start + environment_.milliseconds / 1000);
    // The modules put off loading players' models when little is left.
    case CommonCall::MemoryRemaining: return 1 << 28;
    case CommonCall::WordCount: return static_cast<Word>(words_.size());
    case CommonCall::OneWord: call.write_text(1, call.integer(2), words_[call.integer(0)]); break;
    case CommonCall::AllArguments: call.write_text(0, call.integer(1), words_.from(1)); break;
    case CommonCall::AppendCommand: environment_.commands.append(call.text(0), Author::Mod); break;
    case CommonCall::Execute:
      // The menus count their pings straight after sending them, and give up if there are none.
      if (kind_ == ModuleKind::Menus && call.text(1).starts_with("ping ")) {
        environment_.commands.run(call.text(1), Author::Mod);
        break;
      }
      // A command that ran at once could unload the module that is waiting for it, so it runs next instead.
      if (const int when = call.integer(0);
          when == static_cast<int>(When::Now) || when == static_cast<int>(When::Next)) {
        environment_.commands.insert(call.text(1), Author::Mod);
      } else {
        environment_.commands.append(call.text(1), Author::Mod);
      }
      break;
    default: refuse(call);
  }
  return 0;
}

}  // namespace mesquite::games::quake3
