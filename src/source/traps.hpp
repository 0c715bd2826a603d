// The traps of the four languages. Each sentence is true wherever traps.cpp sees that trap.
#pragma once

#include <string_view>
#include <vector>

#include "source/tree.hpp"

namespace evade::syntax {

struct Trap {
  std::string_view name;
  std::string_view cause;
  std::string_view sentence;
  bool is_told_when_right = false;
};

struct TrapTable {
  // Input and output.
  Trap mixed_output{
      "mixed-output", "cout mixed with printf",
      "After sync_with_stdio(false), cout keeps a buffer apart from that of printf and puts, so "
      "what you print with both can come out in another order."};
  Trap mixed_input{
      "mixed-input", "cin mixed with scanf",
      "After sync_with_stdio(false), cin and scanf each read ahead into a buffer of their own, so "
      "one can take the input that the other needs."};
  Trap second_scanner{
      "second-scanner", "a second reader of System.in",
      "A Scanner or a reader takes more of System.in than you ask of it, so a second one misses "
      "what the first has taken. Make one, and share it."};
  Trap never_flushed{
      "never-flushed", "a writer that is never flushed",
      "This writer keeps its text until it is flushed or closed, and it never is, so the end of "
      "the output is lost."};
  Trap line_end_unread{
      "line-end-unread", "a line end left unread",
      "Reading a number or a word leaves the end of its line unread. A read of a line or of a "
      "character that comes next starts there, and not on the next line."};
  Trap flushed_input{
      "flushed-input", "fflush(stdin)",
      "fflush(stdin) drops the rest of a line only on Windows. Elsewhere, the end of that line is "
      "still there for the next read."};
  Trap end_tested_early{
      "end-tested-early", "eof tested before the read",
      "eof turns true only once a read has run into the end, so this loop can go round once more "
      "with nothing to read. Test the read itself."};
  Trap carriage_return{
      "carriage-return", "a line compared with its \\r",
      "If a judge's lines end in CRLF, getline leaves the \\r in the line, which then never equals "
      "this text. Read a word with >>, or drop the \\r.",
      true};
  Trap wrong_format{
      "wrong-format", "a format that does not fit its argument",
      "A % format here does not fit the type of its argument, and printf and scanf do not convert "
      "the one to the other."};
  Trap argument_order{
      "argument-order", "arguments that read input",
      "C and C++ work out the arguments of a call in no fixed order, so the second may read the "
      "input before the first does.",
      true};

  // Expressions.
  Trap loose_comparator{
      "loose-comparator", "a comparator that is true for equal items",
      "sort needs a comparator that is false for equal items. This one is true for them, so sort "
      "can run off the end of the array.",
      true};
  Trap whole_power{
      "whole-power", "pow on whole numbers",
      "pow works in floating point even on whole numbers, so it is exact only to about 15 digits."};
  Trap caret{"caret", "^ taken for a power", "^ is not a power, but the exclusive or of bits."};
  Trap chained_comparison{
      "chained-comparison", "a chain of comparisons",
      "In a chain such as a < b < c, it is the 0 or 1 of a < b that is compared with c."};
  Trap impossible_remainder{
      "impossible-remainder", "a remainder that cannot occur",
      "A remainder is always smaller than its divisor, so it never equals this number."};
  Trap same_object{
      "same-object", "texts compared with ==",
      "Here == and != ask whether two texts are the same object, not whether they have the same "
      "letters."};
  Trap shared_rows{"shared-rows", "one row, repeated",
                   "Multiplying a list of lists repeats one and the same row, so a change to "
                   "one row shows in all of them."};
  Trap filled_bytes{"filled-bytes", "memset with a value other than 0",
                    "memset fills bytes, not numbers, so the entries do not get this value."};

  // Habits from Windows, and from old books.
  Trap conio{"conio", "conio.h",
             "conio.h is only for Windows: remove it, and any getch() or clrscr().", true};
  Trap project_header{"project-header", "stdafx.h",
                      "stdafx.h and pch.h belong to a Visual Studio project: remove that #include.",
                      true};
  Trap windows_header{"windows-header", "windows.h", "windows.h is only for Windows: remove it.",
                      true};
  Trap old_iostream{"old-iostream", "iostream.h",
                    "iostream.h is long gone: write #include <iostream> and using namespace std;",
                    true};
  Trap safe_scanf{"safe-scanf", "scanf_s",
                  "scanf_s and its kin are only in Visual C++: use scanf, without the sizes.",
                  true};
  Trap windows_type{"windows-type", "__int64", "__int64 is only for Windows: write long long.",
                    true};
  Trap windows_format{"windows-format", "%I64d",
                      "%I64d is only for Windows: write %lld for a long long.", true};
  Trap void_main{"void-main", "void main",
                 "void main is not standard: write int main, and return 0.", true};
  Trap pause{"pause", "system(\"pause\")",
             "Remove system(\"pause\"): nobody presses a key on a judge, and some forbid the call.",
             true};
};

inline constexpr TrapTable traps;

struct Sighting {
  const Trap* kind = nullptr;
  int line = 0;
  const Node* node = nullptr;   // that the sentence is about; none for a habit from Windows
  const Node* cause = nullptr;  // an earlier node that sets the trap, if there is one
};

// Every place, in the order of the lines.
std::vector<Sighting> sightings_in(const Tree& tree);

}  // namespace evade::syntax
