/** Logs a traced program's probes. evidence/trace/log.rs describes the format. */
class SandTrace {
    /** In thousandths, what stands for a value that is not a number. */
    static final long NO_NUMBER = 1L << 62;
    /** After this many events a traced run is stopped. */
    static final int MAX_WORK = SAND_MAX_WORK;

    static final int[] followers = new int[SAND_PROBES];
    static final long[] values = new long[SAND_PROBES], rises = new long[SAND_PROBES];
    static final StringBuilder body = new StringBuilder();
    static int probe, foreseen, events;
    static boolean isTraced = true, isFull;
    static volatile boolean isStopped;
    /** In an IDE, these stand in for the files that the program opens. */
    static String[] paths;
    static java.io.FileDescriptor in, out;

    /** For SandBatch.java: the alternatives that are switched on. */
    static int[] choice = {};

    static boolean on(int first, int end) {
        for (int alternative : choice) if (first <= alternative && alternative < end) return true;
        return false;
    }

    /** For our own runners, which read the trace on standard error. */
    static void start() {
        java.io.PrintStream errors = System.err;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> errors.println("\nsand-tornado: trace " + stop())));
    }

    /** For SandJudge.java, which calls stop() itself. */
    static void prepare(boolean traces, String[] files, java.io.FileDescriptor input, java.io.FileDescriptor output) {
        isTraced = traces;
        paths = files;
        in = input;
        out = output;
    }

    /** The program may catch the error, so nothing that it prints from now on is seen. */
    static void exit(int code) {
        System.out.flush();
        if (!isStopped) System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
        throw new Error("sand exit " + code);
    }

    static String stop() {
        isStopped = true;
        spell(foreseen, 'a');
        return body + "|" + (isFull ? 1 : 0) + "|" + (events > MAX_WORK ? 1 : 0) + "|" + probe;
    }

    static void spell(int number, char first) {
        if (number >= 26) spell(number / 26, first);
        body.append((char) (first + number % 26));
    }

    static void log(int at, double value) {
        if (isStopped || isTraced && ++events > MAX_WORK) exit(0);
        if (!isTraced) return;
        isFull = events > SAND_MAX_EVENTS || body.length() > SAND_MAX_CHARACTERS;
        if (!isFull) record(probe, at, value);
        probe = at;
    }

    static void record(int previous, int at, double value) {
        long number = Math.abs(value) < 1e12 ? Math.round(value * 1000) : NO_NUMBER;
        boolean hasProbe = followers[previous] != at, hasValue = number != values[at] + rises[at];
        if (hasProbe || hasValue) spell(foreseen, 'a');
        if (hasProbe) spell(at, 'A');
        if (hasValue) body.append(number == NO_NUMBER ? "?" : number % 1000 != 0 ? "." + number : "" + number / 1000);
        foreseen = hasProbe || hasValue ? 0 : foreseen + 1;
        followers[previous] = at;
        rises[at] = number == values[at] + 1000 ? 1000 : 0;
        values[at] = number;
    }

    static int at(int probe, int value) { log(probe, value); return value; }
    static long at(int probe, long value) { log(probe, value); return value; }
    static float at(int probe, float value) { log(probe, value); return value; }
    static double at(int probe, double value) { log(probe, value); return value; }
    static short at(int probe, short value) { log(probe, value); return value; }
    static byte at(int probe, byte value) { log(probe, value); return value; }
    static char at(int probe, char value) { log(probe, value); return value; }
    static boolean at(int probe, boolean value) { log(probe, value ? 1 : 0); return value; }

    static <Value> Value at(int probe, Value value) {
        log(probe, value instanceof Number ? ((Number) value).doubleValue() : Double.NaN);
        return value;
    }
}
