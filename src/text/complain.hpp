#pragma once

#include <string>

#include "evade/error.hpp"
#include "text/phrase.hpp"

namespace evade {

[[noreturn]] inline void fail(const std::string& file, const Complaint& complaint) {
  throw Error(file, complaint.place.line, complaint.place.column, complaint.cause);
}

// The core readers throw a bare fault, which keeps the submissions small. This runs `read`, and
// turns such a fault into the library's `Error`.
template <class Reader, class Read>
auto with_errors(Reader& reader, const std::string& file, Read read) {
  try {
    return read();
  } catch (const typename Reader::Fault& fault) {
    fail(file, complain(reader, fault));
  }
}

}  // namespace evade
