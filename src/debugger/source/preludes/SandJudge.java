public static void main(String[] arguments) throws Exception {
    new SandJudge().judge();
    System.exit(0);
}

/** Makes the runs that judge/procedure will ask for. judge/transcript.rs describes what it prints. */
static class SandJudge {
    /** Each is a grid's text, or its size and its seed, or its size alone if it is full. */
    final String[] cases = SAND_CASES;
    final String[] answers = SAND_ANSWERS;
    final java.io.PrintStream console = System.out;
    final StringBuilder body = new StringBuilder();
    boolean hasFile = SAND_MAY_READ_FILE, hasCount, isFit = SAND_IS_FIT;

    void judge() throws Exception {
        System.setProperty("ONLINE_JUDGE", "1");
        System.setProperty("BOJ", "1");
        learnHowItReads();
        String verdict = null, failed = null;
        long milliseconds = 0;
        for (int index = 0; index < cases.length && failed == null; index++) {
            String grid = grid(cases[index]), size = grid.substring(0, grid.indexOf('\n'));
            SandRun run = run(grid, false);
            isFit &= run.screen.text().matches(answers[index] + "\\s*") && run.written == null;
            if (size.equals("499")) milliseconds = Math.max(milliseconds, run.milliseconds);
            if (run.gives(answers[index])) continue;
            failed = grid;
            verdict = run.ending.equals("ended") ? SAND_WRONG : run.ending.equals("crashed") ? SAND_CRASH : SAND_STOPPED;
            verdict = verdict.replace("{size}", size).replace("{expected}", answers[index]).replace("{error}", run.error());
        }
        if (failed == null) {
            verdict = !isFit ? SAND_UNFIT : milliseconds > SAND_ALLOWED_MILLISECONDS ? SAND_SLOW : SAND_RIGHT;
            verdict = verdict.replace("{seconds}", "" + milliseconds / 10 / 100.0);
        }
        if (failed != null || !isFit) trace(failed);
        print(verdict + "\n" + SAND_PASTE);
    }

    /** Tries it without and with a count of cases, and then without its input file. */
    void learnHowItReads() throws Exception {
        SandRun read = run(SAND_TELLING_GRID, false);
        if (!read.isNear(SAND_TELLING_ANSWER)) {
            hasCount = true;
            SandRun counted = run(SAND_TELLING_GRID, false);
            hasCount = counted.isNear(SAND_TELLING_ANSWER) || SAND_SEEMS_TO_READ_COUNT;
            if (hasCount) read = counted;
        }
        if (hasFile) {
            hasFile = false;
            SandRun bare = run(SAND_TELLING_GRID, false);
            hasFile = !bare.ending.equals(read.ending) || !bare.errors.equals(read.errors) || !bare.printed().equals(read.printed());
        }
        isFit &= !hasCount && !hasFile;
    }

    /** A console has room for one trace: of our usual grid, unless only another small one fails. */
    void trace(String failed) throws Exception {
        int length = body.length();
        boolean isRight = run(SAND_TRACED_GRID, true).gives(SAND_TRACED_ANSWER);
        if (isRight && failed != null && isSmall(failed)) {
            body.setLength(length);
            run(failed, true);
        }
    }

    boolean isSmall(String grid) {
        return Integer.parseInt(grid.substring(0, grid.indexOf('\n'))) <= SAND_MAX_TRACED_SIZE;
    }

    SandRun run(String grid, boolean isTraced) throws Exception {
        String input = hasCount ? "1\n" + grid : grid;
        SandRun run = new SandRun(input, hasFile, isTraced, isSmall(grid) ? 5 : 20);
        body.append(isTraced ? "T" : "J").append(hasFile ? "F" : "").append(checksum(input));
        body.append("," + run.ending + "," + run.milliseconds + "," + run.screen.ends() + ",");
        body.append(SandScreen.hex(run.errors.getBytes("UTF-8")) + ",");
        body.append((run.written == null ? "" : run.written.ends()) + "," + run.trace + ";");
        return run;
    }

