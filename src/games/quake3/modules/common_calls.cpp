#include "games/quake3/modules/common_calls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <ctime>
#include <numbers>

#include <fmt/core.h>

#include "base/degrees.hpp"

namespace mesquite::games::quake3 {
namespace {

using vm::qvm::word_of;

// A module's own copy of a variable.
struct CvarCopy {
  std::int32_t handle = 0;
  std::int32_t changes = 0;
  float number = 0;
  std::int32_t integer = 0;
  std::array<char, 256> text{};
};

void refresh_copy(const Call& call, const Cvar& cvar) {
  CvarCopy copy{.handle = cvar.handle, .changes = cvar.changes};
  if ((cvar.flags & Cvar::Secret) == 0) {
    copy.number = cvar.number;
    copy.integer = cvar.integer;
    cvar.text.copy(copy.text.data(), copy.text.size() - 1);
  }
  call.write(0, copy);
}

void update_copy(const Call& call, const Cvars& cvars) {
  const auto [handle, changes] = call.read<std::array<std::uint32_t, 2>>(0);
  if (handle >= cvars.all().size()) throw GameFault("a module asked for a variable that it had not declared");
  if (const Cvar& cvar = cvars.all()[handle]; static_cast<std::uint32_t>(cvar.changes) != changes)
    refresh_copy(call, cvar);
}

bool is_guarded(const Cvar* cvar) { return cvar != nullptr && (cvar->flags & (Cvar::Protected | Cvar::Secret)) != 0; }

const Cvar& declare(Cvars& cvars, std::string_view name, std::string_view text, std::uint32_t flags) {
  if (const Cvar* const cvar = cvars.find(name); is_guarded(cvar)) return *cvar;
  flags &= ~(Cvar::Undeclared | Cvar::Protected | Cvar::Secret);
  // Such a variable would lose its stored value. Quake III's own menus keep their progress in some.
  if ((flags & Cvar::Archived) != 0) flags &= ~Cvar::ReadOnly;
  return cvars.declare(name, text, flags);
}

void change(Cvars& cvars, std::string_view name, std::string_view text) {
  if (!is_guarded(cvars.find(name))) cvars.set(name, text);
}

const Cvar& readable(const Cvars& cvars, std::string_view name) {
  static const Cvar nothing;
  const Cvar* const cvar = cvars.find(name);
  return cvar != nullptr && (cvar->flags & Cvar::Secret) == 0 ? *cvar : nothing;
}

std::string spelled(float number) {
  return static_cast<float>(truncated(number)) == number ? std::to_string(truncated(number))
                                                         : fmt::format("{:f}", number);
}

// Each name ends in a zero.
Word list_files(const Call& call, const Environment& environment) {
  const std::span<std::uint8_t> buffer = call.bytes(2, std::max(call.integer(3), 0));
  const std::vector<std::string> names = environment.list_files(call.text(0), call.text(1));
  if (!buffer.empty()) buffer[0] = 0;
  std::size_t filled = 0;
  Word count = 0;
  for (const std::string& name : names) {
    if (filled + name.size() + 2 > buffer.size()) break;
    std::copy_n(name.c_str(), name.size() + 1, &buffer[filled]);
    filled += name.size() + 1;
    ++count;
  }
  return count;
}

Word open_file(const Call& call, OpenFiles& files) {
  const auto mode = static_cast<OpenFiles::Mode>(call.integer(2) & 3);
  // Without a place for the handle, it asks only for the size.
  if (call.is_null(1) && mode != OpenFiles::Mode::Read) return -1;
  const OpenFiles::Opened opened = files.open(call.text(0), mode);
  call.is_null(1) ? files.close(opened.handle) : call.write<std::int32_t>(1, opened.handle);
  return call.is_null(1) ? std::max(opened.size, 0) : opened.size;
}

// Halves go to the even neighbour, as they did in the x87. Jump heights depend on it.
float snapped(float value) {
  constexpr float whole_from = 0x1p23F;
  const float shift = std::copysign(whole_from, value);
  return std::abs(value) < whole_from ? value + shift - shift : value;
}

Vec3 perpendicular_to(Vec3 normal) {
  int least = 0;
  for (const int axis : {1, 2}) least = std::abs(normal[axis]) < std::abs(normal[least]) ? axis : least;
  Vec3 across;
  across[least] = 1;
  return normalised(across - normal * (dot(across, normal) / dot(normal, normal)));
}

}  // namespace

Word answer_cvar_call(CommonCall common, const Call& call, Cvars& cvars) {
  switch (common) {
    case CommonCall::UpdateCvar: update_copy(call, cvars); break;
    case CommonCall::DeclareCvar: {
      const Cvar& cvar = declare(cvars, call.text(1), call.text(2), call.integer(3));
      if (!call.is_null(0)) refresh_copy(call, cvar);
      break;
    }
    case CommonCall::CreateCvar: declare(cvars, call.text(0), call.text(1), call.integer(2)); break;
    case CommonCall::SetCvarNumber: change(cvars, call.text(0), spelled(call.real(1))); break;
    case CommonCall::SetCvar:
    case CommonCall::ResetCvar:
      if (common == CommonCall::SetCvar && !call.is_null(1)) {
        change(cvars, call.text(0), call.text(1));
      } else if (const Cvar* const cvar = cvars.find(call.text(0))) {
        change(cvars, cvar->name, cvar->default_text);
      }
      break;
    case CommonCall::CvarInteger: return readable(cvars, call.text(0)).integer;
    case CommonCall::CvarNumber: return word_of(readable(cvars, call.text(0)).number);
    case CommonCall::CvarText: call.write_text(1, call.integer(2), readable(cvars, call.text(0)).text); break;
    default: call.write_text(1, call.integer(2), cvars.info_string(static_cast<Cvar::Flag>(call.integer(0))));
  }
  return 0;
}

Word answer_file_call(CommonCall common, const Call& call, OpenFiles& files, const Environment& environment) {
  switch (common) {
    case CommonCall::OpenFile: return open_file(call, files);
    case CommonCall::ListFiles: return list_files(call, environment);
    case CommonCall::ReadFile: files.read(call.integer(2), call.bytes(0, std::max(call.integer(1), 0))); break;
    case CommonCall::WriteFile: files.write(call.integer(2), call.bytes(0, std::max(call.integer(1), 0))); break;
    case CommonCall::SeekFile:
      return files.seek(call.integer(0), call.integer(1), static_cast<OpenFiles::Origin>(call.integer(2))) ? 0 : -1;
    default: files.close(call.integer(0));
  }
  return 0;
}

Word answer_arithmetic_call(CommonCall common, const Call& call) {
  switch (common) {
    case CommonCall::Floor: return word_of(std::floor(call.real(0)));
    case CommonCall::Ceiling: return word_of(std::ceil(call.real(0)));
    case CommonCall::Arccosine: {
      const double cosine = std::clamp(call.real(0), -1.0F, 1.0F);
      return word_of(
          static_cast<float>(degrees_towards(cosine, std::sqrt(1 - cosine * cosine)) * std::numbers::pi / 180));
    }
    case CommonCall::SnapVector: {
      const Vec3 vector = call.vector(0);
      call.write(0, Vec3{snapped(vector.x), snapped(vector.y), snapped(vector.z)});
      break;
    }
    case CommonCall::MultiplyMatrices: {
      auto rows = call.read<std::array<Vec3, 3>>(0);
      const auto [x, y, z] = call.read<std::array<Vec3, 3>>(1);
      for (Vec3& row : rows) row = x * row.x + y * row.y + z * row.z;
      call.write(2, rows);
      break;
    }
    case CommonCall::AngleVectors: {
      const Axes axes = axes_of(call.vector(0));
      for (const auto& [argument, axis] : {std::pair(1, axes.forward), {2, axes.right}, {3, axes.up}}) {
        if (!call.is_null(argument)) call.write(argument, axis);
      }
      break;
    }
    case CommonCall::Perpendicular: call.write(0, perpendicular_to(call.vector(1))); break;
    default: break;  // The test prints were for bringing up the compiler, and do nothing in ioquake3 either.
  }
  return 0;
}

Word answer_real_time(const Call& call, std::int64_t now) {
  const std::time_t time = now;
  std::tm date{};
  // A run with no calendar must not depend on the time zone either.
  constexpr std::int64_t year = 365 * 24 * 60 * 60;
  now < year ? gmtime_r(&time, &date) : localtime_r(&time, &date);
  if (!call.is_null(0)) {
    call.write(0, std::array<std::int32_t, 9>{date.tm_sec, date.tm_min, date.tm_hour, date.tm_mday, date.tm_mon,
                                              date.tm_year, date.tm_wday, date.tm_yday, date.tm_isdst});
  }
  return static_cast<std::int32_t>(now);
}

}  // namespace mesquite::games::quake3
