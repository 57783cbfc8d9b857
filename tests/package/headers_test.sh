#!/usr/bin/env bash
# Compiles each public header as a strict game would.
set -euo pipefail
cd "$(dirname "$0")/../../include"

compile() {
    "${CXX:-c++}" -std=c++20 -I. -fsyntax-only -fno-exceptions -fno-rtti -Werror -Wall -Wextra -Wpedantic -Wshadow \
        -Wconversion -Wsign-conversion -Wold-style-cast -Wdouble-promotion -Wundef -x c++ -
}

for header in harrier/*; do echo "#include <$header>" | compile; done

# The standard library would undefine some of windows.h's macros, so it goes first.
{
    grep -h '^#include <' harrier/* | grep -v '<harrier/' | sort -u
    printf '#define %s\n' near far 'small char' 'min(a, b) ((a) < (b) ? (a) : (b))' 'max(a, b) ((a) > (b) ? (a) : (b))'
    printf '#include <%s>\n' harrier/*
} | compile