    /** The generator of sim/random.rs. */
    String grid(String recipe) {
        if (recipe.contains("\n")) return recipe;
        String[] words = recipe.split(" ");
        int size = Integer.parseInt(words[0]);
        long state = words.length > 1 ? Long.parseLong(words[1]) : 0;
        StringBuilder text = new StringBuilder(size + "\n");
        for (int cell = 0; cell < size * size; cell++) {
            state += 0x9e3779b97f4a7c15L;
            long mixed = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
            mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
            long amount = Long.remainderUnsigned(mixed ^ mixed >>> 31, 1001);
            if (words.length == 1) amount = 1000;
            text.append(cell == size * size / 2 ? 0 : amount).append(cell % size == size - 1 ? '\n' : ' ');
        }
        return text.toString();
    }

    long checksum(CharSequence text) {
        long sum = 0;
        for (int at = 0; at < text.length(); at++) sum = (sum * 31 + text.charAt(at)) % 1000000007;
        return sum;
    }

    void print(String verdict) {
        console.println(verdict + "\n\n=== sand trace " + SAND_STAMP + " ===");
        for (int at = 0; at < body.length(); at += 100) console.println(body.substring(at, Math.min(at + 100, body.length())));
        console.println("=== end of trace " + checksum(body) + " ===\n\n" + verdict);
        console.flush();
    }
}

/** One run. It keeps no hold on the program's classes, so that their arrays can be collected. */
static class SandRun {
    final String prefix = SandCheck.class.getName();
    final SandScreen screen = new SandScreen();
    SandScreen written;
    volatile String ending = "ended", errors = "";
    String trace = "";
    long milliseconds;

    SandRun(String input, boolean hasFile, boolean isTraced, int seconds) throws Exception {
        SandLoader loader = new SandLoader();
        java.nio.file.Path folder = java.nio.file.Files.createTempDirectory("sand");
        String[] paths = {"input.txt", "output.txt", "stdin", "stdout"};
        for (int at = 0; at < paths.length; at++) paths[at] = folder.resolve(paths[at]).toString();
        if (hasFile) java.nio.file.Files.write(folder.resolve("input.txt"), input.getBytes());
        java.nio.file.Files.write(folder.resolve("stdin"), input.getBytes());
        Class<?> recorder = loader.loadClass(prefix + "$SandTrace");
        try (java.io.FileInputStream in = new java.io.FileInputStream(paths[2]);
                java.io.FileOutputStream out = new java.io.FileOutputStream(paths[3])) {
            call(recorder, "prepare", isTraced, paths, in.getFD(), out.getFD());
            runMain(loader, input, seconds);
            String recorded = (String) call(recorder, "stop");
            if (isTraced) trace = recorded;
        }
        if (screen.length > SandScreen.MAX_BYTES) ending = "flooded";
        else screen.write(java.nio.file.Files.readAllBytes(folder.resolve("stdout")));
        if (new java.io.File(paths[1]).exists()) {
            written = new SandScreen();
            // An empty file counts too, so it is never left empty.
            written.write('\n');
            written.write(java.nio.file.Files.readAllBytes(folder.resolve("output.txt")));
        }
        for (String path : paths) new java.io.File(path).delete();
        folder.toFile().delete();
    }

    void runMain(SandLoader loader, String input, int seconds) throws Exception {
        java.io.PrintStream complaints = System.err;
        System.setIn(new java.io.ByteArrayInputStream(input.getBytes()));
        System.setOut(new java.io.PrintStream(screen, false, "UTF-8"));
        System.setErr(new java.io.PrintStream(new SandScreen() { public void write(int ignored) {} }));
        ThreadGroup threads = new ThreadGroup("program") {
            public void uncaughtException(Thread thread, Throwable fault) { noteCrash(fault); }
        };
        Runnable main = () -> {
            try {
                call(loader.loadClass(prefix + "$SAND_MAIN"), "main", (Object) new String[0]);
            } catch (Exception fault) {
                noteCrash(fault);
            }
        };
        long start = System.nanoTime();
        new Thread(threads, main, "main", 512 << 20).start();
        for (; threads.activeCount() > 0 && milliseconds < 1000L * seconds; Thread.sleep(1)) {
            milliseconds = (System.nanoTime() - start) / 1000000;
        }
        if (milliseconds >= 1000L * seconds) ending = "stopped";
        System.setErr(complaints);
    }

