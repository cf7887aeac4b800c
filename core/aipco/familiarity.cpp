#include "core/aipco/familiarity.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "core/aipco/training_cohort.h"
#include "core/base/errors.h"
#include "core/nn/features.h"
#include "core/stats/ranking.h"
#include "core/stats/spectrum.h"

namespace immunoslide {
namespace {

constexpr std::size_t mostFitted = 512;
constexpr std::size_t mostAxes = 32;
constexpr std::size_t mostFromASlide = 64;

// As parts of the head, they are dropped when the model lends its encoder.
constexpr auto meanName = "head.familiar.mean";
constexpr auto scaleName = "head.familiar.scale";
constexpr auto axesName = "head.familiar.axes";
constexpr auto limitName = "head.familiar.limit";

/// Of up to `most` of `patches`, evenly spaced.
std::vector<std::vector<float>> someFeatures(const FeatureMatrix& features, std::span<const std::size_t> patches,
                                             std::size_t most) {
    std::vector<std::vector<float>> rows(std::min(most, patches.size()));
    std::vector<Half> halves(features.featureCount());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        features.read(features.rowOf(patches[index * patches.size() / rows.size()]), halves.data());
        std::ranges::transform(halves, std::back_inserter(rows[index]),
                               [](Half value) { return static_cast<float>(value); });
    }
    return rows;
}

}  // namespace

Familiarity Familiarity::fit(std::span<const TrainingPatient> patients, const FeatureMatrix& features) {
    std::vector<std::size_t> fitted;
    std::vector<std::span<const std::size_t>> unseen;
    std::size_t training = 0;
    for (const TrainingPatient& patient : patients) {
        if (patient.role == Role::Train && training++ % 3 != 2) {
            std::ranges::copy(std::views::join(patient.patches), std::back_inserter(fitted));
        } else if (patient.role != Role::Test) {
            unseen.insert(unseen.end(), patient.patches.begin(), patient.patches.end());
        }
    }
    const std::vector<std::vector<float>> rows = someFeatures(features, fitted, mostFitted);
    Familiarity found;
    std::vector<double> variances;
    std::vector<double> column(rows.size());
    for (std::size_t feature = 0; feature < features.featureCount(); ++feature) {
        std::ranges::transform(rows, column.begin(), [&](const std::vector<float>& row) { return row[feature]; });
        found.mean_.push_back(static_cast<float>(mean(column)));
        variances.push_back(std::pow(standardDeviation(column), 2));
    }
    // A feature that is silent here counts for much when it speaks, but not without limit.
    const double floor = 0.1 * mean(variances) + 1e-12;
    std::ranges::transform(variances, std::back_inserter(found.scale_),
                           [&](double variance) { return static_cast<float>(1 / std::sqrt(variance + floor)); });
    found.findAxes(rows);

    std::vector<double> logarithms;
    for (const std::span<const std::size_t> slide : unseen) {
        std::vector<double> distances;
        for (const std::vector<float>& patch : someFeatures(features, slide, mostFromASlide)) {
            distances.push_back(found.distance(patch));
        }
        logarithms.push_back(std::log(found.unfamiliarity(distances) + 1e-6));
    }
    // A few slides can agree by luck.
    const double deviation = std::max(0.03, standardDeviation(logarithms));
    found.limit_ = static_cast<float>(std::exp(mean(logarithms) + 3 * deviation));
    return found;
}

/// There are fewer patches than features, so the axes come from the patches' products with each other.
void Familiarity::findAxes(const std::vector<std::vector<float>>& patches) {
    const std::size_t count = patches.size();
    std::vector<std::vector<double>> rows;
    std::vector<double> products(count * count);
    for (std::size_t row = 0; row < count; ++row) {
        rows.push_back(standardized(patches[row]));
        for (std::size_t column = 0; column <= row; ++column) {
            products[row * count + column] = dotProduct(rows[row], rows[column]);
        }
    }
    const std::vector<EigenPair> spectrum = spectrumOf(products, count);
    const std::size_t axes = std::min({mostAxes, count / 4, mean_.size() / 4});
    double rest = 0;
    for (const EigenPair& minor : std::span(spectrum).first(count - axes)) {
        rest += std::max(0.0, minor.value) / static_cast<double>(mean_.size() - axes);
    }
    for (const EigenPair& major : std::span(spectrum).last(axes)) {
        const double length = major.value > rest + 1e-9 ? std::sqrt((1 - rest / major.value) / major.value) : 0;
        std::vector<double> axis(mean_.size());
        for (std::size_t row = 0; row < count; ++row) {
            std::ranges::transform(axis, rows[row], axis.begin(), [&](double sum, double value) {
                return sum + length * major.direction[row] * value;
            });
        }
        axes_.insert(axes_.end(), axis.begin(), axis.end());
    }
}

std::optional<Familiarity> Familiarity::of(const Weights& model, std::size_t featureCount) {
    if (!model.contains(limitName)) {
        return std::nullopt;
    }
    const auto valuesOf = [&](const char* name) {
        return model.contains(name) ? model.at(name).values : std::vector<float>();
    };
    Familiarity stored;
    stored.mean_ = valuesOf(meanName);
    stored.scale_ = valuesOf(scaleName);
    stored.axes_ = valuesOf(axesName);
    const std::vector<float> limit = valuesOf(limitName);
    if (stored.mean_.size() != featureCount || stored.scale_.size() != featureCount ||
        stored.axes_.size() % featureCount != 0 || limit.size() != 1 || !(limit[0] > 0)) {
        throw InputError("this model is damaged: its description of the training slides does not fit its encoder");
    }
    stored.limit_ = limit[0];
    return stored;
}

Weights Familiarity::arrays() const {
    const auto count = std::ssize(mean_);
    return {{meanName, {.shape = {count}, .values = mean_}},
            {scaleName, {.shape = {count}, .values = scale_}},
            {axesName, {.shape = {std::ssize(axes_) / count, count}, .values = axes_}},
            {limitName, {.shape = {1}, .values = {limit_}}}};
}

std::vector<double> Familiarity::standardized(std::span<const float> features) const {
    std::vector<double> values(mean_.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = (features[index] - mean_[index]) * scale_[index];
    }
    return values;
}

double Familiarity::distance(std::span<const float> features) const {
    const std::vector<double> values = standardized(features);
    double squared = dotProduct(values, values);
    for (auto axis = axes_.begin(); axis != axes_.end(); axis += std::ssize(values)) {
        squared -= std::pow(std::inner_product(values.begin(), values.end(), axis, 0.0), 2);
    }
    return std::sqrt(std::max(0.0, squared));
}

double Familiarity::unfamiliarity(std::vector<double> distances) const {
    return percentile(std::move(distances), 0.5) / limit_;
}

}  // namespace immunoslide
