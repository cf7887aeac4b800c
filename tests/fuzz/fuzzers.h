#pragma once

// Each reads bytes as a user's file. It may throw InputError; any other exception, and any crash, is a finding.

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "core/base/files.h"

namespace immunoslide::fuzz {

void annotations(std::string_view bytes);
void tables(std::string_view bytes);
void workbooks(std::string_view bytes);
void models(std::string_view bytes);
void encoders(std::string_view bytes);
void results(std::string_view bytes);
void tiles(std::string_view bytes);
void slides(std::string_view bytes);

/// Writes a file in a folder that lasts as long as the program.
Path scratchFile(const Path& name, std::string_view bytes);

/// An input that stands for several files has a form feed between them. Returns exactly `count`.
std::vector<std::string_view> partsOf(std::string_view bytes, std::size_t count);

inline void require(bool holds, const char* claim) {
    if (!holds) {
        std::fprintf(stderr, "Does not hold: %s\n", claim);
        std::abort();
    }
}

}  // namespace immunoslide::fuzz