    void noteCrash(Throwable fault) {
        while (fault.getCause() != null) fault = fault.getCause();
        if ("sand exit 0".equals(fault.getMessage()) || !ending.equals("ended")) return;
        String message = fault.toString().split("\n")[0].replace("java.lang.Error: sand exit", "exit code");
        errors = "Exception in thread \"main\" " + message.substring(0, Math.min(200, message.length()));
        for (StackTraceElement call : fault.getStackTrace()) {
            if (call.getClassName().startsWith(prefix) && !call.getClassName().contains("$Sand")) {
                errors += "\n(Main.java:" + call.getLineNumber() + ")";
                break;
            }
        }
        ending = "crashed";
    }

    Object call(Class<?> owner, String name, Object... arguments) throws Exception {
        for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(name) || method.getParameterCount() != arguments.length) continue;
            method.setAccessible(true);
            return method.invoke(null, arguments);
        }
        throw new NoSuchMethodException(name);
    }

    String printed() {
        return screen.text().trim().isEmpty() && written != null ? written.text() : screen.text();
    }

    String error() {
        return errors.replaceAll("^Exception in thread \"main\" |Main\\.java:|[\\p{Cntrl}&&[^\n]]", "").replace("\n(", " (line ");
    }

    boolean gives(String answer) {
        return ending.equals("ended") && printed().matches("(?s).*(?<![\\d.-])" + answer + "(?!\\d|\\.\\d).*");
    }

    boolean isNear(long answer) {
        for (String number : printed().split("[^\\d.]+")) {
            double value = number.matches("\\d+(\\.\\d*)?") ? Double.parseDouble(number) : 0;
            if (value >= answer / 2.0 && value < answer * 2.0) return true;
        }
        return false;
    }
}

/** Loads the program's classes anew, so that their static fields start afresh. */
static class SandLoader extends ClassLoader {
    final String prefix = SandCheck.class.getName();

    SandLoader() {
        super(SandCheck.class.getClassLoader());
    }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.equals(prefix) && !name.startsWith(prefix + "$")) return super.loadClass(name, resolve);
        if (findLoadedClass(name) != null) return findLoadedClass(name);
        try (java.io.InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 13];
            for (int count; (count = file.read(buffer)) > 0; ) bytes.write(buffer, 0, count);
            return defineClass(name, bytes.toByteArray(), 0, bytes.size());
        } catch (java.io.IOException fault) {
            throw new ClassNotFoundException(name, fault);
        }
    }
}

/** Keeps both ends of what is written to it. */
static class SandScreen extends java.io.OutputStream {
    static final int KEPT_BYTES = 80, MAX_BYTES = SAND_MAX_OUTPUT_BYTES;
    final byte[] head = new byte[2 * KEPT_BYTES], ring = new byte[KEPT_BYTES];
    int length;

    public void write(int value) {
        if (length > MAX_BYTES) throw new Error("sand exit 0");
        if (length < head.length) head[length] = (byte) value;
        ring[length++ % KEPT_BYTES] = (byte) value;
    }

    byte[] start() {
        return java.util.Arrays.copyOf(head, length > head.length ? KEPT_BYTES : length);
    }

    byte[] end() {
        byte[] end = new byte[length > head.length ? KEPT_BYTES : 0];
        for (int at = 0; at < end.length; at++) end[at] = ring[(length + at) % KEPT_BYTES];
        return end;
    }

    String text() {
        return new String(start()) + "\n" + new String(end());
    }

    String ends() {
        return hex(start()) + (length > head.length ? "-" + hex(end()) : "");
    }

    static String hex(byte[] bytes) {
        StringBuilder digits = new StringBuilder();
        for (byte value : bytes) digits.append(String.format("%02x", value));
        return digits.toString();
    }
}
