// Remarks on habits that work with one compiler or system, and not with another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/build.hpp"

namespace evade::check {

// `errors` is what the compiler or the program said when it failed.
std::vector<std::string> advice_on(const Source& source, std::string_view errors);

// Empty if it was built under the usual standard.
std::string remark_on_standard(const Source& source, const Executable& executable);

// Empty unless it is C++ that POJ would not compile. This runs the compiler.
std::string remark_on_cpp98(const Source& source, const Site& site);

}  // namespace evade::check
