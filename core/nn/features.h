#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"

namespace immunoslide {

__extension__ using Half = _Float16;

/// The features of one slide's patches in one view, patch after patch. Copies share them.
class FeatureBlock {
public:
    explicit FeatureBlock(std::vector<Half> values, std::string note = {});

    /// Replaces `file` in one step. `note` is any bytes to keep with the values. Throws InputError.
    static void write(const Path& file, std::span<const Half> values, std::string_view note = {});
    /// Maps the file, which may then be deleted or replaced. Nothing if it is missing or damaged.
    [[nodiscard]] static std::optional<FeatureBlock> map(const Path& file);

    [[nodiscard]] std::span<const Half> values() const { return values_; }
    [[nodiscard]] std::string_view note() const { return note_; }
    /// Hands a mapped block's pages back to the system, until they are next read.
    void release() const;

private:
    FeatureBlock() = default;

    std::shared_ptr<const void> owner_;
    std::span<const Half> values_;
    std::string_view note_;
    std::span<char> mapped_;
};

/// A cohort's encoder features: a row for each patch and view. Reading is thread-safe.
class FeatureMatrix {
public:
    /// 300 slides of 1,000 patches of ResNet50's, in one view.
    static constexpr std::size_t usualResidentBytes = 1200 * megabyte;

    /// Mapped blocks past the first `residentBytes` take no memory of this process, and are slower to read.
    explicit FeatureMatrix(std::size_t featureCount, std::size_t residentBytes = usualResidentBytes)
        : featureCount_(featureCount), residentBytes_(residentBytes) {}

    /// Adds a slide's patches in each of its views; view 0 is the patch as scanned. Returns the patches' numbers.
    std::vector<std::size_t> add(std::span<const FeatureBlock> views);

    [[nodiscard]] std::size_t featureCount() const { return featureCount_; }
    [[nodiscard]] std::size_t patchCount() const { return patches_.size(); }
    [[nodiscard]] std::size_t rowCount() const { return blockEnds_.empty() ? 0 : blockEnds_.back(); }

    /// `view` counts round the views that the patch has.
    [[nodiscard]] std::size_t rowOf(std::size_t patch, std::size_t view = 0) const {
        const Place& place = patches_[patch];
        return place.firstRow + view % place.views * place.rowsInView;
    }
    /// Copies `featureCount` values.
    void read(std::size_t row, Half* into) const;

private:
    struct Place {
        std::size_t firstRow;
        std::size_t rowsInView;
        std::size_t views;
    };

    std::size_t featureCount_;
    std::size_t residentBytes_;
    std::vector<Place> patches_;
    std::vector<FeatureBlock> blocks_;
    /// The row after each block's last.
    std::vector<std::size_t> blockEnds_;
};

}  // namespace immunoslide
