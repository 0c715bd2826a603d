#pragma once

#include <string>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "evade/chase/solve.hpp"

namespace evade::cli {

Status solve_umbrella(const Options& options, Console& console);
Status explain_umbrella(const Options& options, Console& console);
Status draw_umbrella(const Options& options, Console& console);
Status play_umbrella(const Options& options, Console& console);
Status generate_umbrella(const Options& options, Console& console);

Status solve_chase(const Options& options, Console& console);
Status explain_chase(const Options& options, Console& console);
Status draw_chase(const Options& options, Console& console);
Status play_chase(const Options& options, Console& console);
Status generate_chase(const Options& options, Console& console);

Status validate(const Options& options, Console& console);
Status check_solution(const Options& options, Console& console);
Status export_submission(const Options& options, Console& console);
Status export_package(const Options& options, Console& console);

// What the games' commands share.

// The FILE of the command line. Answers are flushed before each wait for more of it.
class InputFile {
 public:
  InputFile(const Options& options, Console& console);
  Input input;
};

// The seed given or, after saying so, a new one.
std::uint64_t seed_of(const Options& options, Console& console);

std::uint64_t fresh_seed();

inline bool is_umbrella(const Options& options) { return options.game == "umbrella"; }

// Level `wanted`, counted from 1, from a reader or an input that is at the start.
umbrella::Level find_level(umbrella::LevelReader& reader, const Input& input, std::uint64_t wanted);
umbrella::Level find_level(Input& input, std::uint64_t wanted);

chase::Position position_of(const Options& options,
                            std::optional<std::uint64_t> default_n = std::nullopt);

// The budget given for a search, whose progress is then shown.
chase::Budget start_search(const Options& options, Console& console);

}  // namespace evade::cli
