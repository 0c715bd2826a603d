// Numbers are read and written eight digits at a time, a digit to a byte of one word. The usual
// conversions branch on every number's length, which costs several times the rest of the work.
#include <array>
#include <bit>
#include <cstring>

#include "chase/read/reader.hpp"
#include "evade/chase/solve.hpp"
#include "text/fast_path.hpp"

namespace evade::chase {
namespace {

using Word = std::uint64_t;

constexpr Word ones = 0x0101010101010101;
constexpr Word zeros = '0' * ones;
constexpr std::array<Word, 9> powers_of_ten{1,       10,        100,        1'000,      10'000,
                                            100'000, 1'000'000, 10'000'000, 100'000'000};

// Moves between text and a word whose lowest byte is the first.
Word first_byte_lowest(Word bytes) {
  return std::endian::native == std::endian::little ? bytes : __builtin_bswap64(bytes);
}

// Appends the digits at `text`, up to eight, to `value`, and returns how many they were.
unsigned read_digits(const char* text, Word& value) {
  Word digits = 0;
  std::memcpy(&digits, text, sizeof digits);
  digits = first_byte_lowest(digits) ^ zeros;
  // A digit's byte is now 0 to 9. Adding 0x76 sets the top bit of any byte that is greater.
  const Word not_digits = (digits | (digits + 0x76 * ones)) & 0x80 * ones;
  const auto count = static_cast<unsigned>(std::countr_zero(not_digits)) / 8;
  if (count == 0) return 0;
  // Neighbours are joined: digits into pairs, pairs into fours, and fours into the number.
  digits <<= 64 - 8 * count;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
  value = value * powers_of_ten[count] + ((digits * 10'000 + (digits >> 32)) & 0xFFFFFFFF);
  return count;
}

// Writes a number below 10^8, with its leading zeros only if `padded`. It may touch eight bytes.
char* write_digits(char* text, Word number, bool padded) {
  // It is split into fours, pairs and digits. Each multiplication and shift divides all the parts
  // at once, by 100 and then by 10.
  Word digits = number / 10'000 | number % 10'000 << 32;
  const Word hundreds = digits * 10'486 >> 20 & 0x0000007F0000007F;
  digits = hundreds | (digits - 100 * hundreds) << 16;
  const Word tens = digits * 103 >> 10 & 0x000F000F000F000F;
  digits = tens | (digits - 10 * tens) << 8;
  const unsigned skipped =
      padded ? 0 : static_cast<unsigned>(std::countr_zero(digits | Word{1} << 56)) / 8;
  digits = first_byte_lowest((digits | zeros) >> 8 * skipped);
  std::memcpy(text, &digits, sizeof digits);
  return text + 8 - skipped;
}

char* write_number(char* text, Word number) {
  constexpr Word base = powers_of_ten[8];
  if (number < base) return write_digits(text, number, false);
  const Word high = number / base;
  if (high >= base) text = write_digits(text, high / base, false);
  return write_digits(write_digits(text, high % base, high >= base), number % base, true);
}

// Answers lines that hold nothing but a valid n, for `FastPath`.
struct FastValues {
  static std::size_t first_item(std::string_view text) {
    const std::size_t newline = text.find('\n');
    return newline == std::string_view::npos ? newline : newline + 1;
  }

  static Progress solve(std::string_view text, std::size_t limit, std::uint64_t most,
                        std::string& answers) {
    constexpr unsigned most_digits = 19;
    constexpr std::size_t longest_line = 32;
    std::array<char, 4096> lines;  // NOLINT(*-member-init): read only as far as it is written
    char* out = lines.data();
    Progress run;
    for (; run.bytes < limit && run.items < most; ++run.items) {
      if (run.bytes + overread > text.size()) {
        run.wanted = overread;
        break;
      }
      const char* line = text.data() + run.bytes;
      Word n = 0;
      unsigned digits = read_digits(line, n);
      if (digits == 8) digits += read_digits(line + 8, n);
      if (digits == 16) digits += read_digits(line + 16, n);
      const std::size_t line_end = LineEnd(line + digits).length();
      if (digits > most_digits || n == 0 || n > max_n || line_end == 0) break;
      run.bytes += digits + line_end;
      out = write_number(out, formula(n));
      *out++ = '\n';
      if (out + longest_line > lines.data() + lines.size()) {
        answers.append(lines.data(), out);
        out = lines.data();
      }
    }
    answers.append(lines.data(), out);
    run.lines = run.items;
    return run;
  }
};

}  // namespace

void solve_all(Input& input, const Output& output, unsigned threads) {
  Reader reader(input);
  FastPath fast_path(reader.in, FastValues{}, threads, output);
  for (;;) {
    if (reader.taken != reader.count) reader.taken += fast_path.take(reader.count - reader.taken);
    const std::optional<std::uint64_t> n = reader.next();
    if (!n) return;
    output(std::to_string(formula(*n)) + '\n');
  }
}

}  // namespace evade::chase
