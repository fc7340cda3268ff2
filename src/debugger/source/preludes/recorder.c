/* Logs a traced program's probes, in C and in C++. evidence/trace/log.rs describes the format. */
#include <stdio.h>
#include <stdlib.h>
SAND_HIDE
#ifndef __wasi__
#include <signal.h>
#endif
#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#endif
SAND_SHOW
#ifdef __cplusplus
#include <type_traits>
#endif
#ifdef _MSC_VER
#pragma warning(disable : 4996)
#endif

/* In thousandths, what stands for a value that is not a number. */
#define SAND_NO_NUMBER 4611686018427387904LL

static char sand_body[SAND_MAX_CHARACTERS + 200];
static int sand_length, sand_probe, sand_foreseen, sand_events, sand_is_full;
static int sand_followers[SAND_PROBES];
static long long sand_values[SAND_PROBES], sand_rises[SAND_PROBES];

#define SAND_ADD(...) (sand_length += snprintf(sand_body + sand_length, 50, __VA_ARGS__))

/* pipe.c or console.c sends the trace on. The error is empty unless the program crashed. */
static void sand_finish(const char *error);

static void sand_spell(int number, char first) {
    if (number >= 26) sand_spell(number / 26, first);
    SAND_ADD("%c", first + number % 26);
}

static const char *sand_trace(void) {
    sand_spell(sand_foreseen, 'a');
    SAND_ADD("|%d|%d|%d", sand_is_full, sand_events > SAND_MAX_WORK, sand_probe);
    return sand_body;
}

static void sand_on_exit(void) { sand_finish(""); }

#ifndef __wasi__
static void sand_on_signal(int number) {
    sand_finish(number == SIGSEGV ? "SIGSEGV" : number == SIGFPE ? "SIGFPE" : number == SIGILL ? "SIGILL" : "SIGABRT");
    _Exit(1);
}
#endif

static void sand_catch_endings(void) {
    atexit(sand_on_exit);
#ifndef __wasi__
    signal(SIGSEGV, sand_on_signal);
    signal(SIGFPE, sand_on_signal);
    signal(SIGILL, sand_on_signal);
    signal(SIGABRT, sand_on_signal);
#endif
#if defined(SA_ONSTACK) && !defined(__wasi__)
    {
        /* Endless recursion leaves no room on the program's own stack. */
        static char room[1 << 16];
        static stack_t spare;
        static struct sigaction action;
        spare.ss_sp = room;
        spare.ss_size = sizeof room;
        action.sa_handler = sand_on_signal;
        action.sa_flags = SA_ONSTACK;
        sigaltstack(&spare, NULL);
        sigaction(SIGSEGV, &action, NULL);
    }
#endif
}

static void sand_record(int previous, int probe, double value) {
    int is_number = value > -1e12 && value < 1e12;
    long long number = is_number ? (long long)(value * 1000 + (value < 0 ? -0.5 : 0.5)) : SAND_NO_NUMBER;
    int has_probe = sand_followers[previous] != probe;
    int has_value = number != sand_values[probe] + sand_rises[probe];
    if (has_probe || has_value) sand_spell(sand_foreseen, 'a');
    if (has_probe) sand_spell(probe, 'A');
    if (has_value && !is_number) SAND_ADD("?");
    if (has_value && is_number) SAND_ADD(number % 1000 ? ".%.0f" : "%.0f", (double)(number % 1000 ? number : number / 1000));
    sand_foreseen = has_probe || has_value ? 0 : sand_foreseen + 1;
    sand_followers[previous] = probe;
    sand_rises[probe] = number == sand_values[probe] + 1000 ? 1000 : 0;
    sand_values[probe] = number;
}

void sand_log(short probe, double value) {
    if (++sand_events > SAND_MAX_WORK) {
        sand_finish("");
        _Exit(0);
    }
    sand_is_full = sand_events > SAND_MAX_EVENTS || sand_length > SAND_MAX_CHARACTERS;
    if (!sand_is_full) sand_record(sand_probe, probe, value);
    sand_probe = probe;
}

#ifdef __cplusplus
template <class SandValue> double sand_number(SandValue &value, std::true_type) { return (double)value; }
template <class SandValue> double sand_number(SandValue &, std::false_type) { return 1e99; }

template <class SandValue> SandValue &&sand_at(short probe, SandValue &&value) {
    sand_log(probe, sand_number(value, std::is_arithmetic<typename std::decay<SandValue>::type>()));
    return static_cast<SandValue &&>(value);
}
#endif
