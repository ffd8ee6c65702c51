// The textbook method for each game on a row. `rows GAME` reads the length, Can I Win's total, the row and a second row.
// It prints the milliseconds without the reading, the margin (1 or -1 where nothing is scored), and its table's bytes.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef long long Score;

static int n;
static Score target, *a, *b;
static size_t bytes;

static void *table(unsigned count, size_t size) {
    bytes += count * size;
    return calloc(count, size);
}

static Score max(Score one, Score other) { return one > other ? one : other; }

static Score *prefix_sums(void) {
    Score *sums = table(n + 1, sizeof(Score));
    for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + a[i];
    return sums;
}

static Score either_end(void) {
    Score(*dp)[n] = table(n, sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = a[i];
        for (int j = i + 1; j < n; j++) dp[i][j] = max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1]);
    }
    return dp[0][n - 1];
}

static Score stone_game_ii(void) {
    Score *sums = prefix_sums(), (*dp)[n + 1] = table(n + 1, sizeof *dp);
    for (int i = n - 1; i >= 0; i--)
        for (int m = 1; m <= n; m++) {
            dp[i][m] = a[i] - dp[i + 1][m];
            for (int x = 2; x <= 2 * m && i + x <= n; x++)
                dp[i][m] = max(dp[i][m], sums[i + x] - sums[i] - dp[i + x][max(m, x)]);
        }
    return dp[0][1];
}

static Score stone_game_iii(void) {
    Score *dp = table(n + 1, sizeof(Score));
    for (int i = n - 1; i >= 0; i--) {
        Score sum = a[i];
        dp[i] = sum - dp[i + 1];
        for (int x = 2; x <= 3 && i + x <= n; x++) dp[i] = max(dp[i], (sum += a[i + x - 1]) - dp[i + x]);
    }
    return dp[0];
}

static Score stone_game_v(void) {
    Score *sums = prefix_sums(), (*dp)[n] = table(n, sizeof *dp);
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j < n; j++) {
            Score best = 0;
            for (int k = i; k < j; k++) {
                Score left = sums[k + 1] - sums[i], right = sums[j + 1] - sums[k + 1];
                if (left <= right) best = max(best, left + dp[i][k]);
                if (right <= left) best = max(best, right + dp[k + 1][j]);
            }
            dp[i][j] = best;
        }
    return dp[0][n - 1];
}

static int larger_sum_first(const void *one, const void *other) {
    int i = *(const int *)one, j = *(const int *)other;
    return (a[i] + b[i] < a[j] + b[j]) - (a[i] + b[i] > a[j] + b[j]);
}

static Score stone_game_vi(void) {
    int *order = table(n, sizeof(int));
    for (int i = 0; i < n; i++) order[i] = i;
    qsort(order, n, sizeof(int), larger_sum_first);
    Score margin = 0;
    for (int i = 0; i < n; i++) margin += i % 2 ? -b[order[i]] : a[order[i]];
    return margin;
}

static Score stone_game_vii(void) {
    Score *sums = prefix_sums(), (*dp)[n] = table(n, sizeof *dp);
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j < n; j++)
            dp[i][j] = max(sums[j + 1] - sums[i + 1] - dp[i + 1][j], sums[j] - sums[i] - dp[i][j - 1]);
    return dp[0][n - 1];
}

static Score stone_game_viii(void) {
    Score *sums = prefix_sums(), best = sums[n];
    for (int i = n - 1; i > 1; i--) best = max(best, sums[i] - best);
    return best;
}

static Score stone_game_ix(void) {
    int counts[3] = {0};
    for (int i = 0; i < n; i++) counts[a[i] % 3]++;
    return (counts[0] % 2 ? abs(counts[1] - counts[2]) > 2 : counts[1] && counts[2]) ? 1 : -1;
}

static int reaches(signed char *memo, int used, Score left) {
    if (left <= 0) return -1;
    for (int i = 0; i < n && !memo[used]; i++)
        if (!(used >> i & 1) && reaches(memo, used | 1 << i, left - a[i]) < 0) memo[used] = 1;
    return memo[used] ? memo[used] : (memo[used] = -1);
}

static Score can_i_win(void) { return reaches(table(1 << n, 1), 0, target); }

static const struct {
    const char *name;
    Score (*solve)(void);
} GAMES[] = {
    {"removal-game", either_end},        {"stone-game-ii", stone_game_ii}, {"stone-game-iii", stone_game_iii},
    {"stone-game-v", stone_game_v},      {"stone-game-vi", stone_game_vi}, {"stone-game-vii", stone_game_vii},
    {"stone-game-viii", stone_game_viii}, {"stone-game-ix", stone_game_ix}, {"can-i-win", can_i_win},
};

static double milliseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    if (count != 2 || scanf("%d %lld", &n, &target) != 2) return 2;
    a = calloc(2 * n, sizeof(Score));
    b = a + n;
    for (int i = 0; i < 2 * n && scanf("%lld", &a[i]) == 1; i++) continue;
    for (size_t game = 0; game < sizeof GAMES / sizeof *GAMES; game++) {
        if (strcmp(GAMES[game].name, arguments[1]) != 0) continue;
        double start = milliseconds();
        Score margin = GAMES[game].solve();
        printf("%f %lld %zu\n", milliseconds() - start, margin, bytes);
    }
}
