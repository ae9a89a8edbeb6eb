/**
 * Compiled beside the program that holds every edit, and put in its package. It serves the judge's requests
 * (server.ts gives the format). Each loads the learner's classes anew, so that their static fields start again.
 */
public class JudgeLab {
  static final int ENDED = 0, CRASHED = 1, STOPPED = 2, MOST_PRINTS = 4096;

  public static final boolean[] on = new boolean[65536];
  static final java.util.Map<String, byte[]> classFiles = new java.util.HashMap<>();
  static final java.util.BitSet reached = new java.util.BitSet();
  static final StringBuilder prints = new StringBuilder();
  static java.io.ByteArrayOutputStream output;
  static long steps, mostSteps;
  static int ending, printCount;
  static boolean recording, hasExited;

  /** Unwinds the learner's program. */
  static class Leave extends Error {
    Leave() {
      super(null, null, false, false);
    }
  }

  static class FreshLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("java.") || name.contains("JudgeLab")) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      try {
        if (!classFiles.containsKey(name)) {
          java.io.InputStream file = getResourceAsStream(name.replace('.', '/') + ".class");
          if (file == null) return super.loadClass(name, resolve);
          classFiles.put(name, file.readAllBytes());
        }
      } catch (java.io.IOException error) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
    }
  }

  public static void at(int line) {
    if (recording) reached.set(line);
    if (++steps > mostSteps) leave(STOPPED);
  }

  public static boolean step() {
    at(0);
    return true;
  }

  public static void printed(int line, Object writer) {
    if (!recording || printCount++ >= MOST_PRINTS) return;
    try {
      if (writer instanceof java.io.Flushable) ((java.io.Flushable) writer).flush();
    } catch (java.io.IOException closed) {
      return;
    }
    prints.append(' ').append(line).append(' ').append(output.size());
  }

  public static void use(Object value) {}

  public static void exit(int code) {
    leave(code == 0 ? ENDED : CRASHED);
  }

  static void leave(int how) {
    if (!hasExited) ending = how;
    hasExited = true;
    mostSteps = 0;
    throw new Leave();
  }

  static void noteCrash() {
    if (!hasExited) ending = CRASHED;
  }

  static void run(String mainClass, java.io.InputStream input, long mostBytes) throws InterruptedException {
    output = new java.io.ByteArrayOutputStream() {
      @Override
      public void write(byte[] bytes, int from, int count) {
        if (size() + count > mostBytes) leave(STOPPED);
        super.write(bytes, from, count);
      }
    };
    System.setIn(input);
    System.setOut(new java.io.PrintStream(output, true, java.nio.charset.StandardCharsets.UTF_8));
    try {
      java.lang.reflect.Method main = new FreshLoader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (Throwable error) {
      noteCrash();
    }
    Thread[] threads = new Thread[8];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; index--)
      if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) threads[index].join();
  }

  public static void main(String[] words) throws Exception {
    java.io.InputStream requests = System.in;
    java.io.PrintStream replies = System.out;
    System.setErr(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
      public void uncaughtException(Thread thread, Throwable error) {
        noteCrash();
      }
    });
    for (;;) {
      StringBuilder header = new StringBuilder();
      for (int next; (next = requests.read()) != '\n'; header.append((char) next)) if (next < 0) return;
      String[] fields = header.toString().split(" ");
      byte[] bytes = requests.readNBytes(Integer.parseInt(fields[4]));
      java.util.Arrays.fill(on, false);
      for (String id : new String(requests.readNBytes(Integer.parseInt(fields[5]))).split(" "))
        if (!id.isEmpty()) on[Integer.parseInt(id)] = true;
      recording = fields[0].equals("1");
      mostSteps = Long.parseLong(fields[1]);
      steps = ending = printCount = 0;
      hasExited = false;
      reached.clear();
      prints.setLength(0);
      java.io.ByteArrayInputStream input = new java.io.ByteArrayInputStream(bytes);
      long startedAt = System.nanoTime();
      run(words[0], input, Long.parseLong(fields[3]));
      StringBuilder reply = new StringBuilder().append(ending).append(' ').append(steps).append(' ');
      reply.append((System.nanoTime() - startedAt) / 1000).append(' ').append(bytes.length - input.available());
      reply.append(' ').append(output.size()).append(';');
      for (int line = reached.nextSetBit(0); line >= 0; line = reached.nextSetBit(line + 1)) reply.append(' ').append(line);
      replies.write(reply.append(';').append(prints).append('\n').toString().getBytes());
      output.writeTo(replies);
      replies.flush();
    }
  }
}
