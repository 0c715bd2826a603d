#include <fmt/format.h>

#include <algorithm>

#include "chase/explain/narrate.hpp"
#include "chase/search/meter.hpp"
#include "cli/commands.hpp"
#include "render/chase_report.hpp"

namespace evade::cli {
namespace {

using namespace chase;
using Seconds = std::chrono::duration<double>;

bool names_a_position(const Options& options) {
  return options.n || options.cells || options.liola || options.eastred || options.traps ||
         options.liola_steps || options.eastred_steps;
}

Status status_of(const Value& value, Console& console) {
  if (value.outcome != Outcome::unknown) return Status::done;
  console.flush();
  console.note("evade: " + describe(value) + ". A larger --budget may settle it.");
  return Status::out_of_budget;
}

}  // namespace

Position position_of(const Options& options, std::optional<std::uint64_t> default_n) {
  const std::optional<std::uint64_t> n = options.n || options.cells ? options.n : default_n;
  if (!n && !options.cells)
    throw Error("give a ring, with -n N for the official start or --cells M for any other");
  Position position = n ? Position::start(*n) : Position{.eastred = *options.cells / 2};
  position.cells = options.cells.value_or(position.cells);
  position.liola = options.liola.value_or(position.liola);
  position.eastred = options.eastred.value_or(position.eastred);
  position.traps = options.traps.value_or(position.traps);
  position.rules.liola_steps = options.liola_steps.value_or(position.rules.liola_steps);
  position.rules.eastred_steps = options.eastred_steps.value_or(position.rules.eastred_steps);
  try {
    return checked(std::move(position));
  } catch (const Error& error) {
    // The message begins with the name of a field, and each flag is named after its field.
    std::string message = error.what();
    std::ranges::replace(message, '_', '-');
    throw Error("--" + message);
  }
}

Budget start_search(const Options& options, Console& console) {
  Budget budget;
  if (options.budget) budget.time = Seconds(*options.budget);
  console.show_progress(fmt::format("searching, for up to {:g} s", budget.time.count()));
  return budget;
}

Status solve_chase(const Options& options, Console& console) {
  if (!names_a_position(options)) {
    InputFile file(options, console);
    solve_all(file.input, console.output(), static_cast<unsigned>(options.threads.value_or(0)));
    return Status::done;
  }
  if (options.file) throw Error("give either a FILE or a position's flags, not both");
  const Value value = solve(position_of(options), start_search(options, console));
  const std::optional<std::int64_t> rounds = value.rounds();
  console.print(rounds ? fmt::format("{}\n", *rounds) : "unknown\n");
  return status_of(value, console);
}

Status explain_chase(const Options& options, Console& console) {
  render::ChaseReport report{position_of(options), {}};
  const Meter meter(start_search(options, console));
  if (options.moves) {
    // Half the time is kept for the position itself.
    report.moves = first_moves(report.position, {meter.time_left() / 2});
  }
  report.explanation = explain(report.position, {meter.time_left()});
  console.print(options.json ? as_json(report) : as_text(report, console.style()));
  const Status status = status_of(report.explanation.value, console);
  const auto is_unknown = [](const auto& choice) {
    return choice.value.outcome == Outcome::unknown;
  };
  for (const Move& move : report.moves.value_or(std::vector<Move>{})) {
    if (status == Status::done && std::ranges::any_of(move.replies, is_unknown)) {
      console.note("evade: some moves have no value yet. A larger --budget may settle them.");
      return Status::out_of_budget;
    }
  }
  return status;
}

}  // namespace evade::cli
