#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/study/study_contents.h"

namespace immunoslide {

/// By its name, with or without the extension, or by its path. A blinded rater has only the alias: trying file names
/// would tell which case is which.
[[nodiscard]] inline const StudySlide& slideNamed(const StudyContents& contents, const std::string& name) {
    std::vector<const StudySlide*> found;
    for (const StudySlide& slide : contents.slides) {
        if (std::error_code absent; !contents.blinded && std::filesystem::equivalent(name, slide.path, absent)) {
            return slide;
        }
        if (folded(slide.name) == folded(name) || folded(Path(slide.name).stem().string()) == folded(name)) {
            found.push_back(&slide);
        }
    }
    if (found.empty()) {
        throw InputError("{}: there is no slide called {}{}", contents.file.string(), name,
                         contents.blinded ? "; `round cases` lists the aliases" : "");
    }
    if (found.size() > 1) {
        throw InputError("{}: several slides are called {}; give the path", contents.file.string(), name);
    }
    return *found.front();
}

}  // namespace immunoslide
