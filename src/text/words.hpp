// Text in memory, as words between blanks of any kind.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace evade {

inline bool is_spacing(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

// Removes the blanks that `text` starts with, and returns them.
inline std::string_view take_spacing(std::string_view& text) {
  const std::string_view blanks(text.begin(),
                                std::find_if_not(text.begin(), text.end(), is_spacing));
  text.remove_prefix(blanks.size());
  return blanks;
}

// Removes the next word from `text`, with the blanks before it. Empty at the end.
inline std::string_view take_word(std::string_view& text) {
  take_spacing(text);
  const std::string_view word(text.begin(), std::find_if(text.begin(), text.end(), is_spacing));
  text.remove_prefix(word.size());
  return word;
}

// The words point into `text`.
inline std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = take_word(text)).empty();) words.push_back(word);
  return words;
}

inline std::size_t count_words(std::string_view text) {
  std::size_t count = 0;
  while (!take_word(text).empty()) ++count;
  return count;
}

inline std::string without_spacing(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, is_spacing);
  return letters;
}

}  // namespace evade
