#include "core/spec/job_spec.h"

#include <array>
#include <format>

namespace immunoslide {

std::string_view nameOf(Preset preset) {
    return std::array{"default", "paper", "quick"}.at(static_cast<std::size_t>(preset));
}

std::string_view nameOf(Indication indication) {
    return indication == Indication::Hnscc ? "hnscc" : "nsclc";
}

std::string_view nameOf(Endpoint endpoint) {
    return std::array{"response", "os", "pfs"}.at(static_cast<std::size_t>(endpoint));
}

std::string titleOf(const JobSpec& spec) {
    if (const auto* analysis = std::get_if<AnalysisSpec>(&spec)) {
        constexpr std::array actions{"Detect tumour", "Score AIPCO", "Map PD-L1"};
        const auto& slides = analysis->slides;
        return std::format(
            "{}: {}", actions.at(static_cast<std::size_t>(analysis->method)),
            slides.size() == 1 ? slides.front().path.filename().string() : std::format("{} slides", slides.size()));
    }
    if (const auto* training = std::get_if<TrainingSpec>(&spec)) {
        constexpr std::array titles{"Train a tumour detector", "Train an AIPCO model", "Train a PD-L1 region model"};
        return training->checkOnly ? "Check the data for training"
                                   : titles.at(static_cast<std::size_t>(training->method));
    }
    if (const auto* model = std::get_if<ModelSpec>(&spec)) {
        return std::format("{} {}", model->out.empty() ? "Check" : "Copy", Path(model->source).filename().string());
    }
    return "Generate synthetic slides";
}

}  // namespace immunoslide
