#include "check/repair/trial/switchboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>

#include "check/repair/edits/places.hpp"

namespace evade::check::repair {
namespace {

using Form = Trial::Form;

// The short name keeps a compiler's messages short, and easy to find.
constexpr std::string_view declarations =
    "int evade_at(int);\nextern int evade_way;\n#line 1 \"@\"\n";

// What goes round a switch's node. `@` is its test, `#` its ways, and `$` the node itself.
std::string_view pattern_of(Form form, bool java) {
  switch (form) {
    case Form::value: return "(@ ? # : ($))";
    case Form::effect: return java ? "evade.Driver.drop(@ ? # : ($))" : "(@ ? # : (void)($))";
    case Form::statement: return "if (@) {#} else $";
    case Form::before: return "if (@) {#} $";
    case Form::after: return "$ if (@) {#}";
    case Form::and_before: return "((!(@) || #) && ($))";
    case Form::and_after: return "(($) && (!(@) || #))";
    case Form::or_before: return "((@ && #) || ($))";
    default: return "(($) || (@ && #))";
  }
}

// Of the switches on one node, those that add a statement lie outermost and a value innermost.
int depth_of(Form form) {
  if (form == Form::before || form == Form::after) return 0;
  return form == Form::value ? 2 : 1;
}

}  // namespace

Switchboard::Switchboard(const Tree& tree, const std::vector<const Edit*>& edits) : tree_(tree) {
  std::map<std::pair<const Node*, Form>, std::size_t> numbers;
  for (const Edit* edit : edits) {
    std::string& setting = settings_.emplace_back();
    for (const Trial& trial : edit->trials) {
      const auto [entry, is_new] = numbers.try_emplace({trial.node, trial.form}, switches_.size());
      if (is_new) switches_.push_back({trial.node, trial.form});
      std::vector<Way>& ways = switches_[entry->second].ways;
      auto way = std::find_if(ways.begin(), ways.end(),
                              [&](const Way& other) { return other.text == trial.text; });
      if (way == ways.end()) way = ways.insert(way, {trial.text});
      way->edits.push_back(edit);
      setting +=
          std::to_string(entry->second + 1) + ' ' + std::to_string(way - ways.begin() + 1) + ' ';
    }
  }
  for (const Switch& which : switches_) prepare(*which.node);
  for (const Node* node : tree.nodes()) {
    // An edit may make any loop or recursion endless, so each turn of them counts as a step.
    const Node* body = node->kind == Kind::loop || node->kind == Kind::function
                           ? node->child(Role::body)
                           : nullptr;
    if (body != nullptr && body->kind == Kind::block && !tree.is_marked(*node, "constexpr") &&
        (tree.tokens.is_native() || !is_one_of(tree.tokens[body->first + 1].text, "super this")))
      after_[body->first] = tree.in(Language::java) ? "evade.Driver.step();" : "evade_at(0);";
    if (tree.in(Language::java) && node->is(Kind::member, "exit") && node->left().word == "System")
      instead_[node->first] = "evade.Driver";
  }
  write_program();
}

// A switch is thrown at run time, so nothing round it may be worked out by the compiler.
void Switchboard::prepare(const Node& node) {
  if (tree_.in(Language::java)) return;
  const Tokens& tokens = tree_.tokens;
  for (const Node* outer = node.parent; outer->parent != nullptr; outer = outer->parent) {
    const bool is_variable =
        outer->kind == Kind::declarator && outer->parent->kind == Kind::declaration;
    if (!is_variable && outer->kind != Kind::function) continue;
    const Node& declaration = is_variable ? *outer->parent : *outer;
    const bool is_global = routine_of(*outer).parent == nullptr;
    const std::size_t end = is_variable ? declaration.left().first : outer->key;
    for (std::size_t at = declaration.first; at < end; ++at) {
      if (tokens[at].text == "constexpr")
        instead_[at] = !is_variable                               ? ""
                       : declaration.parent->kind == Kind::record ? "inline const"
                                                                  : "const";
      if (tokens[at].text == "static" && tree_.in(Language::c) && !is_global) instead_[at] = "";
    }
    // In C, a global's first value is constant. It keeps that, and is filled again before `main`.
    const Node* value = outer->child(Role::value);
    if (!tree_.in(Language::c) || !is_global || value == nullptr) continue;
    const std::string_view type = tokens.code(tree_.begin_of(declaration), tokens[end].begin);
    before_[value->first] = fmt::format(
        "{1}; __attribute__((constructor)) static void evade_fill_{0}(void) {{"
        "__typeof__({0}) evade_value = ",
        outer->word, tree_.code(*value));
    after_[value->end - 1] =
        fmt::format("; __builtin_memcpy(&{0}, &evade_value, sizeof {0}); }} {1} evade_spare_{0}",
                    outer->word, type.empty() ? "int" : type);
  }
}

void Switchboard::write_program() {
  std::vector<const Switch*> order;
  order.reserve(switches_.size());
  for (const Switch& which : switches_) order.push_back(&which);
  const auto place = [](const Switch* which) {
    // A statement and its expression, or a macro's, may have the very same tokens.
    return std::tuple(which->node->first, ~which->node->end, which->node->is_expression(),
                      depth_of(which->form), which->form);
  };
  std::sort(order.begin(), order.end(),
            [&](const Switch* a, const Switch* b) { return place(a) < place(b); });

  const Tokens& tokens = tree_.tokens;
  if (tree_.in(Language::cpp)) text_ = "extern \"C\" ";
  if (tokens.is_native()) text_ += declarations;
  origins_.assign(2, {1, nullptr});
  std::vector<const Switch*> open;
  auto next = order.begin();
  std::size_t written = tokens.line_begin(1);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    write(std::string_view(tokens.text).substr(written, tokens[at].begin - written));
    written = tokens[at].end();
    if (before_.contains(at)) text_ += before_[at];
    for (; next != order.end() && (*next)->node->first == at; ++next) {
      write_switch(**next, true);
      open.push_back(*next);
    }
    write(instead_.contains(at) ? instead_[at] : tokens[at].text);
    for (; !open.empty() && open.back()->node->end == at + 1; open.pop_back())
      write_switch(*open.back(), false);
    if (after_.contains(at)) text_ += after_[at];
  }
}

