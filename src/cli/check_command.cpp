#include "cli/check_command.hpp"

#include "cli/class_command.hpp"
#include "cli/commands.hpp"
#include "evade/error.hpp"
#include "system/files.hpp"

namespace evade::cli {

check::Request request_of(const Options& options) {
  check::Request request;
  request.seed = options.seed ? *options.seed : fresh_seed();
  request.problem = is_umbrella(options) ? diagnose::umbrella_problem(request.seed, options.variant)
                                         : diagnose::chase_problem(request.seed);
  request.command = options.program;
  if (options.time_limit) request.time_limit = check::Seconds(*options.time_limit);
  if (options.memory_limit) request.memory_limit = *options.memory_limit * check::megabyte;
  request.input_file = options.input_file;
  try {
    for (const std::string& name : options.allowed)
      request.allowed.push_back(request.problem->theorist()->find(name));
  } catch (const Error& error) {
    throw Error(std::string("--allow: ") + error.what());
  }
  request.wants_cpp98 = is_umbrella(options) && options.variant == umbrella::Variant();
  request.unconfined = options.unconfined;
  request.no_fix = options.no_fix;
  request.verbose = options.verbose;
  return request;
}

Status check_solution(const Options& options, Console& console) {
  if (options.sources.empty() == options.program.empty()) {
    throw Error("give either a source file, or a command after --, as in `evade " + options.game +
                " check -- ./solution`");
  }
  check::Request request = request_of(options);
  if (is_class(options)) return check_class(options, request, console);
  if (!options.sources.empty()) request.source = options.sources.front();
  if (options.output) check_can_save(*options.output, options.force);

  const std::size_t width = console.style().width;
  request.on_progress = [&](const std::string& activity) { console.show_progress(activity); };
  request.on_findings = [&](const check::Report& report) {
    console.stop_progress();
    if (options.output && !report.findings.empty() && !report.findings[0].input.empty())
      save_file({*options.output, report.findings[0].input}, options.force);
    console.status_if_unread = report.findings.empty() ? Status::done : Status::answer_is_no;
    if (options.json) return;
    console.print(findings_as_text(report, request, width));
    console.flush();
  };
  const check::Report report = check::check(request);
  console.stop_progress();
  console.print(options.json ? as_json(report) : ending_as_text(report, request, width));
  return console.status_if_unread;
}

}  // namespace evade::cli
