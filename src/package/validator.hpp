#pragma once

#include <cstdio>
#include <string>

#include "text/phrase.hpp"
#include "text/stdin_source.hpp"

namespace evade {

// The package format's way for a validator to answer: 42 for valid input, anything else if not.
template <class Reader>
int run_validator() {
  StdinSource source;
  Reader reader(source, Strictness::exact);
  try {
    read_all(reader);
    return 42;
  } catch (const typename Reader::Fault& fault) {
    const Complaint complaint = complain(reader, fault);
    const std::string place =
        std::to_string(complaint.place.line) + ':' + std::to_string(complaint.place.column);
    std::fprintf(stderr, "<stdin>:%s: %s\n", place.c_str(), complaint.cause.c_str());
    return 43;
  }
}

}  // namespace evade
