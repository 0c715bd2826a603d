// What the page's script can ask of C++. A level or position travels as its link, and answers are
// plain objects, so that they can come from a worker. parts/core.js has their types.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <initializer_list>
#include <new>
#include <string>
#include <vector>

#include "evade/chase/solve.hpp"
#include "link.hpp"

namespace evade::web {

using emscripten::val;
using Text = const std::string&;

struct Field {
  template <class Value>
  Field(const char* key, const Value& content) : name(key), value(content) {}

  const char* name;
  val value;
};

inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) result.set(field.name, field.value);
  return result;
}

template <class Items, class Convert>
val array(const Items& items, Convert convert) {
  val result = val::array();
  for (const auto& item : items) result.call<void>("push", convert(item));
  return result;
}

// Turns a function's result into `{value}`, and its exception into `{error}`.
template <auto function>
struct Guarded;

template <class Result, class... Arguments, Result (*function)(Arguments...)>
struct Guarded<function> {
  static val call(Arguments... arguments) {
    try {
      return object({{"value", function(arguments...)}});
    } catch (const std::bad_alloc&) {
      return object({{"error", "the browser has no more memory to give"}});
    } catch (const std::exception& error) {
      return object({{"error", std::string(error.what())}});
    }
  }
};

template <auto function>
void expose(const char* name) {
  emscripten::function(name, Guarded<function>::call);
}

Keys keys_in(Text fragment);
Link read(Keys keys);

template <class Subject>
Subject subject_of(Text link) {
  return std::get<Subject>(read(keys_in(link)).subject);
}

// Calls the one of the two functions that suits the link's game.
template <class ForUmbrella, class ForChase>
auto by_game(Text link, ForUmbrella for_umbrella, ForChase for_chase) {
  const auto subject = read(keys_in(link)).subject;
  const auto* const puzzle = std::get_if<UmbrellaPuzzle>(&subject);
  return puzzle ? for_umbrella(*puzzle) : for_chase(std::get<ChasePuzzle>(subject));
}

inline chase::Budget budget_of(const ChasePuzzle& puzzle) {
  return puzzle.budget ? chase::Budget{std::chrono::duration<double>(*puzzle.budget)}
                       : chase::Budget{};
}

// The answer to a level, and its board with the evidence drawn on it.
val answer_to(const UmbrellaPuzzle& puzzle, render::Clicks clicks = render::Clicks::no);

// The link to each level, or each n, of a text in the judge's format. `link` gives the game, and
// the umbrella's variant.
std::vector<std::string> links_in(Text link, Text text, Text name);

}  // namespace evade::web
