#include "check/repair/trial/bench.hpp"

#include <algorithm>
#include <utility>

#include "check/repair/trial/headers.hpp"
#include "check/repair/trial/switchboard.hpp"
#include "check/snippets.hpp"
#include "render/assets.hpp"
#include "system/files.hpp"

namespace evade::check::repair {
namespace {

namespace fs = std::filesystem;

constexpr int most_builds = 4;
constexpr Seconds most_time{2.5};

std::vector<const Edit*> switch_offs_of(const std::vector<const Edit*>& edits) {
  std::set<const void*> seen{nullptr};
  std::vector<const Edit*> found;
  for (const Edit* edit : edits) {
    if (!seen.insert(edit->switch_offs.get()).second) continue;
    for (const Edit& switch_off : *edit->switch_offs) found.push_back(&switch_off);
  }
  return found;
}

}  // namespace

Bench::Bench(const FixRequest& request, const Tree& tree, const Screen& screen, const Site& site,
             std::string folder, std::vector<const Edit*> edits)
    : request_(request), site_(site), folder_(std::move(folder)), edits_(std::move(edits)) {
  if (!build(tree)) return;
  driver_.needs.push_back(screen.folder);
  driver_.environment.push_back("EVADE_INPUT_FILE=" + request.input_file);
  std::vector<std::uint64_t> own_steps;
  for (const Outcome& outcome : run(screen.limits_to_measure() + "\n0\n")) {
    shows_the_bug_ |= outcome.failed_test >= 0;
    own_steps.push_back(outcome.steps);
  }
  limits_ = screen.limits(own_steps, request.source.is_native() ? 200'000'000 : 30'000'000);
}

bool Bench::build(const Tree& tree) {
  std::vector<const Edit*> all = switch_offs_of(edits_);
  all.insert(all.end(), edits_.begin(), edits_.end());
  if (tree.in(Language::python)) {
    const fs::path file = site_.workspace.empty_folder(folder_) / "driver.py";
    write_scratch_file(file, asset("trial/driver.py"));
    driver_ = request_.executable;
    driver_.command.insert(driver_.command.end() - 1, file);
    for (const Edit* edit : all) settings_[edit] = std::to_string(edit->line) + ' ' + edit->text;
    return true;
  }
  // Older compilers lack the flags that make it watchful, and the guess at headers may be short.
  bool watchful = true;
  std::string headers = has(tree.tokens.text, "bits/stdc++.h") ? needed_headers(tree.tokens) : "";
  for (int builds = 0; builds < most_builds && !edits_.empty(); ++builds) {
    const Switchboard board(tree, all);
    try {
      if (tree.in(Language::java))
        build_java(board.text());
      else
        build_native(board.text(), watchful, headers);
      for (std::size_t edit = 0; edit < all.size(); ++edit)
        settings_[all[edit]] = board.setting(edit);
      return true;
    } catch (const CompileError& error) {
      if (has_any(error.messages, {"declared", "not name", "not a member", "incomplete",
                                   "no template", "#error"}) &&
          !std::exchange(headers, "").empty())
        continue;
      const std::set<const Edit*> blamed = board.blamed(error.messages);
      if (blamed.empty() && !std::exchange(watchful, false)) break;
      for (auto* edits : {&all, &edits_})
        std::erase_if(*edits, [&](const Edit* edit) { return blamed.contains(edit); });
    }
  }
  return false;
}

void Bench::build_native(const std::string& text, bool watchful, const std::string& headers) {
  Source source = request_.source;
  source.text = text;
  const bool is_c = source.language == Language::c;
  const fs::path driver =
      site_.workspace.empty_folder(folder_ + "-driver") / (is_c ? "driver.c" : "driver.cpp");
  write_scratch_file(driver, asset("trial/driver.c"));
  // Binding every symbol before the first fork saves each child from doing so.
  Command flags{"-O0", "-w", "-Wl,-z,now", driver};
  flags = flags + (is_c ? Command{"-Dconst="}
                        : Command{"-fpermissive", "-Wno-narrowing", "-D_GLIBCXX_ASSERTIONS"});
  if (!headers.empty()) {
    fs::create_directory(driver.parent_path() / "bits");
    write_scratch_file(driver.parent_path() / "bits/stdc++.h", headers);
    flags = flags + Command{"-isystem", driver.parent_path()};
  }
  if (watchful) {
    flags = flags + Command{"-ftrivial-auto-var-init=pattern", "-fsanitize=bounds,return",
                            "-fsanitize-undefined-trap-on-error"};
    // These double the time, so they are only for a bug that may not show without them.
    if (request_.findings[0].fault == diagnose::Fault::crash)
      flags.emplace_back("-fsanitize=address,signed-integer-overflow");
  }
  driver_ = check::build_native(source, request_.executable.standard, flags, folder_, site_);
  driver_.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:symbolize=0:malloc_context_size=0:verify_asan_link_order=0:"
      "handle_segv=0:handle_sigill=0:handle_sigfpe=0:alloc_dealloc_mismatch=0:quarantine_size_mb="
      "1");
}

