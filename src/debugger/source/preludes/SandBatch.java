/**
 * Runs many edits of one program on the same input, each with fresh static fields. source/batch.rs
 * describes how they are chosen. Every name is in full, since the program's imports apply here too.
 */
public class Main {
    static final String MARK = "\nsand-tornado: next\n";
    /** The recorder stops a loop long before, unless the loop has no probe. */
    static final int MAX_MILLISECONDS = 2000;
    static final java.io.PrintStream out = System.out, errors = System.err;
    static volatile int code;

    public static void main(String[] arguments) throws Exception {
        java.io.ByteArrayOutputStream input = new java.io.ByteArrayOutputStream();
        for (int next; (next = System.in.read()) >= 0; ) input.write(next);
        for (String choice : System.getenv("SAND_CHOICES").split(" ")) {
            out.print(MARK);
            errors.print(MARK);
            if (!tryOne(choice, input.toByteArray())) break;
        }
        out.flush();
        errors.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Returns whether it ended. Java cannot stop a thread, so otherwise no other edit is tried. */
    static boolean tryOne(String choice, byte[] input) throws Exception {
        java.net.URL[] here = {new java.io.File(".").toURI().toURL()};
        ClassLoader loader = new java.net.URLClassLoader(here, ClassLoader.getSystemClassLoader().getParent());
        Class<?> recorder = loader.loadClass("SandTrace");
        java.lang.reflect.Field chosen = recorder.getDeclaredField("choice");
        chosen.setAccessible(true);
        chosen.set(null, alternatives(choice));

        java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
        System.setIn(new java.io.ByteArrayInputStream(input));
        System.setOut(new java.io.PrintStream(printed));
        System.setErr(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
        ThreadGroup threads = new ThreadGroup("program");
        new Thread(threads, () -> runMain(loader), "main", 16 << 20).start();
        long deadline = System.currentTimeMillis() + MAX_MILLISECONDS;
        for (Thread[] running = new Thread[1]; threads.enumerate(running) > 0; ) {
            if (System.currentTimeMillis() > deadline) return false;
            running[0].join(MAX_MILLISECONDS);
        }

        java.lang.reflect.Method stop = recorder.getDeclaredMethod("stop");
        stop.setAccessible(true);
        printed.writeTo(out);
        errors.print("sand-tornado: trace " + stop.invoke(null) + "\nsand-tornado: exit " + code + "\n");
        return true;
    }

    static int[] alternatives(String choice) {
        String[] words = choice.split("\\+");
        int[] numbers = new int[words.length - 1];
        for (int index = 1; index < words.length; index++) numbers[index - 1] = Integer.parseInt(words[index]);
        return numbers;
    }

    static void runMain(ClassLoader loader) {
        try {
            java.lang.reflect.Method main = loader.loadClass("SandSubject").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            code = 0;
        } catch (Throwable fault) {
            code = String.valueOf(fault.getCause()).endsWith("sand exit 0") ? 0 : 1;
        }
    }
}
