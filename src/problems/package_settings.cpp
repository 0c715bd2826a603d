#include "problems/package_settings.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "evade/error.hpp"
#include "text/words.hpp"

namespace evade::problems {
namespace {

// Null where there is no such key, or no map to hold it.
YAML::Node child(const YAML::Node& node, const char* key) {
  return node.IsMap() && node[key] ? node[key] : YAML::Node();
}

// A list as it is, or a text cut at its spaces.
Words words_of(const YAML::Node& node) {
  if (node.IsNull()) return {};
  if (node.IsSequence()) return node.as<Words>();
  const auto text = node.as<std::string>();
  const std::vector<std::string_view> words = words_in(text);
  return {words.begin(), words.end()};
}

std::optional<double> amount(const YAML::Node& node, double most) {
  if (node.IsNull()) return std::nullopt;
  const std::optional<double> value = check::real_number(node.Scalar());
  if (!value || *value <= 0 || *value > most)
    throw YAML::Exception(node.Mark(), fmt::format("expected a number above 0, up to {}", most));
  return value;
}

template <typename Reader>
auto reading(const std::string& text, const std::string& name, Reader read) {
  try {
    const YAML::Node root = YAML::Load(text);
    if (!root.IsMap() && !root.IsNull())
      throw YAML::Exception(root.Mark(), "expected lines such as `key: value`");
    return read(root);
  } catch (const YAML::Exception& error) {
    throw Error(fmt::format("{}:{}: {}", name, std::max(1, error.mark.line + 1), error.msg));
  }
}

}  // namespace

PackageSettings read_problem_yaml(const std::string& text, const std::string& name) {
  return reading(text, name, [&](const YAML::Node& root) {
    const Words version = words_of(child(root, "problem_format_version"));
    const Words validation = words_of(child(root, "validation"));
    for (const Words& kinds : {validation, words_of(child(root, "type"))}) {
      for (const char* kind : {"interactive", "multi-pass", "submit-answer"}) {
        if (std::ranges::count(kinds, kind) == 0) continue;
        throw Error(
            fmt::format("{}: this problem is {}, and evade checks only those in which a "
                        "program reads one input and prints one output",
                        name, kind));
      }
    }
    const YAML::Node limits = child(root, "limits");
    const bool is_legacy = version.empty() || version[0].starts_with("legacy");
    const std::optional<double> multiplier =
        amount(is_legacy ? child(limits, "time_multiplier")
                         : child(child(limits, "time_multipliers"), "ac_to_time_limit"),
               1000);
    return PackageSettings{
        .is_legacy = is_legacy,
        .has_own_validator = std::ranges::count(validation, "custom") != 0,
        .validator_flags = words_of(child(root, "validator_flags")),
        .seconds = amount(child(limits, "time_limit"), 86'400),
        .memory_megabytes = amount(child(limits, "memory"), 1 << 20),
        .output_megabytes = amount(child(limits, "output"), 1 << 20),
        .time_multiplier = multiplier.value_or(is_legacy ? 5 : 2),
        .time_step = amount(child(limits, "time_resolution"), 86'400).value_or(1)};
  });
}

std::optional<Words> read_group_yaml(const std::string& text, const std::string& name) {
  return reading(text, name, [&](const YAML::Node& root) -> std::optional<Words> {
    if (!words_of(child(root, "args")).empty())
      throw Error(name + ": these tests give the program arguments, which evade does not");
    for (const char* key : {"output_validator_args", "output_validator_flags"}) {
      const YAML::Node flags = child(root, key);
      if (!flags.IsNull()) return words_of(flags.IsMap() ? child(flags, "flags") : flags);
    }
    return std::nullopt;
  });
}

check::Comparison comparison_of(const Words& flags) {
  check::Comparison comparison{.ignores_case = true};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    const bool is_absolute = name == "float_tolerance" || name == "float_absolute_tolerance";
    const bool is_relative = name == "float_tolerance" || name == "float_relative_tolerance";
    if (name == "case_sensitive") {
      comparison.ignores_case = false;
    } else if (name == "space_change_sensitive") {
      comparison.spacing_counts = true;
    } else if (is_absolute || is_relative) {
      const std::optional<double> error =
          flag + 1 == flags.end() ? std::nullopt : check::real_number(*++flag);
      if (!error) throw Error("the package's flag " + name + " needs a number after it");
      if (is_absolute) comparison.absolute_tolerance = error;
      if (is_relative) comparison.relative_tolerance = error;
    } else {
      throw Error("the package has the flag \"" + name + "\", but no output validator to take it");
    }
  }
  return comparison;
}

}  // namespace evade::problems
