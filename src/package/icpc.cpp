#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/random.hpp"
#include "evade/error.hpp"
#include "package/package.hpp"
#include "package/statement.hpp"
#include "render/assets.hpp"
#include "system/files.hpp"

namespace evade::package {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view wrong_on_purpose = "// Wrong on purpose";

// Other rules or other tests make another problem, so the statement and the seed decide it.
std::string uuid_of(const Problem& problem) {
  std::uint64_t hash = problem.seed;
  for (const char letter : problem.statement.description + problem.statement.input)
    hash = hash * 257 + static_cast<unsigned char>(letter);
  Random random(hash);
  const std::uint64_t high = random.bits();
  const std::uint64_t low = random.bits();
  // Version 4, variant 1.
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                     high & 0xFFF, 0x8000 | low >> 50, low & 0xFFFFFFFFFFFF);
}

void add_test(const std::string& stem, const TestFile& test, std::vector<File>& files) {
  files.push_back({stem + ".in", test.input});
  files.push_back({stem + ".ans", test.answer});
  files.push_back({stem + ".desc", test.purpose + '\n'});
}

std::vector<File> files_of(const Problem& problem) {
  const std::string settings =
      fill_template("package/problem.yaml",
                    {{"flags", fmt::format("--seed {}{}", problem.seed, problem.variant_flags)},
                     {"title", problem.title},
                     {"uuid", uuid_of(problem)},
                     {"contest", problem.contest},
                     {"memory", std::to_string(memory_limit_mib)}});
  std::vector<File> files{
      {"problem.yaml", settings},
      {"domjudge-problem.ini", fmt::format("timelimit = {}\n", problem.seconds)},
      {"problem.html", as_html(problem)},
      {"problem_statement/problem.en.tex", as_latex(problem)},
      {fs::path("problem_statement") / figure_name, problem.statement.figure},
      {"input_validators/validate.cpp", problem.validator},
      {"submissions/accepted/evade.cpp", problem.solution},
  };
  add_test("data/sample/" + problem.sample.name, problem.sample, files);
  for (std::size_t i = 0; i < problem.secret.size(); ++i)
    add_test(fmt::format("data/secret/{:02}-{}", i + 1, problem.secret[i].name), problem.secret[i],
             files);
  for (const WrongSubmission& wrong : problem.wrong) {
    files.push_back(
        {"submissions/wrong_answer/" + wrong.mistake + ".cpp",
         fmt::format("{}: a solution {}.\n//\n{}", wrong_on_purpose, wrong.habit, wrong.source)});
  }
  return files;
}

// The tests in the folder, and the wrong submissions that we wrote, which `files` would not
// replace. A judge would go on using them, with the answers to other rules perhaps.
std::set<std::string> stale_files(const fs::path& folder, const std::vector<File>& files) {
  std::set<fs::path> fresh;
  for (const File& file : files) fresh.insert(file.path);
  std::set<std::string> stale;
  for (const char* part : {"data", "submissions"}) {
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(
             folder / part, fs::directory_options::skip_permission_denied, absent)) {
      fs::path path = part / entry.path().lexically_relative(folder / part);
      if (fresh.contains(path) || !entry.is_regular_file()) continue;
      if (path.extension() == ".cpp" && read_file(entry).starts_with(wrong_on_purpose))
        stale.insert(path);
      if (*path.begin() == "data" && (path.extension() == ".in" || path.extension() == ".ans"))
        stale.insert(path.replace_extension("*"));
    }
  }
  return stale;
}

}  // namespace

void check_folder_name(const fs::path& folder) {
  const std::string name = (fs::absolute(folder) / "").lexically_normal().parent_path().filename();
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    throw Error(fmt::format(
        "-o: a package's folder may have only a-z and 0-9 in its name, but this one is called "
        "\"{}\"; for one FPS file, end the name in .xml",
        name));
  }
}

void save_icpc_package(const Problem& problem, const fs::path& folder, bool force) {
  const std::vector<File> files = files_of(problem);
  if (const auto stale = force ? stale_files(folder, files) : std::set<std::string>();
      !stale.empty()) {
    throw Error(fmt::format(
        "cannot write {}: these would be left among the new tests; move them away, or choose "
        "another folder: {}",
        folder.string(), fmt::join(stale, " ")));
  }
  save_folder(folder, files, force);
}

}  // namespace evade::package
