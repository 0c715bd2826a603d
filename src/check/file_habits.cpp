#include "check/file_habits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/marking.hpp"
#include "source/tree.hpp"
#include "system/files.hpp"
#include "text/snippets.hpp"

namespace evade::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_names = 6;
constexpr std::uint64_t largest_probe = 4096;

struct FileName {
  std::string name;
  std::optional<int> line{};
  bool is_opened_to_read = false;
};

// A Windows path has its backslashes doubled in the code, and here it is just a file's name.
std::string unquoted(std::string_view literal) {
  const std::string name = replaced(literal.substr(1, literal.size() - 2), "\\\\", "\\");
  return name.starts_with("./") ? name.substr(2) : name;
}

// Quoted text that looks like the name of a file, or is given to a call that opens one.
std::vector<FileName> file_names_in(const Source& source) {
  const syntax::Tree tree(source.text, source.language);
  const syntax::Tokens& tokens = tree.tokens;
  const bool may_skip_code = has(source.text, "#if") || tree.mentions(*tree.nodes().front(), "try");
  std::vector<FileName> names;
  for (std::size_t i = 2; i < tokens.size() && names.size() < most_names; ++i) {
    if (tokens[i].kind != syntax::Token::Kind::text || tokens[i].text.size() < 3) continue;
    const std::string name = unquoted(tokens[i].text);
    const bool is_opened =
        syntax::is_one_of(tokens[i - 2].text, "open fopen freopen File FileReader FileInputStream");
    const bool has_ending =
        syntax::is_one_of(fs::path(name).extension().string(), ".in .inp .txt .dat .out");
    if (!(is_opened || has_ending) || name.size() > 100 || name.ends_with('.') ||
        has_any(name, {"\n", "/dev/"}))
      continue;
    const std::string_view line = tokens.line_text(tokens.line_of(i));
    const bool is_written =
        has_any(line, {"\"w", "'w", "ofstream", "Writer", "Output", "PrintStream"});
    // Many sources open their file only when they are not on a judge.
    const auto holds_it = [&](const syntax::Node* node) {
      return node->kind == syntax::Kind::branch && node->first <= i && i < node->end &&
             tokens[node->first + 1].text != "__name__";
    };
    const bool is_surely_run = !may_skip_code && std::ranges::none_of(tree.nodes(), holds_it);
    names.push_back({name, tokens.line_of(i),
                     !is_written && is_surely_run && (is_opened || has(line, "ifstream"))});
  }
  return names;
}

// What a program says on standard output or, if it is silent there, in a file of its own.
struct Said {
  Outcome outcome;
  std::string text;
  std::string file{};
};

Said said_on(Runner& runner, const Test& test) {
  Said said{runner.run_within(test.input, hurried(runner.setup.limits, std::nullopt)), ""};
  said.text = said.outcome.output;
  if (!trimmed(said.text).empty()) return said;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(runner.folder(), error)) {
    const fs::file_status status = entry.symlink_status(error);
    if (entry.path().filename() == runner.setup.input_file || !fs::is_regular_file(status) ||
        (status.permissions() & fs::perms::owner_read) == fs::perms::none ||
        entry.file_size(error) > megabyte)
      continue;
    if (std::string text = read_file(entry); !trimmed(text).empty())
      return {said.outcome, std::move(text), entry.path().filename()};
  }
  return said;
}

class FileHabits {
 public:
  FileHabits(Runner& runner, const Problem& problem, std::vector<FileName> names, Test test)
      : runner_(runner),
        problem_(problem),
        names_(std::move(names)),
        test_(std::move(test)),
        usual_(said_on(runner, test_)),
        given_(usual_) {}

  std::optional<Finding> find() {
    const bool may_miss_its_file = runner_.setup.input_file.empty() && !is_right(usual_);
    const auto read = may_miss_its_file
                          ? std::ranges::find_if(names_, [&](auto& name) { return reads(name); })
                          : names_.end();
    const bool writes = !given_.file.empty() && looks_like_answers(given_);
    if (read == names_.end() && !writes) return std::nullopt;

    Finding finding{.test = test_, .got = usual_.outcome.output, .kind = "too-few-answers"};
    if (!finding.got.empty() || usual_.outcome.stop) finding.kind.clear();
    if (usual_.outcome.stop) finding.verdict = verdict_of(*usual_.outcome.stop);
    if (writes) {
      const auto written = std::ranges::find(names_, given_.file, &FileName::name);
      if (written != names_.end()) finding.line = written->line;
      finding.cause = "writes to a file";
      // A name that the program works out may hold a part of a secret input.
      const bool is_safe_to_name = written != names_.end() || runner_.setup.source == nullptr;
      finding.message = fmt::format(
          "Your program writes its answers to {}. Only standard output is judged here, so "
          "print them there.",
          is_safe_to_name ? "the file " + given_.file : "a file");
    }
    if (read != names_.end()) tell_reading(*read, finding);
    return finding;
  }

 private:
  [[nodiscard]] bool is_right(const Said& said) const {
    return !said.outcome.stop && problem_.judge(test_, said.text).is_right();
  }

  // A log is not the answers, though the answers may be wrong.
  [[nodiscard]] bool looks_like_answers(const Said& said) const {
    return is_right(said) || std::ranges::count(trimmed(said.text), '\n') ==
                                 std::ranges::count(trimmed(test_.answer), '\n');
  }

  bool reads(const FileName& file) {
    // A file in another folder cannot be given, so this goes by the code.
    if (has(file.name, "/")) return file.is_opened_to_read && usual_.text.empty();
    runner_.setup.input_file = file.name;
    Said said = said_on(runner_, test_);
    runner_.setup.input_file.clear();
    // A program that answers at random differs from itself.
    const bool matters = said.text != usual_.text && !said.outcome.stop &&
                         looks_like_answers(said) && said_on(runner_, test_).text == usual_.text;
    if (matters) given_ = std::move(said);
    return matters;
  }

  static void tell_reading(const FileName& file, Finding& finding) {
    std::string text = fmt::format(
        "Your program reads the file {}, which is not there. The input comes on standard input, so "
        "read that.",
        file.name);
    if (!has_any(file.name, {"/", "\\"}))
      text += fmt::format(" With --input-file {}, it is checked as it is.", file.name);
    finding.message = finding.message.empty() ? text : text + '\n' + finding.message;
    finding.cause = "reads from a file";
    finding.line = file.line;
  }

  Runner& runner_;
  const Problem& problem_;
  std::vector<FileName> names_;
  Test test_;
  Said usual_;
  Said given_;  // once it has its file
};

}  // namespace

std::optional<Finding> find_file_habit(Runner& runner, const Problem& problem, const Test& failed) {
  const Source* source = runner.setup.source;
  std::vector<FileName> names;
  if (source != nullptr) {
    names = file_names_in(*source);
  } else {
    for (const std::string& name : problem.facts().usual_files) names.push_back({name});
  }
  if (names.empty()) return std::nullopt;
  if (std::optional<Finding> finding = FileHabits(runner, problem, names, failed).find())
    return finding;
  // On a small test, a program may print the same with its input as without it.
  std::vector<std::size_t> order = by_size(problem);
  while (order.size() > 1 && problem.listings()[order.back()].bytes > largest_probe)
    order.pop_back();
  return FileHabits(runner, problem, names, problem.test(order.back())).find();
}

}  // namespace evade::check
