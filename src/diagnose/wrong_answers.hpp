#pragma once

#include "diagnose/examination.hpp"

namespace evade::diagnose {

// Adds a finding for each mistake that the gathered answers show, with the smallest case found for
// it; or, if no theory fits them all, one for the smallest wrong answer. Returns whether every
// answer is accounted for.
bool report_wrong_answers(Examination& examination);

}  // namespace evade::diagnose
