#include <clocale>

namespace {

// Qt does this for the programs that we ship, so tests without Qt do it too.
[[maybe_unused]] const char* const adopted = std::setlocale(LC_NUMERIC, "");

}  // namespace
