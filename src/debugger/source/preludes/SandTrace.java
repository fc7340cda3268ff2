/** Logs a traced program's probes. evidence/trace/log.rs describes the format. */
class SandTrace {
    /** In thousandths, what stands for a value that is not a number. */
    static final long NO_NUMBER = 1L << 62;

    static final int[] followers = new int[SAND_PROBES];
    static final long[] values = new long[SAND_PROBES], rises = new long[SAND_PROBES];
    static final StringBuilder body = new StringBuilder();
    static final java.io.ByteArrayOutputStream screen = new java.io.ByteArrayOutputStream();
    static final java.io.PrintStream console = System.out;
    /** The input, and the file that the program writes. They are made only if it asks for them. */
    static final java.io.File[] files = new java.io.File[2];
    static String ending = "ended", error = "";
    static int probe, foreseen, events, line;

    static void start() {
        System.setIn(new java.io.ByteArrayInputStream(SAND_INPUT.getBytes()));
        System.setOut(new java.io.PrintStream(screen));
        Runtime.getRuntime().addShutdownHook(new Thread(SandTrace::finish));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            while (fault.getCause() != null) fault = fault.getCause();
            for (StackTraceElement call : fault.getStackTrace()) {
                boolean isForeign = call.getClassName().matches("(java|jdk|sun)\\..*|.*SandTrace");
                if (line == 0 && !isForeign) line = Math.max(0, call.getLineNumber());
            }
            ending = "crashed";
            error = fault.toString();
        });
    }

    static String path(int file) {
        try {
            if (files[file] == null) files[file] = java.io.File.createTempFile("sand", null);
            if (file == 0) java.nio.file.Files.write(files[0].toPath(), SAND_INPUT.getBytes());
            return files[file].getPath();
        } catch (java.io.IOException fault) {
            throw new java.io.UncheckedIOException(fault);
        }
    }

    static void spell(int number, char first) {
        if (number >= 26) spell(number / 26, first);
        body.append((char) (first + number % 26));
    }

    static void log(int at, double value) {
        if (++events > SAND_MAX_EVENTS) {
            ending = "endless";
            System.exit(0);
        }
        int previous = probe;
        probe = at;
        if (body.length() > SAND_MAX_CHARACTERS) return;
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

    static void addInHex(byte[] bytes, int from, int to) {
        body.append('|');
        for (int at = Math.max(0, from); at < Math.min(to, bytes.length); at++) {
            body.append(String.format("%02x", bytes[at]));
        }
    }

    static void finish() {
        byte[] printed = screen.toByteArray();
        try {
            if (printed.length == 0 && files[1] != null) printed = java.nio.file.Files.readAllBytes(files[1].toPath());
        } catch (java.io.IOException gone) {
            // The program has removed its own file, and so printed nothing.
        }
        for (java.io.File file : files) if (file != null) file.delete();
        int isFull = body.length() > SAND_MAX_CHARACTERS ? 1 : 0;
        spell(foreseen, 'a');
        body.append("|" + isFull + "|" + ending + "|" + probe + "|" + line);
        addInHex(error.getBytes(java.nio.charset.StandardCharsets.UTF_8), 0, 200);
        addInHex(printed, printed.length - 300, printed.length);
        long checksum = 0;
        for (int at = 0; at < body.length(); at++) checksum = (checksum * 31 + body.charAt(at)) % 1000000007;
        console.println("=== sand trace " + SAND_STAMP + " ===");
        for (int at = 0; at < body.length(); at += 100) console.println(body.substring(at, Math.min(at + 100, body.length())));
        console.println("=== end of trace " + checksum + " ===");
        console.flush();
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
