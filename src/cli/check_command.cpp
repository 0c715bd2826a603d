#include <fmt/format.h>

#include "check/check.hpp"
#include "cli/commands.hpp"
#include "system/files.hpp"

namespace evade::cli {
namespace {

check::Request request_of(const Options& options) {
  if (options.sources.empty() == options.program.empty())
    throw Error("give either a source file, or a command after --, as in `evade " + options.game +
                " check -- ./solution`");
  check::Request request;
  if (!options.sources.empty()) request.source = options.sources.front();
  request.command = options.program;
  request.seed = options.seed ? *options.seed : fresh_seed();
  request.input_file = options.input_file;
  if (options.time_limit) request.time_limit = check::Seconds(*options.time_limit);
  if (options.memory_limit) request.memory_limit = *options.memory_limit * check::megabyte;
  return request;
}

}  // namespace

Status check_solution(const Options& options, Console& console) {
  check::Request request = request_of(options);
  const auto problem = is_umbrella(options) ? check::umbrella_problem(request.seed)
                                            : check::chase_problem(request.seed);
  try {
    for (const std::string& name : options.allowed)
      request.allowed |= only(find_mistake(problem->facts.mistakes, name));
  } catch (const Error& error) {
    throw Error(std::string("--allow: ") + error.what());
  }
  if (options.output) check_can_save(*options.output, options.force);
  request.on_progress = [&](const std::string& activity) { console.show_progress(activity); };

  const check::Report report = check::check(*problem, request);
  console.stop_progress();
  const bool has_input = !report.findings.empty() && !report.findings[0].input.empty();
  if (options.output && has_input)
    save_file({*options.output, report.findings[0].input}, options.force);
  console.print(options.json ? as_json(report) : as_text(report, *problem, console.style().width));
  return report.findings.empty() ? Status::done : Status::answer_is_no;
}

}  // namespace evade::cli
