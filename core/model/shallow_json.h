#pragma once

#include "core/base/errors.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Parses JSON from a model file, refusing nesting that would overflow the stack when it is copied.
inline Json parseShallowJson(std::string_view text) {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
        constexpr int deepest = 32;
        if (depth > deepest) {
            throw InputError("it is nested more than {} deep", deepest);
        }
        return true;
    });
}

}  // namespace immunoslide
