package evade;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** Tries edits of a Java solution, all in one machine; bench.hpp tells how. */
public final class Driver {
  private static final int[] ways = new int[1 << 16];
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private static long steps;
  private static long mostSteps;
  private static volatile boolean crashed;

  public static int way;

  /** Ends a run. It is no Exception, so that a solution's handlers let it through. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  /** Loads the solution's classes anew, so that no static field keeps its value. */
  private static final class FreshClasses extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      byte[] bytes = classFiles.computeIfAbsent(name, Driver::readClass);
      if (bytes.length == 0) return Class.forName(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static final class Test {
    final int number;
    final long mostSteps;
    final byte[] input;
    final List<String> answers;

    Test(int number, long mostSteps) throws IOException {
      this.number = number;
      this.mostSteps = mostSteps;
      input = Files.readAllBytes(Path.of("../fix-tests/" + number + ".in"));
      answers = words(Files.readString(Path.of("../fix-tests/" + number + ".ans")));
    }
  }

  private Driver() {}

  public static void step() {
    if (++steps > mostSteps) exit(1);
  }

  public static boolean at(int which) {
    step();
    way = ways[which];
    return way != 0;
  }

  public static void drop(Object value) {}

  public static void exit(int status) {
    if (status != 0) crashed = true;
    throw new Exit();
  }

  /** Empty for a class that is not the solution's. */
  private static byte[] readClass(String name) {
    try {
      if (name.startsWith("evade.")) return new byte[0];
      return Files.readAllBytes(Path.of(name.replace('.', '/') + ".class"));
    } catch (IOException absent) {
      return new byte[0];
    }
  }

  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    StringTokenizer rest = new StringTokenizer(text);
    while (rest.hasMoreTokens()) words.add(rest.nextToken());
    return words;
  }

  private static void note(Throwable thrown) {
    if (!(thrown instanceof Exit || thrown.getCause() instanceof Exit)) crashed = true;
  }

  private static boolean passes(String mainClass, Test test)
      throws IOException, InterruptedException {
    String inputFile = System.getenv("EVADE_INPUT_FILE");
    if (!inputFile.isEmpty()) Files.write(Path.of(inputFile), test.input);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(test.input));
    System.setOut(new PrintStream(output));
    steps = 0;
    mostSteps = test.mostSteps;
    crashed = false;
    try {
      var main = new FreshClasses().loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | Error thrown) {
      note(thrown);
    }
    // A solution may do its work in a thread of its own, for a deeper stack.
    Thread[] threads = new Thread[8];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; --i) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
    }
    return !crashed && words(output.toString()).equals(test.answers);
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    PrintStream report = System.out;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note(thrown));
    List<String> job = Files.readAllLines(Path.of("job"));
    List<Test> tests = new ArrayList<>();
    for (String limit : words(job.get(0))) tests.add(new Test(tests.size(), Long.parseLong(limit)));

    for (String edit : job.subList(1, job.size())) {
      if (edit.equals("0")) {
        for (Test test : tests)
          report.println((passes(arguments[0], test) ? -1 : test.number) + " " + steps);
        break;
      }
      List<String> setting = words(edit);
      Arrays.fill(ways, 0);
      for (int i = 0; i + 1 < setting.size(); i += 2)
        ways[Integer.parseInt(setting.get(i))] = Integer.parseInt(setting.get(i + 1));
      int passed = 0;
      while (passed < tests.size() && passes(arguments[0], tests.get(passed))) ++passed;
      report.println(passed < tests.size() ? tests.get(passed).number : -1);
      if (passed == tests.size()) break;
      if (passed > 3) tests.add(3, tests.remove(passed));
    }
    Runtime.getRuntime().halt(0);
  }
}
