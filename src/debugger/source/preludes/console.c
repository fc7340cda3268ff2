/* Runs a traced program once in an IDE. judge/transcript.rs describes what it prints. */
#ifdef __cplusplus
#include <iostream>
#endif
#ifdef _WIN32
#define sand_duplicate(file) _dup(file)
#else
#define sand_duplicate(file) fcntl(file, F_DUPFD, 3)
#endif
#define SAND_KEPT_BYTES 500

/* The input, what the program prints, and the file that it writes. */
static char sand_paths[3][1024];
static FILE *sand_console;
static long long sand_checksum;
static int sand_column;

static void sand_print(const char *text) {
    for (; *text; text++) {
        sand_checksum = (sand_checksum * 31 + *text) % 1000000007;
        fputc(*text, sand_console);
        if (++sand_column % 100 == 0) fputc('\n', sand_console);
    }
}

static void sand_print_byte(int byte) {
    char digits[3];
    snprintf(digits, sizeof digits, "%02x", byte & 255);
    sand_print(digits);
}

static void sand_print_ends_of(const char *path) {
    FILE *file = fopen(path, "rb");
    long length, at = 0;
    int byte;
    if (!file) return;
    fseek(file, 0, SEEK_END);
    length = ftell(file);
    rewind(file);
    while ((byte = fgetc(file)) != EOF) {
        sand_print_byte(byte);
        if (++at == SAND_KEPT_BYTES && length > 2 * SAND_KEPT_BYTES) {
            sand_print("-");
            fseek(file, -SAND_KEPT_BYTES, SEEK_END);
        }
    }
    fclose(file);
}

static void sand_finish(const char *error) {
    int at;
    if (!sand_console) return;
#ifdef __cplusplus
    std::cout.flush();
#endif
    fflush(NULL);
    fprintf(sand_console, "=== sand trace %s ===\n", SAND_STAMP);
    sand_print(*error ? "only,crashed,0," : "only,ended,0,");
    sand_print_ends_of(sand_paths[1]);
    sand_print(",");
    while (*error) sand_print_byte(*error++);
    sand_print(",");
    sand_print_ends_of(sand_paths[2]);
    sand_print(",");
    sand_print(sand_trace());
    fprintf(sand_console, "\n=== end of trace %d ===\n", (int)sand_checksum);
    fflush(sand_console);
    sand_console = NULL;
    /* Windows removes no file that is open. */
    fclose(stdin);
    fclose(stdout);
    for (at = 0; at < 3; at++) remove(sand_paths[at]);
}

static void sand_make_file(char *path, const char *text) {
    FILE *file;
#ifdef _WIN32
    snprintf(path, 1024, "%s", _tempnam(NULL, "sand"));
#else
    snprintf(path, 1024, "%s/sand-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if ((file = fdopen(mkstemp(path), "w"))) fclose(file);
#endif
    if (!(file = fopen(path, "w")) || fputs(text, file) < 0 || fclose(file)) {
        perror("cannot write a temporary file");
        _Exit(1);
    }
}

/* Takes over the input and the output, and returns the path of one of the three files. */
const char *sand_start(short file) {
    int at;
    if (sand_paths[0][0]) return sand_paths[file];
    for (at = 0; at < 3; at++) sand_make_file(sand_paths[at], at ? "" : SAND_INPUT);
    sand_console = fdopen(sand_duplicate(1), "w");
    if (!freopen(sand_paths[0], "r", stdin) || !freopen(sand_paths[1], "w", stdout)) _Exit(1);
    sand_catch_endings();
    return sand_paths[file];
}
