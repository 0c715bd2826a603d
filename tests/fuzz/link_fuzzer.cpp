// A link is refused with an `Error`, or it opens; and then its standard form opens the same thing.
#include <cstdlib>

#include "../../web/bindings/link.hpp"

namespace {

using namespace evade::web;

// The browser does this, and decodes `%` and `+` besides; so a value may hold any bytes.
Link open_link(std::string_view fragment) {
  static const auto first_level = evade::umbrella::Level::from_rows({"L", "G"});
  Keys keys;
  for (const std::string& pair : split(fragment, '&')) {
    const std::size_t sign = std::min(pair.find('='), pair.size());
    if (!pair.empty())
      keys.emplace(pair.substr(0, sign), pair.substr(std::min(sign + 1, pair.size())));
  }
  return LinkReader(keys).read(first_level);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  Link link;
  try {
    link = open_link({bytes, size});
  } catch (const evade::Error&) {
    return 0;
  }
  const Link again = open_link(link_to(link));
  if (again.subject != link.subject || !again.unused_keys.empty()) std::abort();
  return 0;
}
