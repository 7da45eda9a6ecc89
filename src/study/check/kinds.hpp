// The kinds of finding, as scripts match them.
#pragma once

#include <string_view>

namespace mesquite::study::kinds {

inline constexpr std::string_view unreadable = "unreadable";
inline constexpr std::string_view irregular = "irregular";
inline constexpr std::string_view bad_dehacked = "bad-dehacked";
inline constexpr std::string_view bad_shader = "bad-shader";
inline constexpr std::string_view limit = "limit";

inline constexpr std::string_view missing_texture = "missing-texture";
inline constexpr std::string_view missing_flat = "missing-flat";
inline constexpr std::string_view missing_sprite = "missing-sprite";
inline constexpr std::string_view missing_sound = "missing-sound";
inline constexpr std::string_view missing_model = "missing-model";
inline constexpr std::string_view missing_shader = "missing-shader";

inline constexpr std::string_view bad_index = "bad-index";
inline constexpr std::string_view bad_tag = "bad-tag";
inline constexpr std::string_view bad_target = "bad-target";
inline constexpr std::string_view missing_script = "missing-script";
inline constexpr std::string_view missing_key = "missing-key";
inline constexpr std::string_view missing_map = "missing-map";
inline constexpr std::string_view unknown_thing = "unknown-thing";
inline constexpr std::string_view unknown_special = "unknown-special";
inline constexpr std::string_view no_start = "no-start";
inline constexpr std::string_view no_exit = "no-exit";

inline constexpr std::string_view unclosed = "unclosed";
inline constexpr std::string_view bad_line = "bad-line";
inline constexpr std::string_view bad_entity = "bad-entity";
inline constexpr std::string_view fails_to_start = "fails-to-start";

}  // namespace mesquite::study::kinds