// Text of the source itself.
void Switchboard::write(std::string_view text) {
  text_ += text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n"))
      origins_.push_back({++source_line_, nullptr});
  }
}

void Switchboard::write_switch(const Switch& which, bool opening) {
  const bool java = tree_.in(Language::java);
  const std::string_view pattern = pattern_of(which.form, java);
  const std::size_t middle = pattern.find('$');
  const std::string number = std::to_string(&which - switches_.data() + 1);
  // A bracket straight after a macro's name would open its parameters.
  text_ += ' ';
  for (const char c : opening ? pattern.substr(0, middle) : pattern.substr(middle + 1)) {
    if (c == '@')
      text_ += java ? "evade.Driver.at(" + number + ')' : "evade_at(" + number + ')';
    else if (c == '#')
      write_ways(which);
    else
      text_ += c;
  }
}

void Switchboard::write_ways(const Switch& which) {
  const bool java = tree_.in(Language::java);
  const Node& node = *which.node;
  const bool are_statements = !node.is_expression();
  // Another variable, or a sum, must not change the type of what stood there.
  std::string cast;
  if (which.form == Form::value && is_number(node.type) &&
      (node.kind == Kind::name || node.kind == Kind::number))
    cast = java ? '(' + node.type + ')' : "(__typeof__(" + tree_.code(node) + "))";
  std::string each;
  if (!java && which.form == Form::effect) each = "(void)";
  if (!java && which.form == Form::value && is_logical(node)) each = "!!";
  if (!are_statements) text_ += '(' + cast + '(';
  for (const Way& way : which.ways) {
    start_line(which, &way);
    const bool last = &way == &which.ways.back();
    const std::string test = (java ? "evade.Driver.way == " : "evade_way == ") +
                             std::to_string(&way - which.ways.data() + 1);
    const bool closed = way.text.empty() || way.text.ends_with(';') || way.text.ends_with('}');
    const std::string text = are_statements ? fmt::format("{{{}{}}}", way.text, closed ? "" : ";")
                                            : fmt::format("{}({})", each, way.text);
    if (last)
      text_ += text;
    else if (are_statements)
      text_ += fmt::format("if ({}) {} else", test, text);
    else
      text_ += fmt::format("{} ? {} :", test, text);
  }
  start_line(which, nullptr);
  if (!are_statements) text_ += "))";
}

void Switchboard::start_line(const Switch& which, const Way* way) {
  text_ += which.node->enclosing(Kind::macro) == nullptr ? "\n" : " \\\n";
  origins_.push_back({source_line_, way});
}

std::set<const Edit*> Switchboard::blamed(std::string_view messages) const {
  const std::string_view file = tree_.in(Language::java) ? ".java:" : "@:";
  std::set<const Edit*> edits;
  std::set<int> lines;
  for (std::size_t at = 0; (at = messages.find(file, at)) != std::string_view::npos;) {
    at += file.size();
    const std::string_view message = messages.substr(at, messages.find('\n', at) - at);
    std::size_t number = 0;
    std::from_chars(message.data(), message.data() + message.size(), number);
    if (number == 0 || number >= origins_.size()) continue;
    if (const Way* way = origins_[number].way)
      edits.insert(way->edits.begin(), way->edits.end());
    else if (message.find("note") == std::string_view::npos ||
             message.find("expansion") != std::string_view::npos)
      lines.insert(origins_[number].line);
  }
  // An error outside any way is the fault of some switch on that line of the source.
  for (const Switch& which : switches_) {
    const auto line = lines.lower_bound(tree_.tokens.line_of(which.node->first));
    const std::size_t last = which.node->is_expression() ? which.node->end - 1 : which.node->first;
    if (line == lines.end() || *line > tree_.tokens.line_of(last)) continue;
    for (const Way& way : which.ways) edits.insert(way.edits.begin(), way.edits.end());
  }
  return edits;
}

}  // namespace evade::check::repair
