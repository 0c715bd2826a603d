// Passing the tests does not make a change good advice. This weighs what else is known of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "repair/rules/clues.hpp"
#include "repair/sieve.hpp"

namespace evade::repair {

// Why a wrong change might well pass every test, so that rival fixes must be looked for. It is a
// clause, and empty if there are tests enough.
std::string shortage_of_tests(const Request& request);

// A rival is another edit that passes, and costs at most so much more than the best.
constexpr int margin_for_rivals = 20;

// Whether so few tests single out this fix, the cheapest of the candidates. The failures are
// those that earlier steps have left. It takes more where a memory error is overlooked, since an
// edit may then do its work through that error.
bool is_singled_out(const Candidate& fix, const std::vector<Candidate>& candidates,
                    std::size_t tests, const std::vector<Example>& failures,
                    bool overlooks_an_error);

// The line that nearly all the edits that pass would change.
std::optional<int> common_line(const std::vector<Candidate>& candidates);

// Whether it mends enough to be one step of several. Any edit may mend a case or two by chance, so
// a few unlikely ones together could fit any tests.
bool earns_its_step(const Candidate& step);

// The edits most worth taking as such a step, the best first.
std::vector<const Candidate*> best_parts(const std::vector<Candidate>& candidates);

// Whether a step is worth telling even if the rest cannot be mended.
bool stands_alone(const Candidate& part);

}  // namespace evade::repair
