#include <fmt/format.h>

#include <filesystem>

#include "cli/commands.hpp"
#include "play/chase_session.hpp"
#include "play/umbrella_session.hpp"
#include "render/assets.hpp"
#include "render/drawing.hpp"
#include "system/files.hpp"
#include "text/lower_case.hpp"

namespace evade::cli {
namespace {

using namespace umbrella;
using chase::Position;
using Seconds = std::chrono::duration<double>;

constexpr std::uint64_t default_played_n = 6;

std::string level_name(const Options& options) {
  const std::string file = options.file.value_or("-");
  const std::uint64_t number = options.level.value_or(1);
  return file == "-"
             ? fmt::format("Level {}", number)
             : fmt::format("{}, level {}", std::filesystem::path(file).filename().string(), number);
}

// Checks the name of the output before `draw` is called.
Status save_drawing(const Options& options, const std::function<render::Drawing()>& draw) {
  const std::filesystem::path path = *options.output;
  const std::string ending = in_lower_case(path.extension());
  const bool picture = ending == ".svg";
  if (!picture && ending != ".html") {
    throw Error(fmt::format(
        R"(-o: found "{}"; expected a name that ends in .svg, for a picture, or .html, for a replay)",
        path.string()));
  }
  check_can_save(path, options.force);
  save_file({path, picture ? as_picture(draw()) : as_page(draw())}, options.force);
  return Status::done;
}

}  // namespace

Status draw_umbrella(const Options& options, Console& console) {
  return save_drawing(options, [&] {
    InputFile file(options, console);
    return render::draw(find_level(file.input, options.level.value_or(1)), options.variant.beams,
                        level_name(options));
  });
}

Status play_umbrella(const Options& options, Console& console) {
  play::require_terminal();
  const std::uint64_t number = options.level.value_or(1);
  Input input = options.file ? Input::file(*options.file)
                             : Input::text(asset("play/levels.in"), "the built-in set");
  LevelReader reader(input);
  Level level = find_level(reader, input, number);
  const bool more_built_in = !options.file && reader.next();
  play::UmbrellaSession session(
      std::move(level), options.variant.beams, printable(level_name(options)),
      more_built_in ? fmt::format("For a harder one: evade umbrella play --level {}", number + 1)
                    : "");
  run_in_terminal(session, console.style().colour);
  return Status::done;
}

Status draw_chase(const Options& options, Console& console) {
  return save_drawing(
      options, [&] { return render::draw(position_of(options), start_search(options, console)); });
}

Status play_chase(const Options& options, Console& console) {
  const Position position = position_of(options, default_played_n);
  play::require_terminal();
  play::ChaseSession session(
      position, options.as_liola,
      options.budget ? Seconds(*options.budget) : play::default_thinking_time);
  run_in_terminal(session, console.style().colour);
  return Status::done;
}

}  // namespace evade::cli
