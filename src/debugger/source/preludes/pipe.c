/* Writes the trace on standard error, for our own runners. */

static void sand_finish(const char *error) {
    static int is_finished;
    if (is_finished++) return;
    if (*error) fprintf(stderr, "\nsand-tornado: signal %s\n", error);
    fprintf(stderr, "\nsand-tornado: trace %s\n", sand_trace());
    fflush(stderr);
}

#ifdef __wasi__
/* Wasm has no signals, so the page calls this after a trap. */
__attribute__((export_name("sand_after_trap"))) void sand_after_trap(void) { sand_finish(""); }
#endif

const char *sand_start(short file) {
    static int is_started;
    (void)file;
    if (!is_started++) sand_catch_endings();
    return "";
}
