/* What the probes of a traced program call. recorder.c, after the program, defines it. */
const char *sand_start(short);
int sand_on(int, int);
void sand_log(short, double);
#ifdef __cplusplus
template <class SandValue> SandValue &&sand_at(short, SandValue &&);
#else
#define sand_at(probe, ...) ({ \
    __auto_type sand_value = (__VA_ARGS__); \
    sand_log(probe, _Generic(sand_value, int: sand_value, long: sand_value, long long: sand_value, \
        short: sand_value, unsigned: sand_value, float: sand_value, double: sand_value, default: 1e99)); \
    sand_value; })
#endif
