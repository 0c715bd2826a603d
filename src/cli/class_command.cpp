#include "cli/class_command.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>

#include "base/parallel.hpp"
#include "check/class/table.hpp"
#include "system/files.hpp"
#include "system/guard.hpp"
#include "system/interrupt.hpp"
#include "text/phrase.hpp"

namespace evade::cli {
namespace {

using check::Result;

Result check_one(check::Request request, const std::string& source) {
  request.source = source;
  request.shares_cores = true;
  request.on_progress = [](const std::string&) {};
  request.on_findings = [](const check::Report&) {};
  try {
    return {source, check::check(request)};
  } catch (const Error& error) {
    return {source, {}, error.what()};
  }
}

Status status_of(const Result& result) {
  if (!result.error.empty()) return Status::bad_request;
  return result.report.findings.empty() ? Status::done : Status::answer_is_no;
}

}  // namespace

bool is_class(const Options& options) {
  std::error_code error;
  return options.csv || options.sources.size() > 1 ||
         (!options.sources.empty() && std::filesystem::is_directory(options.sources[0], error));
}

Status check_class(const Options& options, const check::Request& request, Console& console) {
  if (options.sources.empty()) throw Error("--csv: a table takes sources, not a command");
  if (options.output) throw Error("--save: check that solution alone to save its failing input");
  if (options.csv) check_can_save(*options.csv, options.force);
  const check::Roster roster = check::roster_of(options.sources);
  const std::size_t count = roster.sources.size();
  if (count > 1 && !options.unconfined && !check::guard_is_available()) {
    throw Error("there is no guard on files and the network here (" + check::why_no_guard() +
                "). Add --unconfined if you trust all these sources");
  }

  const InterruptGuard guard;
  const check::Table table(roster, console.style().width);
  std::atomic<std::size_t> checked = 0;
  const auto show_progress = [&] {
    console.show_progress(grouped(checked) + " of " + counted(count, "solution") + " checked");
  };
  const auto check_next = [&](std::uint64_t index) {
    Result result = check_one(request, roster.sources[index]);
    ++checked;
    show_progress();
    return result;
  };
  std::vector<Result> results;
  Status status = Status::done;
  console.status_if_unread = Status::bad_request;  // Some solutions would go unchecked.
  if (!options.json) console.print(table.heading());
  show_progress();
  in_order(count, 0, check_next, [&](const Result& result) {
    console.print(options.json ? as_json(result) : table.row(result));
    console.flush();
    status = std::max(status, status_of(result));
    results.push_back(result);
    return true;
  });
  console.stop_progress();

  if (options.csv) save_file({*options.csv, as_csv(results)}, options.force);
  if (!options.json) console.print(table.summary(results, request.seed));
  if (options.json && roster.skipped != 0)
    console.note("skipped " + counted(roster.skipped, "other file"));
  return status;
}

}  // namespace evade::cli
