// Edits of how a source prints: separators, formats, and output that is no answer.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "repair/rules/editor.hpp"
#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::repair {
namespace {

void separate(Editor& editor, const Node& print) {
  const Tree& tree = editor.tree;
  const Clues& clues = editor.clues;
  // Outputs are compared word by word, so blanks matter only if they split words or join them.
  if (!clues.only_spacing && !clues.prints_too_little && !clues.prints_extra &&
      !clues.prints_unknown_line)
    return;
  const int hint = when(clues.only_spacing, hints.fits_failure);
  const bool has_rows = std::any_of(clues.shapes.begin(), clues.shapes.end(),
                                    [](const std::string& shape) { return has(shape, " "); });
  const auto put = [&](const Patch& patch) {
    editor.add_each(rules.separator, patch.text, {{patch}}, hint);
  };
  if (print.kind == Kind::binary) {
    if (!is_output(*print.parent) && print.right().word != "endl" &&
        !has(tree.code(print.right()), "\\n"))
      put(editor.behind(print, editor.sign("<<") + (has_rows ? "' '" : "'\\n'")));
    return;
  }
  if (tree.in(Language::java) && is_one_of(print.word, "print println") &&
      print.children.size() > 1)
    put(editor.token(print.left(), print.left().key, print.word == "print" ? "println" : "print"));
  if (tree.in(Language::python) && print.word == "print" && !tree.mentions(print, "end") &&
      print.children.size() > 1)
    put(editor.behind(print.right(), ", end=''"));
  const Node& format = *print.children[print.children.size() > 1 ? 1 : 0];
  if (print.word != "printf" || format.kind != Kind::text) return;
  const std::string text = tree.code(format);
  const std::size_t begin = tree.begin_of(format);
  const std::size_t end = tree.end_of(format) - 1;
  if (const std::size_t at = text.find("/n"); at != std::string::npos)
    put({&format, begin + at, begin + at + 1, "\\"});
  if (text.ends_with(" \"") || text.ends_with("\\n\"")) {
    if (clues.only_spacing) put({&format, end - (text.ends_with(" \"") ? 1 : 2), end, ""});
  } else if (end > begin + 1) {
    put({&format, end, end, has_rows && is_in_a_loop(print) ? " " : "\\n"});
  }
  const std::vector<Conversion> conversions = conversions_of(print, tree);
  for (std::size_t i = 1; i < conversions.size(); ++i) {
    if (conversions[i].begin == conversions[i - 1].end)
      put({&format, conversions[i].begin, conversions[i].begin, " "});
  }
}

void mend_digits(Editor& editor, const Conversion& conversion) {
  const Clues& clues = editor.clues;
  const std::string_view kind = kind_of(conversion, editor.tree);
  const auto put = [&](const std::string& flags, std::string_view letters, bool fits) {
    const Patch patch{conversion.format, conversion.begin + 1, conversion.end,
                      flags + std::string(letters)};
    editor.add_each(rules.number_format, flags, {{patch}}, when(fits, hints.fits_failure));
  };
  if (is_one_of(kind, "f lf Lf g lg e"))
    put(fmt::format(".{}", clues.decimals), kind == "Lf" ? kind : "f", clues.is_close);
  if (is_one_of(kind.substr(kind.size() - 1), "d i u") && clues.padding > 0)
    put(fmt::format("0{}", clues.padding), kind, true);
}

// A format with a % too many or too few, or one such as `%l64d`, is written anew.
void count_conversions(Editor& editor, const Node& call) {
  const Tree& tree = editor.tree;
  const std::vector<Conversion> conversions = conversions_of(call, tree);
  if (!tree.tokens.is_native() || call.children.size() < 3 || call.children[1]->kind != Kind::text)
    return;
  const Node& format = *call.children[1];
  const auto is_proper = [&](const Conversion& one) {
    const std::string_view kind = kind_of(one, tree);
    const Type& type = one.argument == nullptr ? "" : subject_of(one)->type;
    return one.argument != nullptr &&
           (kind.ends_with(']') || has("diuxXofFeEgGcsp", kind.substr(kind.size() - 1))) &&
           !has(kind, "l6") && tree.tokens.text[one.end] != '6' &&
           !(kind == "s" && is_scalar(type));
  };
  if (has(format.word, "*") || (conversions.size() + 2 == call.children.size() &&
                                std::all_of(conversions.begin(), conversions.end(), is_proper)))
    return;
  std::string text;
  for (std::size_t i = 2; i < call.children.size(); ++i) {
    const Type& type = subject_of({&format, 0, 0, 0, call.children[i]})->type;
    const std::map<Type, std::string> kinds{{"int", "d"},   {"long", "lld"}, {"double", "lf"},
                                            {"float", "f"}, {"char", "c"},   {"[] char", "s"}};
    if (!kinds.contains(type)) return;
    text += (i == 2 ? "%" : " %") + kinds.at(type);
  }
  editor.add_each(rules.format_count, "",
                  {{editor.whole(format, '"' + text + (call.word == "printf" ? "\\n\"" : "\""))}});
}

// A statement that prints, or a loop or a branch that does nothing else.
bool only_prints(const Node& statement) {
  if (statement.kind == Kind::simple) return is_output(statement.left());
  if (statement.kind == Kind::block)
    return !statement.children.empty() &&
           std::all_of(statement.children.begin(), statement.children.end(),
                       [](const Node* part) { return only_prints(*part); });
  const Node* body = statement.child(Role::body);
  return (statement.is(Kind::loop, "for") || statement.kind == Kind::branch) && body != nullptr &&
         statement.child(Role::otherwise) == nullptr && only_prints(*body);
}

// Whether it prints a word that no answer has.
bool prints_a_stray_word(const Node& statement, const Clues& clues) {
  return any_within(statement, [&](const Node& part) {
    for (std::string_view rest = part.kind == Kind::text ? part.word : ""; !rest.empty();) {
      const std::string_view word = name_at(rest);
      const auto has_it = [&](const std::string& shape) { return has(shape, word); };
      if (!word.empty() && !number_at(word) &&
          std::none_of(clues.shapes.begin(), clues.shapes.end(), has_it))
        return true;
      // Neither `%lld` nor `\n` is a word.
      std::size_t length = rest[0] == '\\' ? 2 : word.size();
      if (rest[0] == '%') length = 1 + name_at(rest.substr(1)).size();
      rest.remove_prefix(std::clamp<std::size_t>(length, 1, rest.size()));
    }
    return false;
  });
}

// A text without its quotes and line ends.
std::string said_by(const Node& text) {
  return std::string(trimmed(replaced(text.word.substr(1, text.word.size() - 2), "\\n", "")));
}

// Then it is more likely in the wrong place than left over.
bool prints_an_answer(const Node& statement, const Clues& clues) {
  return any_within(statement, [&](const Node& part) {
    return part.kind == Kind::text && std::ranges::count(clues.shapes, said_by(part)) != 0;
  });
}

void remove_output(Editor& editor) {
  constexpr std::size_t most_for_pairs = 8;
  const Clues& clues = editor.clues;
  if (!clues.prints_extra && !clues.has(Stop::Kind::too_much_output)) return;
  std::vector<const Node*> outermost;
  for (const Node* node : editor.nodes) {
    if (node->is_expression() || node->kind == Kind::block || !only_prints(*node)) continue;
    const bool is_stray = prints_a_stray_word(*node, clues);
    const int hint =
        when(is_stray, hints.fits_failure) + when(prints_an_answer(*node, clues), hints.unusual);
    if (!outermost.empty() && outermost.back()->holds(*node) && node->neighbour(1) == nullptr &&
        node->neighbour(-1) == nullptr)
      continue;
    if (is_stray && node->kind == Kind::simple)
      editor.add_each(rules.debug_output, "", editor.removal(*node), hint);
    else
      editor.add(rules.debug_output, editor.removal(*node), hint);
    if (outermost.empty() || !outermost.back()->holds(*node)) outermost.push_back(node);
  }
  Proposal all_so_far;
  for (std::size_t i = 0; i < outermost.size() && outermost.size() <= most_for_pairs; ++i) {
    const Proposal removal = editor.removal(*outermost[i]);
    all_so_far = i == 0 ? removal : all_so_far + removal;
    if (i > 1) editor.add(rules.debug_output, all_so_far, hints.repeated);
    for (std::size_t j = 0; j < i; ++j)
      editor.add(rules.debug_output, editor.removal(*outermost[j]) + removal, hints.repeated);
  }
}

// A statement that prints this line, in the manner of another.
std::string printing(const Editor& editor, const Node& model, const std::string& line) {
  if (editor.tree.in(Language::python)) return "print(\"" + line + "\")";
  if (editor.tree.in(Language::java))
    return editor.tree.code(model.left().left()) + ".println(\"" + line + "\");";
  if (model.kind == Kind::call) return "printf(\"" + line + "\\n\");";
  return fmt::format(R"({}cout << "{}\n";)", editor.tree.mentions(model, "std") ? "std::" : "",
                     line);
}

// Always, or only if a flag or a count says that nothing was found.
void answer_at_the_end(Editor& editor, const Node& last, const std::string& print) {
  const Form side = last.kind == Kind::jump ? Form::before : Form::after;
  editor.add(rules.missing_answer, editor.insertion(last, side, print));
  for (const Variable* variable : editor.visible(last)) {
    if (!is_number(variable->type) || is_input_variable(*variable) || is_ever(*variable, is_index))
      continue;
    const std::string test = editor.only_if(std::string(variable->name) + editor.sign("==") + '0');
    editor.add(rules.missing_answer, editor.insertion(last, side, test + print),
               when(!is_flag(*variable, editor.tree), hints.unusual) + hints.less_plain);
  }
}

// The first number of an input is its size, unless it counts cases. A special case for any other
// number would only fit one test.
void answer_the_least(Editor& editor, const Node& read, const std::string& print) {
  const bool python = editor.tree.in(Language::python);
  const std::vector<const Node*> parts = within(read);
  const auto size = std::ranges::find_if(
      parts, [](const Node* part) { return part->variable != nullptr && is_number(part->type); });
  const auto answers_cases = [](const Node* node) {
    return node->kind == Kind::loop && reads(*node) && prints(*node);
  };
  // A longer answer is more than the method's starting point.
  constexpr std::size_t most_words = 3;
  if (size == parts.end() || count_words(editor.clues.missed) > most_words ||
      std::ranges::any_of(editor.nodes, answers_cases))
    return;
  const std::string leave =
      editor.statement(editor.tree.tokens.is_native() ? "return 0" : "return");
  for (const char* least : {"1", "0"}) {
    const std::string test = editor.only_if(std::string((*size)->word) + editor.sign("==") + least);
    editor.add(rules.special_case,
               editor.insertion(read, Form::after,
                                fmt::format("{}{}\n\t{}\n\t{}{}", trimmed(test), python ? "" : " {",
                                            print, leave, python ? "" : "\n}")),
               hints.next_choice + when(editor.clues.all_fail, hints.all_fail));
  }
}

void add_answer(Editor& editor, const Node& model) {
  const Tree& tree = editor.tree;
  const Clues& clues = editor.clues;
  if (clues.missed.empty() || has_any(clues.missed, {"\"", "\\", "%"}) ||
      (tree.in(Language::java) && model.left().kind != Kind::member))
    return;
  const std::string print = printing(editor, model, replaced(clues.missed, "\n", "\\n"));
  const bool python = tree.in(Language::python);
  // An `else` that prints what its `if` prints would only switch the test off.
  const auto says_the_same = [&](const Node& part) {
    return part.kind == Kind::text && said_by(part) == clues.missed;
  };
  bool has_read = false;
  for (const Node* node : editor.nodes) {
    const Node& routine = routine_of(*node);
    if (node->is_expression() || node->kind == Kind::block) continue;
    if (clues.prints_too_little && node->kind == Kind::branch &&
        node->child(Role::otherwise) == nullptr && node->child(Role::body) != nullptr &&
        prints(*node) && !any_within(*node, says_the_same)) {
      const Node* top = node;
      while (top->role == Role::otherwise) top = top->parent;
      Proposal proposal =
          editor.insertion(*top, Form::after, (python ? "else:\n\t" : "else ") + print);
      proposal.toggles = {{node, Form::statement, tree.code(*node) + " else " + print}};
      editor.add(rules.missing_answer, proposal);
    }
    if (routine.word != "main" || node->parent != routine.child(Role::body)) continue;
    if (clues.prints_too_little && node->neighbour(1) == nullptr)
      answer_at_the_end(editor, *node, print);
    if (node->kind != Kind::loop && reads(*node) && !std::exchange(has_read, true))
      answer_the_least(editor, *node, print);
  }
}

// A number that is worked out, but never printed: before a loop that prints, or at the very end.
void add_printed_number(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const bool is_last = node.is(Kind::jump, "return") && routine_of(node).word == "main" &&
                       node.parent->parent == &routine_of(node);
  if (!editor.clues.prints_too_little || !tree.in(Language::c) ||
      (!is_last && (node.kind != Kind::loop || !prints(node))))
    return;
  for (const Variable* variable : editor.visible(node)) {
    if (!is_number(variable->type)) continue;
    editor.add(rules.missing_answer,
               editor.insertion(node, Form::before,
                                fmt::format(R"(printf("%{}d\n", {});)",
                                            variable->type == "long" ? "ll" : "", variable->name)),
               hints.unusual);
  }
}

}  // namespace

void edit_output(Editor& editor) {
  const Node* last_print = nullptr;
  for (const Node* node : editor.nodes) {
    if (is_output(*node)) separate(editor, *(last_print = node));
    for (const Conversion& conversion : conversions_of(*node, editor.tree)) {
      if (node->word == "printf") mend_digits(editor, conversion);
    }
    if (node->is(Kind::call, "printf scanf")) count_conversions(editor, *node);
    add_printed_number(editor, *node);
  }
  remove_output(editor);
  if (last_print != nullptr) add_answer(editor, *last_print);
}

}  // namespace evade::repair
