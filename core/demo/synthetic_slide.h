#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/base/units.h"

namespace immunoslide {

inline constexpr MicronsPerPixel syntheticPixel{0.5};

enum class SyntheticStain : std::uint8_t { HematoxylinEosin, Ihc };

/// One piece of tissue on glass. The same recipe gives the same file.
struct SlideRecipe {
    std::uint64_t seed = 0;
    SyntheticStain stain = SyntheticStain::HematoxylinEosin;
    /// In pixels; multiples of 256.
    int width = 2304;
    int height = 2304;
    /// Roughly how much of the tissue is tumour nests, with the stroma between them.
    double tumorShare = 0.8;
    /// How densely lymphocytes infiltrate the tumour, from 0 (hardly) to 1 (heavily).
    double infiltration = 0.3;
    /// The share of the tumour that is PD-L1 positive. Only IHC shows it.
    Percent tps{50};
    /// How far the dyes' strength and hue and the focus may be from usual: 1 within a laboratory, 3.5 between them.
    float stainVariation = 1;
    /// Stained lymphocytes and macrophages also lie scattered among the tumour cells and in the stroma.
    bool distractors = false;
};

struct SlideTruth {
    /// Tumor and Other for H&E; the eight region classes for IHC.
    std::vector<Annotation> regions;
    /// The living tumour as one class, Tumor.
    Annotation tumorOutline;
    SquareMillimeters tissue;
    SquareMillimeters tumor;
    /// Measured on the regions as drawn. Nothing for H&E, or if there is no tumour.
    std::optional<Percent> tps;
};

/// What a recipe's slide shows, without drawing it.
[[nodiscard]] SlideTruth truthOf(const SlideRecipe& recipe);

/// Writes a pyramidal TIFF that is marked as synthetic. It appears whole or not at all. Throws InputError.
void writeSyntheticSlide(const Path& path, const SlideRecipe& recipe, int threads = 1, const Progress& progress = {});

}  // namespace immunoslide
