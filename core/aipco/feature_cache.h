#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "core/nn/features.h"

namespace immunoslide {

/// Disposable files of encoder features, which several processes may share. A file appears whole, is checked when
/// opened, and stays readable for those who have it open whoever deletes it.
///
/// Past the limit, those used longest ago go first. Files used since this was opened stay until `trim`, so that a
/// training whose own features exceed the limit can still resume.
class FeatureCache {
public:
    /// IMMUNOSLIDE_FEATURES or the user's cache folder, and IMMUNOSLIDE_FEATURES_GB or 20. Throws InputError.
    [[nodiscard]] static FeatureCache usual();
    /// With no limit nothing is evicted, as processes that fill one folder for one training need.
    explicit FeatureCache(Path folder, std::uintmax_t limitBytes = UINTMAX_MAX);

    [[nodiscard]] const Path& folder() const { return folder_; }

    /// `key` is any text that names all that the features depend on. This changes nothing on disk.
    [[nodiscard]] bool contains(std::string_view key) const;
    [[nodiscard]] std::optional<FeatureBlock> find(std::string_view key) const;
    /// Throws InputError.
    [[nodiscard]] FeatureBlock store(std::string_view key, std::span<const Half> values, std::string_view note) const;

    /// Brings the folder within its limit.
    void trim() const { evictBefore(std::filesystem::file_time_type::max()); }

private:
    [[nodiscard]] Path fileOf(std::string_view key) const;
    void evictBefore(std::filesystem::file_time_type used) const;

    Path folder_;
    std::uintmax_t limitBytes_;
    std::filesystem::file_time_type opened_;
};

}  // namespace immunoslide
