#include "lab/rules_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "blackjack/game/settings.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace parlor::lab {
namespace {

using blackjack::Rules;

constexpr std::string_view kPresetKey = "rules";

// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr int kMostDotsInRuleFile = 1000;

struct RuleLine {
  std::string value;
  int line;
};

InputError rule_error(std::string_view source, int line, std::string_view why) {
  return InputError(fmt::format("{}, line {}: {}", printable(source), line, why));
}

std::optional<std::string> value_as_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::to_string(real->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  return std::nullopt;
}

toml::table parse_toml(std::string_view text, std::string_view source) {
  if (std::ranges::count(text, '.') > kMostDotsInRuleFile) {
    throw InputError(fmt::format("{}: a rule file has at most {} full stops", printable(source), kMostDotsInRuleFile));
  }
  try {
    return toml::parse(fmt::to_string(fmt::join(split_lines(text), "\n")));
  } catch (const toml::parse_error& error) {
    throw rule_error(source, static_cast<int>(error.source().begin.line),
                     printable(error.description()) + "; write lines such as decks = 6 or blackjack-pays = \"3:2\"");
  }
}

std::map<std::string, RuleLine> rule_lines(std::string_view text, std::string_view source) {
  std::map<std::string, RuleLine> lines;
  for (const auto& [written, node] : parse_toml(text, source)) {
    const auto line = static_cast<int>(node.source().begin.line);
    std::string key = lower(written.str());
    std::ranges::replace(key, '_', '-');
    const std::optional<std::string> value = value_as_text(node);
    if (!value) throw rule_error(source, line, quote(key) + " must be one value: a rule file has no sections or lists");
    if (!lines.emplace(key, RuleLine{*value, line}).second)
      throw rule_error(source, line, quote(key) + " is set twice");
  }
  return lines;
}

// "no-peek = true" is a flag as a key too.
void set_rule(Rules& rules, std::string_view key, std::string_view value) {
  const bool negated = key.starts_with("no-") && blackjack::setting(key.substr(3)).is_switch();
  const blackjack::Setting& rule = blackjack::setting(negated ? key.substr(3) : key);
  rule.set(rules, value);
  if (negated) rule.set(rules, rule.get(rules) == "yes" ? "no" : "yes");
}

}  // namespace

Rules read_rules(std::string_view text, std::string_view source) {
  std::map<std::string, RuleLine> lines = rule_lines(text, source);
  if (lines.empty()) throw InputError(printable(source) + ": there are no rules in it; write lines such as decks = 6");
  Rules rules;
  if (const auto base = lines.extract(std::string(kPresetKey))) {
    const RuleLine& named = base.mapped();
    const std::optional<blackjack::Preset> preset = blackjack::preset_named(named.value);
    if (!preset) throw rule_error(source, named.line, "rules must be casino, arcade or classroom");
    rules = Rules::of(*preset);
  }
  for (const auto& [key, given] : lines) {
    try {
      set_rule(rules, key, given.value);
    } catch (const InputError& error) {
      throw rule_error(source, given.line, error.what());
    }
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