void Bench::build_java(const std::string& text) {
  const fs::path folder = site_.workspace.empty_folder(folder_);
  const fs::path file = folder / fs::path(request_.executable.file).filename();
  const fs::path driver = site_.workspace.empty_folder(folder_ + "-driver") / "Driver.java";
  write_scratch_file(file, text);
  write_scratch_file(driver, asset("trial/Driver.java"));
  // Classes are loaded anew for each run, and joining strings in the newer way is slow to start.
  const Run run =
      run_compiler(javac_command(folder) + Command{"-nowarn", "-g:none", "-Xmaxerrs", "1000",
                                                   "-XDstringConcat=inline", file, driver},
                   folder, site_);
  if (!run.succeeded()) throw CompileError{run.errors};
  driver_ = request_.executable;
  const std::string main_class = driver_.command.back();
  driver_.command.resize(driver_.command.size() - 3);
  driver_.command = driver_.command + Command{"-XX:+UnlockDiagnosticVMOptions",
                                              "-XX:-BytecodeVerificationRemote",
                                              "-cp",
                                              folder,
                                              "evade.Driver",
                                              main_class};
}

std::vector<Bench::Outcome> Bench::run(const std::string& job) {
  const fs::path folder = site_.workspace.root() / folder_;
  // The edited programs could write here, so whatever has this name by now is not written through.
  fs::remove_all(folder / "job");
  write_scratch_file(folder / "job", job);
  Limits limits = request_.limits;
  limits.time = most_time - spent_;
  limits.sleep = std::max(limits.sleep, most_time);
  limits.memory = 4 * limits.memory + 512 * megabyte;  // as for the sanitizers
  const Run run = run_process(launch_of(driver_, folder, limits, site_));
  spent_ += run.time + run.sleep;
  std::vector<Outcome> outcomes;
  for (const std::string_view line : lines_of(run.output)) {
    if (const std::optional<int> test = number_at(line))
      outcomes.push_back({*test, number_at<std::uint64_t>(after(line, " ")).value_or(0)});
  }
  return outcomes;
}

std::vector<Bench::Outcome> Bench::run(std::span<const Edit* const> edits) {
  std::string job = limits_ + '\n';
  for (const Edit* edit : edits) job += settings_.at(edit) + '\n';
  std::vector<Outcome> outcomes = run(job);
  outcomes.resize(std::min(outcomes.size(), edits.size()));
  return outcomes;
}

bool Bench::may_only_switch_off(const Edit& edit) {
  std::vector<const Edit*> switch_offs = switch_offs_of({&edit});
  std::erase_if(switch_offs, [&](const Edit* one) { return !settings_.contains(one); });
  if (switch_offs.empty()) return false;
  const std::vector<Outcome> outcomes = run(switch_offs);
  return !outcomes.empty() && outcomes.back().failed_test < 0;
}

const Edit* Bench::next_survivor() {
  while (shows_the_bug_ && next_ < edits_.size() && spent_ < most_time) {
    const std::vector<Outcome> outcomes = run(std::span(edits_).subspan(next_));
    next_ += outcomes.size();
    if (outcomes.empty() || outcomes.back().failed_test >= 0) {
      ++next_;  // past the edit that brought the driver down
      continue;
    }
    const Edit* survivor = edits_[next_ - 1];
    if (!may_only_switch_off(*survivor)) return survivor;
    const auto is_alike = [&](const Edit* edit) {
      return edit->switch_offs == survivor->switch_offs;
    };
    edits_.erase(
        std::remove_if(edits_.begin() + static_cast<std::ptrdiff_t>(next_), edits_.end(), is_alike),
        edits_.end());
  }
  return nullptr;
}

}  // namespace evade::check::repair
