#include "check/file_habits.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "check/code.hpp"
#include "check/snippets.hpp"
#include "check/stops.hpp"
#include "system/files.hpp"

namespace evade::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_names = 6;

bool is_small_file(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(fs::symlink_status(path, error)) &&
         fs::file_size(path, error) < megabyte;
}

// Quoted text that looks like the name of a file, or follows a call that opens one.
std::set<std::string> file_names_in(std::string_view text) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = text.find_first_of("\"'", at)) != std::string_view::npos; ++at) {
    const std::string_view name = before(text.substr(at + 1, 100), text.substr(at, 1));
    const std::string_view call = trimmed(text.substr(0, at));
    const bool is_opened = call.ends_with("open(") || call.ends_with("File(") ||
                           call.ends_with("FileReader(") || call.ends_with("FileInputStream(");
    const bool has_ending = name.ends_with(".in") || name.ends_with(".txt") ||
                            name.ends_with(".dat") || name.ends_with(".inp");
    const bool is_usable = name.size() < 100 && !name.empty() && !name.ends_with('.') &&
                           !has_any(name, {"\n", "\"", "'", "/dev/"});
    if ((is_opened || has_ending) && is_usable && names.size() < most_names)
      names.emplace(name.starts_with("./") ? name.substr(2) : name);
  }
  return names;
}

// A Windows path has its backslashes doubled in the code, and here it is just a file's name.
std::string unescaped(std::string name) {
  for (std::size_t at = 0; (at = name.find("\\\\", at)) != std::string::npos; ++at)
    name.erase(at, 1);
  return name;
}

class Trial {
 public:
  Trial(Runner& runner, const diagnose::Problem& problem)
      : runner_(runner),
        problem_(problem),
        code_(runner.setup.source == nullptr ? "" : without_comments(*runner.setup.source)),
        input_(problem.file_text({problem.facts.simplest[1]})) {}

  std::optional<Finding> run() {
    const Said usual = said_on(input_);
    if (usual.answers(expected()) && usual.file.empty()) return std::nullopt;
    // A program that misses its file says the same whatever it is given.
    std::string read;
    Said given = usual;
    if (runner_.setup.input_file.empty() && !usual.answers(expected())) {
      const std::set<std::string> names = names_to_try(usual);
      if (!names.empty() &&
          said_on(problem_.file_text({problem_.facts.simplest[0]})).text == usual.text)
        std::tie(read, given) = find_input_file(names, usual);
    }
    if (read.empty() && given.file.empty()) return std::nullopt;
    return finding(usual.run, read, given.file);
  }

 private:
  struct Said {
    Run run;
    std::string text;  // on standard output or, if there is none, in a file
    std::string file{};

    [[nodiscard]] bool answers(const std::string& answer) const {
      return run.succeeded() && trimmed(text) == answer;
    }
  };

  [[nodiscard]] std::string expected() const { return problem_.answer(problem_.facts.simplest[1]); }

  [[nodiscard]] bool is_answer(const std::string& text) const {
    return problem_.is_answer(trimmed(before(trimmed(text), "\n")));
  }

  Said said_on(const std::string& input) {
    Said said{runner_.run_once(input, diagnose::Run::hurried), ""};
    said.text = said.run.output;
    std::error_code error;
    if (!trimmed(said.text).empty()) return said;
    for (const auto& entry : fs::directory_iterator(runner_.folder(), error)) {
      if (entry.path().filename() == runner_.setup.input_file || !is_small_file(entry) ||
          (entry.status().permissions() & fs::perms::owner_read) == fs::perms::none)
        continue;
      if (std::string text = read_file(entry); is_answer(text))
        return {said.run, std::move(text), entry.path().filename()};
    }
    return said;
  }

  [[nodiscard]] std::set<std::string> names_to_try(const Said& usual) const {
    std::set<std::string> names = file_names_in(code_ + usual.run.errors);
    if (runner_.setup.source == nullptr)
      names.insert({problem_.facts.usual_file, "input.txt", "in.txt"});
    return names;
  }

  // A file in another folder cannot be given, so this goes by what the program says or its code.
  [[nodiscard]] bool is_surely_read(const std::string& name, const Run& run) const {
    const std::string_view line = line_with(code_, name);
    if (has_any(line, {"\"w", "'w", "Writer", "Output", "PrintStream"})) return false;
    return has(line_with(run.errors, "No such file"), name) ||
           (!has(code_, "#if") && has_any(line, {"freopen", "fopen", "ifstream"}));
  }

  std::pair<std::string, Said> find_input_file(const std::set<std::string>& names,
                                               const Said& usual) {
    for (const std::string& name : names) {
      if (has(name, "/")) {
        if (usual.text.empty() && is_surely_read(name, usual.run)) return {name, usual};
        continue;
      }
      runner_.setup.input_file = unescaped(name);
      const Said given = said_on(input_);
      runner_.setup.input_file.clear();
      if (given.text != usual.text && is_answer(given.text)) return {name, given};
    }
    return {"", usual};
  }

  [[nodiscard]] Finding finding(const Run& run, const std::string& read,
                                const std::string& written) const {
    Finding finding{.fault = run.output.empty() ? Fault::too_few_answers : Fault::wrong_answer,
                    .input = input_,
                    .cases = {problem_.facts.simplest[1]},
                    .expected = expected() + '\n',
                    .got = run.output.substr(0, 1024),
                    .cause = read.empty() ? "writes to a file" : "reads from a file"};
    if (!run.succeeded()) finding.fault = plain_stop(run, runner_.setup.limits).fault;
    if (!read.empty()) {
      finding.message = fmt::format(
          "Your program reads the file {}, which is not there. These judges give the input on "
          "standard input, so read that.",
          read);
      if (!has_any(read, {"/", "\\"}))
        finding.message += fmt::format(" With --input-file {}, it is checked as it is.", read);
    }
    if (!written.empty()) {
      finding.message += fmt::format(
          "{}Your program writes its answers to the file {}. These judges read only standard "
          "output, so print them there.",
          read.empty() ? "" : "\n", written);
    }
    const std::string& name = read.empty() ? written : read;
    if (has(code_, name)) finding.line = line_at(code_, code_.find(name));
    return finding;
  }

  Runner& runner_;
  const diagnose::Problem& problem_;
  std::string code_;
  std::string input_;
};

}  // namespace

std::optional<Finding> find_file_habit(Runner& runner, const diagnose::Problem& problem) {
  const Source* source = runner.setup.source;
  if (source != nullptr &&
      !has_any(source->text, {"open", "fstream", "File", "PrintWriter", "PrintStream"}))
    return std::nullopt;
  return Trial(runner, problem).run();
}

}  // namespace evade::check
