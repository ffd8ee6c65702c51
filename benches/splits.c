// The plain mex table of a game that splits piles: every split of every pile.
// Usage: splits CODE N, where CODE is an octal code such as 0.77, or "grundy". Prints milliseconds and a checksum.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int is_grundy = strcmp(argv[1], "grundy") == 0, last = atoi(argv[2]);
    const char *code = is_grundy ? "4." : argv[1];
    int largest_take = (int)strlen(code) - 2, bound = 1;
    unsigned short *values = calloc(last + 1, sizeof *values);
    static unsigned char seen[1 << 16];
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int pile = 1; pile <= last; pile++) {
        memset(seen, 0, bound + 1);
        for (int take = 0; take <= largest_take && take <= pile; take++) {
            int digit = code[take == 0 ? 0 : take + 1] - '0', rest = pile - take;
            if (digit & (rest == 0 ? 1 : 2)) seen[values[rest]] = 1;
            if (!(digit & 4)) continue;
            for (int left = 1, most = (rest - is_grundy) / 2; left <= most; left++) seen[values[left] ^ values[rest - left]] = 1;
        }
        while (seen[values[pile]]) values[pile]++;
        if (values[pile] == bound) bound *= 2;
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    unsigned checksum = 0;
    for (int pile = 0; pile <= last; pile++) checksum = 31 * checksum + values[pile];
    printf("%f %u\n", (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6, checksum);
    return 0;
}
