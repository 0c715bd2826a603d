package evade;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

/** Runs the mutants of a Java solution in one machine, from Java 8 on; driver.hpp tells how. */
public final class Driver {
  public static final int[] ways = new int[1 << 16];

  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private static final BitSet reached = new BitSet();
  private static long steps;
  private static long mostSteps;
  private static boolean traces;
  private static volatile boolean crashed;
  private static volatile long deadline = Long.MAX_VALUE; // on the main thread's CPU clock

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

  private Driver() {}

  public static void step(int line) {
    if (traces) reached.set(line);
    steps += 4; // Freshly loaded code is interpreted, and about that much slower than C.
    if (steps > mostSteps) exit(1);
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
      String folder = System.getProperty("java.class.path");
      return Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"));
    } catch (IOException absent) {
      return new byte[0];
    }
  }

  private static void note(Throwable thrown) {
    if (!(thrown instanceof Exit || thrown.getCause() instanceof Exit)) crashed = true;
  }

  /** From Java 25 on, `main` need not be static, nor take arguments. */
  private static void callMain(Class<?> type) throws ReflectiveOperationException {
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      main = type.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object self = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      self = constructor.newInstance();
    }
    main.invoke(self, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
  }

  private static byte[] run(String mainClass, byte[] input) throws Exception {
    String inputFile = System.getenv("EVADE_INPUT_FILE");
    if (!inputFile.isEmpty()) Files.write(Paths.get(inputFile), input);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input));
    System.setOut(new PrintStream(output));
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    steps = 0;
    crashed = false;
    reached.clear();
    try {
      callMain(new FreshClasses().loadClass(mainClass));
    } catch (ReflectiveOperationException | Error thrown) {
      note(thrown);
    }
    // A solution may do its work in a thread of its own, for a deeper stack.
    Thread[] threads = new Thread[8];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; --i) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
    }
    return output.toByteArray();
  }

  /** Ends the driver if a mutant hangs where no step is counted, as in a library. */
  private static void watch(ThreadMXBean clock, long thread) {
    while (clock.getThreadCpuTime(thread) < deadline) LockSupport.parkNanos(100_000_000);
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] arguments) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note(thrown));
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long mainThread = Thread.currentThread().getId();
    Thread watcher = new Thread(() -> watch(clock, mainThread));
    watcher.setDaemon(true);
    watcher.start();
    BufferedReader requests = new BufferedReader(new FileReader("requests"));
    OutputStream replies = new BufferedOutputStream(new FileOutputStream("replies"));
    for (String request; (request = requests.readLine()) != null; replies.flush()) {
      String[] words = request.split(" ");
      mostSteps = Long.parseLong(words[1]);
      traces = words[3].equals("1");
      Arrays.fill(ways, 0);
      for (int i = 4; i + 1 < words.length; i += 2)
        ways[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
      long start = clock.getCurrentThreadCpuTime();
      deadline = start + 500_000_000 + 100 * mostSteps;
      byte[] output = run(arguments[0], Files.readAllBytes(Paths.get("../fix-inputs", words[0])));
      long microseconds = (clock.getCurrentThreadCpuTime() - start) / 1000;
      int size = Math.min(output.length, Integer.parseInt(words[2]));
      int end = steps > mostSteps ? 2 : crashed ? 1 : 0;
      StringBuilder head = new StringBuilder(end + " " + steps + " " + microseconds + " " + size);
      reached.stream().forEach(line -> head.append(' ').append(line));
      replies.write(head.append('\n').toString().getBytes());
      replies.write(output, 0, size);
    }
  }
}
