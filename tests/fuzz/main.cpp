// libFuzzer's entry point. IMMUNOSLIDE_FUZZ names the fuzzer, as in seeds/.

#include <cstdint>
#include <map>
#include <string>

#include "core/base/errors.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {

Path scratchFile(const Path& name, std::string_view bytes) {
    static const StagedFolder folder(std::filesystem::temp_directory_path() / "immunoslide-fuzz");
    writeFile(folder.path() / name, bytes);
    return folder.path() / name;
}

std::vector<std::string_view> partsOf(std::string_view bytes, std::size_t count) {
    std::vector<std::string_view> parts;
    while (parts.size() + 1 < count) {
        parts.push_back(bytes.substr(0, bytes.find('\f')));
        bytes.remove_prefix(std::min(bytes.size(), parts.back().size() + 1));
    }
    parts.push_back(bytes);
    return parts;
}

}  // namespace immunoslide::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace immunoslide::fuzz;
    static const auto chosen = [] {
        const std::map<std::string, void (*)(std::string_view)> fuzzers{
            {"annotations", annotations}, {"tables", tables},   {"workbooks", workbooks}, {"models", models},
            {"encoders", encoders},       {"results", results}, {"tiles", tiles},         {"slides", slides}};
        const char* name = std::getenv("IMMUNOSLIDE_FUZZ");
        require(name != nullptr && fuzzers.contains(name), "IMMUNOSLIDE_FUZZ names a fuzzer");
        return fuzzers.at(name);
    }();
    try {
        chosen({reinterpret_cast<const char*>(data), size});
    } catch (const immunoslide::InputError& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
    return 0;
}
