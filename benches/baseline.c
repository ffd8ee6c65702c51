// The published method: one byte a position, and each losing position marks those a square above it.
// Prints the milliseconds, and the number of losing positions up to n.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    size_t n = strtoull(arguments[1], NULL, 10), losing = 0;
    double start = milliseconds();
    unsigned char *wins = calloc(n + 1, 1);
    if (!wins) return 1;
    for (size_t position = 0; position <= n; position++) {
        if (wins[position]) continue;
        losing++;
        for (size_t root = 1; position + root * root <= n; root++) wins[position + root * root] = 1;
    }
    printf("%f %zu\n", milliseconds() - start, losing);
    free(wins);
}
