/* Says whether an alternative from `first` up to `end` is switched on. source/batch.rs has the format. */

int sand_on(int first, int end) {
    static int chosen[64], count = -1;
    int index;
    if (count < 0) {
        char *rest = getenv("SAND_CHOICES");
        for (count = 0; rest && *rest == '+' && count < 64; count++) chosen[count] = (int)strtol(rest, &rest, 10);
    }
    for (index = 0; index < count; index++)
        if (first <= chosen[index] && chosen[index] < end) return 1;
    return 0;
}
