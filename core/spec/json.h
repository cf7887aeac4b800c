#pragma once

#include <algorithm>
#include <optional>

#include <nlohmann/json.hpp>

#include "core/spec/job_spec.h"
#include "core/spec/result.h"

namespace immunoslide {

using Json = nlohmann::json;

template <typename Unit>
void to_json(Json& json, const Quantity<Unit>& quantity) {
    json = quantity.value;
}
template <typename Unit>
void from_json(const Json& json, Quantity<Unit>& quantity) {
    json.get_to(quantity.value);
}

/// Null for nothing.
template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// A file name need not be valid UTF-8, and must not keep a result from being written.
inline std::string dumped(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// A type lists its keys once, in a function that takes either of these as `field`.
struct FieldWriter {
    Json& json;

    template <typename T>
    void operator()(const char* key, const T& value) const {
        json[key] = value;
    }
    template <typename T>
    void operator()(const char* key, const std::optional<T>& value) const {
        json[key] = orNull(value);
    }
};

struct FieldReader {
    const Json& json;

    template <typename T>
    void operator()(const char* key, T& value) const {
        json.at(key).get_to(value);
    }
    template <typename T>
    void operator()(const char* key, std::optional<T>& value) const {
        const auto found = json.find(key);
        value = found == json.end() || found->is_null() ? std::nullopt : std::optional(found->get<T>());
    }
};

/// Defines to_json and from_json for `Type`. The body that follows calls `field(key, value.member)` for each member.
#define IMMUNOSLIDE_JSON_FIELDS(Type)                                \
    static void fieldsOf##Type(auto& value, auto field);             \
    [[maybe_unused]] void to_json(Json& json, const Type& value) {   \
        fieldsOf##Type(value, FieldWriter{json});                    \
    }                                                                \
    [[maybe_unused]] void from_json(const Json& json, Type& value) { \
        fieldsOf##Type(value, FieldReader{json});                    \
    }                                                                \
    static void fieldsOf##Type(auto& value, auto field)

#define IMMUNOSLIDE_JSON_TYPE(Type)              \
    void to_json(Json& json, const Type& value); \
    void from_json(const Json& json, Type& value)

// Reading throws Json::exception or InputError.
IMMUNOSLIDE_JSON_TYPE(Method);
IMMUNOSLIDE_JSON_TYPE(Status);
IMMUNOSLIDE_JSON_TYPE(LayerKind);
IMMUNOSLIDE_JSON_TYPE(Preset);
IMMUNOSLIDE_JSON_TYPE(Indication);
IMMUNOSLIDE_JSON_TYPE(Endpoint);
IMMUNOSLIDE_JSON_TYPE(TpsMethod);
IMMUNOSLIDE_JSON_TYPE(SlidePoint);
IMMUNOSLIDE_JSON_TYPE(SlideRect);
IMMUNOSLIDE_JSON_TYPE(CellCount);
IMMUNOSLIDE_JSON_TYPE(Assay);
IMMUNOSLIDE_JSON_TYPE(Fragment);
IMMUNOSLIDE_JSON_TYPE(ModelIdentity);
IMMUNOSLIDE_JSON_TYPE(Grid);
IMMUNOSLIDE_JSON_TYPE(LayerBlock);
IMMUNOSLIDE_JSON_TYPE(Result);

[[nodiscard]] Json toJson(const JobSpec& spec);
[[nodiscard]] JobSpec jobSpecFromJson(const Json& json);

}  // namespace immunoslide
