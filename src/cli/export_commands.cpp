#include <fmt/format.h>

#include "cli/commands.hpp"
#include "package/package.hpp"

namespace evade::cli {

Status export_submission(const Options& options, Console& console) {
  const std::string source = package::submission(options.game);
  if (options.output.value_or("-") == "-")
    console.print(source);
  else
    save_file({*options.output, source}, options.force);
  return Status::done;
}

Status export_package(const Options& options, Console& console) {
  package::check_folder_name(*options.output);
  const std::uint64_t seed = seed_of(options, console);
  save_folder(*options.output,
              package_files(is_umbrella(options) ? package::umbrella_contents(seed)
                                                 : package::chase_contents(seed)),
              options.force);
  return Status::done;
}

}  // namespace evade::cli
