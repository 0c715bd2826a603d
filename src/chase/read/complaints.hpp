// Puts the reader's faults into words. Plain C++11, for the package's validator.
#pragma once

#include "chase/read/reader.hpp"
#include "text/phrase.hpp"

namespace evade {
namespace chase {

inline void read_all(Reader& reader) {
  for (reader.start(); reader.next();) {
  }
  reader.finish();
}

inline Complaint complain(Reader& reader, Reader::Fault fault) {
  using Fault = Reader::Fault;
  Cursor& in = reader.in;
  const bool ended = !in.in_token() && in.peek() == Cursor::end_of_text;
  const std::string promised = "the first line says " + counted(reader.count, "value") + " of n";
  switch (fault) {
    case Fault::count:
      if (ended) return {in.place, "the input is empty; expected t, the number of values of n"};
      return unexpected_number(in, "t, the number of values", reader.least_count(),
                               reader.most_count());
    case Fault::n:
      if (ended)
        return {in.place,
                "the input ends after " + counted(reader.taken, "value") + ", but " + promised};
      return unexpected_number(in, "n", 1, reader.largest_n());
    case Fault::line_end: return unexpected(in, "the end of the line");
    case Fault::end_of_text: break;
  }
  return unexpected(in, "nothing more: " + promised);
}

}  // namespace chase
}  // namespace evade
