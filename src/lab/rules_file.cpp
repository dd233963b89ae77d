#include "lab/rules_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "blackjack/game/settings.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace parlor::lab {
namespace {

using blackjack::Rules;

constexpr std::string_view kPresetKey = "rules";

// Lines are parsed one by one, so this also bounds nesting, on which toml++ recurses.
constexpr std::size_t kLongestRuleLine = 4096;

struct RuleLine {
  std::string key, value;  // as a flag and its value are written, but for the dashes
  std::size_t number = 0;
};

std::optional<std::string> value_as_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::to_string(real->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  return std::nullopt;
}

// Nothing for an empty line or a comment.
std::optional<RuleLine> read_rule_line(std::string_view line) {
  if (line.size() > kLongestRuleLine)
    throw InputError(fmt::format("a line may have at most {} bytes", kLongestRuleLine));
  toml::table table;
  try {
    table = toml::parse(line);
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format(R"({} is not TOML ({}); write lines such as decks = 6, das = true or soft17 = "hit")",
                                 quote(trim(line)), printable(error.description())));
  }
  if (table.empty()) return std::nullopt;
  std::string key = lower(table.begin()->first.str());
  std::ranges::replace(key, '_', '-');
  const std::optional<std::string> value = value_as_text(table.begin()->second);
  if (!value) throw InputError(quote(key) + " must be one value: a rule file has no sections or lists");
  return RuleLine{key, *value};
}

// "no-peek = true" is a flag as a key too, and sets the rule "peek".
std::string_view rule_named_by(std::string_view key) {
  for (const blackjack::Setting& rule : blackjack::settings()) {
    if (rule.is_switch() && key == "no-" + rule.key) return rule.key;
  }
  return key;
}

void set_rule(Rules& rules, const RuleLine& line) {
  if (line.key == kPresetKey) {
    const std::optional<blackjack::Preset> preset = blackjack::preset_named(trim(line.value));
    if (!preset) throw InputError("rules must be casino, arcade or classroom, not " + quote(line.value));
    rules = Rules::of(*preset);
    return;
  }
  const blackjack::Setting& rule = blackjack::setting(rule_named_by(line.key));
  rule.set(rules, line.value);
  if (rule.key != line.key) rule.set(rules, rule.get(rules) == "yes" ? "no" : "yes");
}

}  // namespace

Rules read_rules(std::string_view text, std::string_view source) {
  Rules rules;
  std::size_t number = 0;
  try {
    std::vector<RuleLine> lines;
    std::set<std::string> named;
    for (const std::string_view written : split_lines(text)) {
      ++number;
      const std::optional<RuleLine> line = read_rule_line(written);
      if (!line) continue;
      const std::string_view rule = rule_named_by(line->key);
      if (!named.emplace(rule).second) throw InputError(quote(rule) + " is set twice; keep one");
      // The preset comes first, wherever it stands.
      lines.insert(line->key == kPresetKey ? lines.begin() : lines.end(), {line->key, line->value, number});
    }
    number = 0;
    if (lines.empty()) throw InputError("there are no rules in it; write lines such as decks = 6");
    for (const RuleLine& line : lines) {
      number = line.number;
      set_rule(rules, line);
    }
  } catch (const InputError& error) {
    throw file_error(source, number, error.what());
  }
  return rules;
}

Rules load_rules(const std::string& name_or_path) {
  if (const std::optional<blackjack::Preset> preset = blackjack::preset_named(name_or_path)) return Rules::of(*preset);
  if (std::error_code ignored; !std::filesystem::exists(name_or_path, ignored)) {
    throw InputError(fmt::format("--rules must be casino, arcade, classroom or a TOML file, and there is no file '{}'",
                                 printable(name_or_path)));
  }
  return read_rules(read_text_file(name_or_path), name_or_path);
}

Json rules_json(const Rules& rules) {
  Json json = {{kPresetKey, to_string(rules.preset)}};
  for (const blackjack::Setting& rule : blackjack::settings()) {
    json[rule.key] = rule.is_switch() ? Json(rule.get(rules) == "yes") : Json(rule.get(rules));
  }
  return json;
}

}  // namespace parlor::lab
