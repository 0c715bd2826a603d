#include "cli/commands.hpp"
#include "package/package.hpp"
#include "system/files.hpp"
#include "text/lower_case.hpp"

namespace evade::cli {

Status export_submission(const Options& options, Console& console) {
  const std::string source = is_umbrella(options) ? package::umbrella_solution(options.variant)
                                                  : package::chase_solution();
  if (options.output.value_or("-") == "-")
    console.print(source);
  else
    save_file({*options.output, source}, options.force);
  return Status::done;
}

Status export_package(const Options& options, Console& console) {
  const std::string& path = *options.output;
  const bool fps = in_lower_case(path).ends_with(".xml");
  if (fps)
    check_can_save(path, options.force);
  else
    package::check_folder_name(path);
  const std::uint64_t seed = seed_of(options, console);
  const package::Problem problem = is_umbrella(options)
                                       ? package::umbrella_problem(options.variant, seed)
                                       : package::chase_problem(seed);
  if (fps)
    save_file({path, as_fps(problem)}, options.force);
  else
    save_icpc_package(problem, path, options.force);
  return Status::done;
}

}  // namespace evade::cli
