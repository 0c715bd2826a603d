"""A right `chase` solution in each language, with room for a line or two more, and its check."""

from support.program import evade, objects


def in_c(top="", first="", each="", last="", main="int main()"):
    """`top` is line 2, `first` line 5, `each` line 9 and `last` line 12. It is C++ too."""
    return f"""#include <stdio.h>
{top}
{main} {{
  int t, n;
  {first}
  scanf("%d", &t);
  while (t--) {{
    scanf("%d", &n);
    {each}
    printf("%d\\n", n == 1 ? 0 : 2 * n - 3);
  }}
  {last}
}}
"""


def in_python(first="", each=""):
    """`first` is line 2, and `each` line 5."""
    return f"""import os, socket, sys
{first}
for _ in range(int(input())):
    n = int(input())
    {each}
    print(0 if n == 1 else 2 * n - 3)
"""


def in_java(first="", each=""):
    """`first` is line 4, and `each` line 8."""
    return f"""import java.util.*;
public class Main {{
  public static void main(String[] words) throws Exception {{
    {first}
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {{
      int n = in.nextInt();
      {each}
      System.out.println(n == 1 ? 0 : 2 * n - 3);
    }}
  }}
}}
"""


def saved(folder, name, text):
    source = folder / name
    source.write_bytes(text if isinstance(text, bytes) else text.encode())
    return source


def report_on(*arguments, game="chase", **options):
    words = f"{game} check --seed 1 --no-fix"
    [report] = objects(words, *arguments, status=None, **options)
    return report


def text_on(*arguments, game="chase", **options):
    return evade(f"{game} check --seed 1 --no-fix", *arguments, status=None, **options).stdout


def said_in(report):
    return " ".join([*(finding["message"] for finding in report["findings"]), *report["remarks"]])
