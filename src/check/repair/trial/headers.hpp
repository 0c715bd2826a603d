#pragma once

#include <string>

#include "check/repair/syntax/tokens.hpp"

namespace evade::check::repair {

// A stand-in for <bits/stdc++.h> with just the headers that this source seems to need. Reading all
// the others would be two thirds of the time of a build.
std::string needed_headers(const Tokens& tokens);

}  // namespace evade::check::repair
