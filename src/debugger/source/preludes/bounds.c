/* What the compiler's checks call. MinGW and wasm have no library for them. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* g++ and clang both describe a check in this way. */
struct sand_type { uint16_t kind, width_and_sign; };
struct sand_check { const char *file; uint32_t line, column; struct sand_type *array, *index; };

static unsigned sand_line;
static long long sand_index;

static void sand_report(void) {
    fprintf(stderr, "\nsand-tornado: index %u %lld\n", sand_line, sand_index);
}

/* The program goes on, since a stray index may be harmless. */
void __ubsan_handle_out_of_bounds(void *data, void *value) {
    struct sand_check *check = data;
    unsigned bits = 1u << (check->index->width_and_sign >> 1);
    if (sand_line || strncmp(check->file, "main.", 5)) return;
    sand_line = check->line;
    /* An index that is wider than a pointer comes by its address. */
    sand_index = bits > 8 * sizeof value ? *(long long *)value : (intptr_t)value;
    if (bits == 32) sand_index = (int32_t)sand_index;
    /* Only the ends of a long stream are kept, so this is said now and again at the end. */
    sand_report();
    atexit(sand_report);
}

void __ubsan_handle_missing_return(void *data) {
    fprintf(stderr, "\nsand-tornado: return %u\n", (unsigned)((struct sand_check *)data)->line);
    _Exit(1);
}

#ifdef __wasi__
/* On the judge, `system("pause")` finds no such command and goes on. */
__attribute__((weak)) int system(const char *command) { return 127; }

/* This follows the program's arrays in memory, so that a stray write does not reach libc's state. */
__attribute__((used, retain)) static char sand_spare_room[1 << 20];
#endif
