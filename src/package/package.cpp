#include "package/package.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "base/random.hpp"
#include "evade/error.hpp"
#include "render/assets.hpp"

namespace evade::package {
namespace {

// Java and Python do not start in the 32 MB that the umbrella problem's oldest judge allows.
constexpr int memory_limit_mib = 256;

std::size_t replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;
       at += to.size(), ++count)
    text.replace(at, from.size(), to);
  return count;
}

// A statement is written once, in these few tags.
std::string as_latex(std::string html) {
  constexpr auto tags =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"<p>", "\n"},
                                                                    {"</p>", ""},
                                                                    {"<h2>", "\n\\section*{"},
                                                                    {"</h2>", "}"},
                                                                    {"<ol>", "\\begin{enumerate}"},
                                                                    {"</ol>", "\\end{enumerate}"},
                                                                    {"<ul>", "\\begin{itemize}"},
                                                                    {"</ul>", "\\end{itemize}"},
                                                                    {"<li>", "\\item "},
                                                                    {"</li>", ""},
                                                                    {"<code>", "\\texttt{"},
                                                                    {"</code>", "}"},
                                                                    {"<strong>", "\\textbf{"},
                                                                    {"</strong>", "}"},
                                                                    {"<var>", "$"},
                                                                    {"</var>", "$"},
                                                                    {"&le;", "\\le"},
                                                                    {"&times;", "\\times"},
                                                                    {"&minus;", "-"},
                                                                    {"&thinsp;", "\\,"}});
  for (const auto& [tag, command] : tags) replace_all(html, tag, command);
  return html;
}

// Other tests make another problem, so the seed decides it. Version 4, variant 1.
std::string uuid_of(const Contents& contents) {
  Random random(contents.seed ^ static_cast<std::uint64_t>(contents.game.front()) << 56);
  const std::uint64_t high = random.bits();
  const std::uint64_t low = random.bits();
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                     high & 0xFFF, 0x8000 | low >> 50, low & 0xFFFFFFFFFFFF);
}

std::string wrong_source(const std::string& game, const WrongSubmission& wrong) {
  std::string source = submission(game);
  for (const auto& [from, to] : wrong.edits) {
    if (replace_all(source, from, to) != 1)
      throw std::logic_error("the submission has no one place for " + from);
  }
  return fmt::format("// Wrong on purpose: it {}.\n//\n{}", wrong.habit, source);
}

void add_test(const std::string& stem, const TestFile& test, std::vector<File>& files) {
  files.push_back({stem + ".in", test.input});
  files.push_back({stem + ".ans", test.answer});
  files.push_back({stem + ".desc", test.purpose + '\n'});
}

}  // namespace

std::string submission(const std::string& game) {
  return std::string(asset("judge/" + game + ".cpp"));
}

std::vector<File> package_files(const Contents& contents) {
  const std::string statement(asset("package/" + contents.game + "_statement.html"));
  const std::map<std::string, std::string> values{
      {"title", contents.title},
      {"uuid", uuid_of(contents)},
      {"source", contents.source},
      {"seed", std::to_string(contents.seed)},
      {"memory", std::to_string(memory_limit_mib)},
      {"seconds", fmt::format("{:g}", contents.seconds)},
      {"statement", statement},
      {"sample_input", contents.sample.input},
      {"sample_answer", contents.sample.answer}};
  std::vector<File> files{
      {"problem.yaml", fill_template("package/problem.yaml", values)},
      {"domjudge-problem.ini", fmt::format("timelimit = {:g}\n", contents.seconds)},
      {"problem.html", fill_template("package/problem.html", values)},
      {"problem_statement/problem.en.tex",
       fmt::format("\\problemname{{{}}}\n{}", contents.title, as_latex(statement))},
      {"input_validators/validate.cpp",
       std::string(asset("judge/" + contents.game + "_validator.cpp"))},
      {"submissions/accepted/evade.cpp", submission(contents.game)},
  };
  add_test("data/sample/" + contents.sample.name, contents.sample, files);
  for (std::size_t i = 0; i < contents.secret.size(); ++i)
    add_test(fmt::format("data/secret/{:02}-{}", i + 1, contents.secret[i].name),
             contents.secret[i], files);
  for (const WrongSubmission& wrong : contents.wrong)
    files.push_back(
        {"submissions/wrong_answer/" + wrong.mistake + ".cpp", wrong_source(contents.game, wrong)});
  return files;
}

void check_folder_name(const std::filesystem::path& folder) {
  const std::string name =
      (std::filesystem::absolute(folder) / "").lexically_normal().parent_path().filename();
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    throw Error(
        "-o: a package's folder may have only a-z and 0-9 in its name, but this one is called \"" +
        name + '"');
  }
}

}  // namespace evade::package
