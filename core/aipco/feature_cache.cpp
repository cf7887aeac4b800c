#include "core/aipco/feature_cache.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <tuple>
#include <vector>

#include <QStandardPaths>

#include "core/base/errors.h"
#include "core/model/sha256.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;

constexpr auto extension = ".features";

fs::file_time_type now() {
    return fs::file_time_type::clock::now();
}

void markUsed(const Path& file) {
    std::error_code ignored;
    fs::last_write_time(file, now(), ignored);
}

}  // namespace

FeatureCache FeatureCache::usual() {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    const QString limit = qEnvironmentVariable("IMMUNOSLIDE_FEATURES_GB", "20");
    bool isNumber = false;
    const double gigabytes = limit.toDouble(&isNumber);
    if (!(isNumber && gigabytes >= 0 && gigabytes <= 1e6)) {
        throw InputError("IMMUNOSLIDE_FEATURES_GB is \"{}\", which is not a number of gigabytes", limit.toStdString());
    }
    return FeatureCache{qEnvironmentVariable("IMMUNOSLIDE_FEATURES", cache + "/immunoslide/features").toStdString(),
                        static_cast<std::uintmax_t>(gigabytes * 1e9)};
}

FeatureCache::FeatureCache(Path folder, std::uintmax_t limitBytes)
    : folder_(std::move(folder)), limitBytes_(limitBytes), opened_(now()) {}

Path FeatureCache::fileOf(std::string_view key) const {
    // Another version may find tissue, sample or resample differently.
    return folder_ / (sha256(std::format("{} {}", IMMUNOSLIDE_VERSION, key)) + extension);
}

bool FeatureCache::contains(std::string_view key) const {
    std::error_code ignored;
    return fs::exists(fileOf(key), ignored);
}

std::optional<FeatureBlock> FeatureCache::find(std::string_view key) const {
    markUsed(fileOf(key));
    return FeatureBlock::map(fileOf(key));
}

FeatureBlock FeatureCache::store(std::string_view key, std::span<const Half> values, std::string_view note) const {
    try {
        // Features are made from patients' slides.
        if (std::error_code ignored; fs::create_directories(folder_, ignored)) {
            fs::permissions(folder_, fs::perms::owner_all, ignored);
        }
        FeatureBlock::write(fileOf(key), values, note);
    } catch (const InputError& error) {
        throw InputError("{}. Training keeps its features there; IMMUNOSLIDE_FEATURES names another folder",
                         error.what());
    }
    const std::optional<FeatureBlock> mapped = find(key);
    evictBefore(opened_);
    // Another process may have evicted it already.
    return mapped ? *mapped : FeatureBlock({values.begin(), values.end()}, std::string(note));
}

void FeatureCache::evictBefore(fs::file_time_type used) const {
    if (limitBytes_ == UINTMAX_MAX) {
        return;
    }
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, Path>> files;
    std::uintmax_t total = 0;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, gone)) {
        const fs::file_time_type time = entry.last_write_time(gone);
        const bool abandoned =
            entry.path().filename().string().starts_with(".partial-") && time < now() - std::chrono::hours(24);
        // Only our own files, in case the folder is somebody's.
        if (const std::uintmax_t size = entry.file_size(gone);
            !gone && (entry.path().extension() == extension || abandoned)) {
            files.emplace_back(time, size, entry.path());
            total += size;
        }
    }
    std::ranges::sort(files);
    for (const auto& [time, size, path] : files) {
        if (total > limitBytes_ && time < used) {
            fs::remove(path, gone);
            total -= size;
        }
    }
}

}  // namespace immunoslide
