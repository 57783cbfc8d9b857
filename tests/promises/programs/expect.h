#ifndef HARRIER_PROMISES_EXPECT_H
#define HARRIER_PROMISES_EXPECT_H

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(...) expect_at((__VA_ARGS__) ? 1 : 0, __FILE__, __LINE__, #__VA_ARGS__)

static inline void expect_at(int holds, const char* file, int line, const char* text) {
    if (holds) return;
    fprintf(stderr, "%s:%d: a promise is broken: %s\n", file, line, text);
    exit(EXIT_FAILURE);
}

static inline int about(double value, double wanted) {
    return value > wanted - 0.05 && value < wanted + 0.05;
}

#endif
