// If I Catch You.
#include <cstdio>
#include <string>

#include "chase/read/reader.hpp"
#include "text/stdin_source.hpp"

int main() {
  using namespace evade::chase;
  evade::StdinSource source;
  Reader reader(source, evade::Strictness::trusting);
  try {
    for (reader.start(); reader.next();) {
      const auto rounds = static_cast<long long>(formula(reader.n));
      std::puts(std::to_string(rounds).c_str());
    }
  } catch (const Reader::Fault&) {
    return 1;
  }
}
