/* Logs a traced program's probes, in C and in C++. evidence/trace/log.rs describes the format. */
#include <stdio.h>
#include <stdlib.h>
SAND_HIDE
#include <signal.h>
#ifdef _WIN32
#include <io.h>
#define sand_duplicate(file) _dup(file)
#else
#include <fcntl.h>
#define sand_duplicate(file) fcntl(file, F_DUPFD, 3)
#endif
SAND_SHOW
#ifdef __cplusplus
#include <iostream>
#include <type_traits>
#endif
#ifdef _MSC_VER
#pragma warning(disable : 4996)
#endif

/* In thousandths, what stands for a value that is not a number. */
#define SAND_NO_NUMBER 4611686018427387904LL

static char sand_body[SAND_MAX_CHARACTERS + 2000];
static int sand_length, sand_probe, sand_foreseen, sand_events;
static int sand_followers[SAND_PROBES];
static long long sand_values[SAND_PROBES], sand_rises[SAND_PROBES];
/* The input, what the program prints, and the file that it writes. */
static char sand_paths[3][1024];
static FILE *sand_console;

#define SAND_ADD(...) (sand_length += snprintf(sand_body + sand_length, 100, __VA_ARGS__))

static void sand_spell(int number, char first) {
    if (number >= 26) sand_spell(number / 26, first);
    SAND_ADD("%c", first + number % 26);
}

/* Adds the end of a file in hexadecimal, and returns how long the file is. */
static long sand_add_end_of(const char *path) {
    FILE *file = fopen(path, "rb");
    long length;
    int byte;
    if (!file) return 0;
    fseek(file, 0, SEEK_END);
    length = ftell(file);
    fseek(file, length > 300 ? length - 300 : 0, SEEK_SET);
    while ((byte = fgetc(file)) != EOF) SAND_ADD("%02x", byte);
    fclose(file);
    return length;
}

static void sand_finish(const char *ending, const char *error) {
    long long checksum = 0;
    int at, is_full = sand_length > SAND_MAX_CHARACTERS;
    if (!sand_console) return;
#ifdef __cplusplus
    std::cout.flush();
#endif
    fflush(NULL);
    sand_spell(sand_foreseen, 'a');
    SAND_ADD("|%d|%s|%d|0|", is_full, ending, sand_probe);
    for (; *error; error++) SAND_ADD("%02x", *error);
    SAND_ADD("|");
    if (!sand_add_end_of(sand_paths[1])) sand_add_end_of(sand_paths[2]);
    fprintf(sand_console, "=== sand trace %s ===\n", SAND_STAMP);
    for (at = 0; at < sand_length; at++) checksum = (checksum * 31 + sand_body[at]) % 1000000007;
    for (at = 0; at < sand_length; at += 100) fprintf(sand_console, "%.100s\n", sand_body + at);
    fprintf(sand_console, "=== end of trace %d ===\n", (int)checksum);
    fflush(sand_console);
    sand_console = NULL;
    /* Windows removes no file that is open. */
    fclose(stdin);
    fclose(stdout);
    for (at = 0; at < 3; at++) remove(sand_paths[at]);
}

static void sand_on_exit(void) { sand_finish("ended", ""); }

static void sand_on_signal(int number) {
    sand_finish("crashed", number == SIGSEGV ? "SIGSEGV" : number == SIGFPE ? "SIGFPE" : "SIGABRT");
    _Exit(0);
}

static void sand_make_file(char *path, const char *text) {
    FILE *file;
#ifdef _WIN32
    snprintf(path, 1024, "%s", _tempnam(NULL, "sand"));
#else
    snprintf(path, 1024, "%s/sand-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if ((file = fdopen(mkstemp(path), "w"))) fclose(file);
#endif
    if (!(file = fopen(path, "w"))) {
        perror("cannot write a temporary file");
        _Exit(1);
    }
    fputs(text, file);
    fclose(file);
}

/* Takes over the input and the output, and returns the path of one of the three files. */
const char *sand_start(short file) {
    int at;
    if (sand_paths[0][0]) return sand_paths[file];
    for (at = 0; at < 3; at++) sand_make_file(sand_paths[at], at ? "" : SAND_INPUT);
    sand_console = fdopen(sand_duplicate(1), "w");
    if (!freopen(sand_paths[0], "r", stdin) || !freopen(sand_paths[1], "w", stdout)) _Exit(1);
    atexit(sand_on_exit);
    signal(SIGSEGV, sand_on_signal);
    signal(SIGFPE, sand_on_signal);
    signal(SIGILL, sand_on_signal);
    signal(SIGABRT, sand_on_signal);
    return sand_paths[file];
}

void sand_log(short probe, double value) {
    int is_number = value > -1e12 && value < 1e12, previous = sand_probe;
    long long number = is_number ? (long long)(value * 1000 + (value < 0 ? -0.5 : 0.5)) : SAND_NO_NUMBER;
    int has_probe = sand_followers[previous] != probe;
    int has_value = number != sand_values[probe] + sand_rises[probe];
    if (++sand_events > SAND_MAX_EVENTS) {
        sand_finish("endless", "");
        _Exit(0);
    }
    sand_probe = probe;
    if (sand_length > SAND_MAX_CHARACTERS) return;
    if (has_probe || has_value) sand_spell(sand_foreseen, 'a');
    if (has_probe) sand_spell(probe, 'A');
    if (has_value && !is_number) SAND_ADD("?");
    if (has_value && is_number) SAND_ADD(number % 1000 ? ".%.0f" : "%.0f", (double)(number % 1000 ? number : number / 1000));
    sand_foreseen = has_probe || has_value ? 0 : sand_foreseen + 1;
    sand_followers[previous] = probe;
    sand_rises[probe] = number == sand_values[probe] + 1000 ? 1000 : 0;
    sand_values[probe] = number;
}

#ifdef __cplusplus
template <class SandValue> double sand_number(SandValue &value, std::true_type) { return (double)value; }
template <class SandValue> double sand_number(SandValue &, std::false_type) { return 1e99; }

template <class SandValue> SandValue &&sand_at(short probe, SandValue &&value) {
    sand_log(probe, sand_number(value, std::is_arithmetic<typename std::decay<SandValue>::type>()));
    return static_cast<SandValue &&>(value);
}
#endif
