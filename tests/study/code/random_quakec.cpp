#include "random_quakec.hpp"

#include <map>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace mesquite::study {
namespace {

// A rule's name follows a dollar sign. Its first form names no other rule that can go on for ever.
// The last part of ?: is a number, since fteqcc loses the middle part's value before anything else.
// clang-format off
const std::map<char, std::vector<std::string_view>> grammar = {
    {'n', {"0", "1", "2", "3", "-1", "0.5", "4", "7", "SIX"}},
    {'F', {"a", "b", "c", "g1", "g2", "u_y", "gv_z", "self.health", "$E.frags", "$E.origin_x"}},
    {'V', {"u", "w", "gv", "self.origin", "$E.velocity"}},
    {'S', {"s", "gs", "self.netname"}},
    {'E', {"e", "self", "ge", "self.enemy", "e.enemy.enemy"}},
    {'f', {"$n", "$F", "$F", "$F", "($f + $f)", "($f - $f)", "($f * $f)", "($f / 2)", "($F & $f)", "($F | $f)", "$c",
           "($V * $v)", "f#($f, $v)", "f#($f, $v)", "random()",  "$e.(choice)", "self.rule($f, $v)",
           "$e.frags", "(($c) ? ($f) : $n)"}},
    {'v', {"'1 2 -3'", "$V", "$V", "'0 0 0'", "($v + $v)", "($v - $v)", "($V * $f)", "($f * $V)", "v#($e, $s)"}},
    {'s', {"\"one\"", "$S", "$S", "\"\"", "nothing", "\"\\x80\\n\\\"\"", "s#($f)"}},
    {'e', {"$E", "$E", "world", "e#($f)"}},
    {'c', {"($F < $n)", "($f >= $f)", "($f == $f)", "($v != $v)", "($s == $s)", "($e != $e)", "(!$F)", "(!$s)", "(!$e)",
           "(!$V)", "($c && $c)", "($c || $c)", "($F && $c)", "($c && f#($f, $v))", "($c || f#($f, $v))"}},
    {'t', {"$c", "$c", "$c", "$F", "$S", "$E", "f#($f, $v)"}},
    {'b', {"say($f);", "say_vector($v);", "say_text($s);", "$F = $f;", "$F = $f;", "$V = $v;", "$S = $s;", "$E = $e;",
           "a = b = $f;", "$F += $n;", "f#($f, $v);", "choice = frags;", "choice = health;", "self.rule = f#;",
            "if ($t) { $B }", "if ($t) { $B } else { $B }", "if not ($t) { $B }",
           "if ($t) { $B } else if ($t) { $B } else { $B }", "if ($t) return $r;", "if ($t) goto out;",
           "while ((fuel > 0) && $c) { fuel -= 1; $L }", "do { fuel -= 1; $B } while ((fuel > 0) && $c);",
           "for (c = 0; (c < 3) && (fuel > 0); c += 1) { fuel -= 1; $L }", "while (1) { fuel -= 1; if (fuel < 0) break; $L if ($t) break; }",
           "switch (a) { case 1: $B case 2: case 3: $B break; default: $B say(0); }"}},
    {'B', {"$b", "$b $b", "$b $b $b"}},
    {'L', {"$B", "$B if ($t) break; $B", "if ($t) { $B if ($t) continue; $B } $B", "if ($t) { $B break; } $B"}},
};
// clang-format on

class Author {
 public:
  explicit Author(std::uint32_t seed) : random_(seed) {}

  std::string program() {
    std::string text =
        "float SIX = 6; float g1, g2, fuel; vector gv; string gs, nothing; entity ge; var .float choice = health;\n"
        ".float(float a, vector u) rule;\n"
        "float(float a, vector u) f0 = { g1 += 1; say(a); return a + u_x; };\n"
        "vector(entity e, string s) v0 = { self = e; return e.origin; };\n"
        "string(float a) s0 = { gv_z = a; return gs; };\n"
        "entity(float a) e0 = { ge = ge.enemy; ge.frags = a; return ge; };\n";
    for (level_ = 1; level_ < levels; ++level_) {
      text += function('f', "float(float a, vector u)", "local entity e; local string s; e = self; s = gs;");
      text += function('v', "vector(entity e, string s)", "local float a; local vector u; a = g1; u = gv;");
      text +=
          function('s', "string(float a)", "local entity e; local string s; local vector u; e = ge; s = gs; u = gv;");
      text +=
          function('e', "entity(float a)", "local entity e; local string s; local vector u; e = ge; s = gs; u = gv;");
    }
    text +=
        "void() trial = { self = spawn(); ge = spawn(); self.enemy = ge; ge.enemy = self;\n"
        "self.rule = ge.rule = world.rule = f0;\n";
    for (int call = 0; call < 3 * levels; ++call) {
      text += fmt::format(
          "fuel = 30; g2 = {1}; say(f{0}({1}, '1 2 3')); fuel = 30; say_vector(v{0}(ge, gs));\n"
          "fuel = 30; say_text(s{0}({1})); fuel = 30; say(e{0}({1}).frags);\n",
          call % levels, call / levels);
    }
    return text + "};\n";
  }

 private:
  static constexpr int levels = 8;

  std::string function(char kind, std::string_view type, std::string_view locals) {
    result_ = kind;
    const std::string body = expand("$B $B", 0);
    const std::string last = expand("$r", 5);
    return fmt::format(
        "{} {}{} = {{ {} local float b, c; local vector w; b = 2; c = g2; w = '3 0 1'; fuel -= 1;\n"
        "if (fuel < 0) return {};\n{}\n:out\nreturn {}; }};\n",
        type, kind, level_, locals, expand(grammar.at(kind)[0], 99), body, last);
  }

  std::string expand(std::string_view form, int depth) {
    std::string text;
    for (std::size_t i = 0; i < form.size(); ++i) {
      if (form[i] == '#') {
        text += std::to_string(random_() % level_);
      } else if (form[i] == '$') {
        const char name = form[++i] == 'r' ? result_ : form[i];
        const std::vector<std::string_view>& forms = grammar.at(name);
        const bool goes_on = std::cmp_less(depth, 3 + random_() % 6) || name == 'n' || name == 'F';
        text += expand(forms[goes_on ? random_() % forms.size() : 0], depth + 1);
      } else {
        text += form[i];
      }
    }
    return text;
  }

  std::mt19937 random_;
  int level_ = 1;
  char result_ = 'f';
};

}  // namespace

std::string random_quakec(std::uint32_t seed) { return Author(seed).program(); }

}  // namespace mesquite::study
