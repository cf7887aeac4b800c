#include "core/study/cohort_check.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/study/slide_names.h"
#include "core/study/slide_rows.h"

namespace immunoslide {
namespace {

using Findings = std::vector<Finding>;

void checkSlides(const StudyContents& contents, const Progress& progress, Findings& findings) {
    std::vector<std::string> failures(contents.slides.size());
    std::atomic<std::size_t> opened = 0;
    parallelFor(failures.size(), coreCount(), [&](std::size_t index) {
        failures[index] = whyNotAt(contents.slides[index].path, contents.slides[index].fingerprint);
        progress.report("Opening slides", ++opened, failures.size());
    });
    std::unordered_map<std::string, const StudySlide*> firstNamed;
    for (std::size_t index = 0; index < failures.size(); ++index) {
        const StudySlide& slide = contents.slides[index];
        const auto note = [&](Concern concern, const std::string& text) {
            findings.push_back(
                {.concern = concern, .slide = slide.id, .text = std::format("{}: {}", slide.name, text)});
        };
        if (!failures[index].empty()) {
            findings.push_back({.concern = Concern::DoesNotOpen, .slide = slide.id, .text = failures[index]});
        }
        if (!slide.mpp) {
            note(Concern::NoPixelSize, "it cannot be scored until its pixel size is set");
        }
        if (slide.patient.empty()) {
            note(Concern::NoPatient, "it belongs to no patient");
        }
        if (slide.stain.empty()) {
            note(Concern::NoStain, "its stain is unknown, so every model will score it");
        }
        // An exact copy cannot be in a study twice, but a rescan or an export in another format can.
        const StudySlide& first = *firstNamed.try_emplace(folded(slide.path.stem().string()), &slide).first->second;
        const bool filedApart = first.patient != slide.patient && first.path.parent_path() != slide.path.parent_path();
        const bool otherStain = !first.stain.empty() && !slide.stain.empty() && first.stain != slide.stain;
        if (&first != &slide && !otherStain &&
            (!filedApart || std::ranges::any_of(slide.name, [](char c) { return c >= '0' && c <= '9'; }))) {
            note(Concern::Duplicate,
                 std::format("{} and {} may be two scans of one slide", first.path.string(), slide.path.string()));
        }
    }
}

/// The same for "P-007", "p7" and "P_07".
std::string looseId(const std::string& id) {
    std::string loose;
    for (const std::string& token : tokensOf(id)) {
        const std::size_t number = std::min(token.find_first_of("0123456789"), token.size());
        const std::size_t significant = std::min(token.find_first_not_of('0', number), token.size());
        loose += token.substr(0, number) + (number < token.size() ? "#" + token.substr(significant) : "");
    }
    return loose;
}

void checkPatients(const StudyContents& contents, Findings& findings) {
    std::unordered_multimap<std::string, const StudySlide*> slidesOf;
    for (const StudySlide& slide : contents.slides) {
        slidesOf.emplace(slide.patient, &slide);
    }
    std::unordered_map<std::string, const StudyModel*> trainedOn;
    for (const StudyModel& model : contents.models) {
        for (const std::string& fingerprint : model.trainingSlides) {
            trainedOn[fingerprint] = &model;
        }
    }
    std::map<std::pair<std::string, std::string>, const Patient*> firstLike;
    std::vector<std::string> withoutSlide;
    for (const Patient& patient : contents.patients) {
        if (const Patient* first = firstLike.try_emplace({patient.trial, looseId(patient.id)}, &patient).first->second;
            first != &patient) {
            findings.push_back({.concern = Concern::Duplicate,
                                .text = std::format("Patients {} and {} may be one person", first->id, patient.id)});
        }
        const auto [begin, end] = slidesOf.equal_range(patient.id);
        if (begin == end) {
            withoutSlide.push_back(patient.id);
        }
        for (auto entry = begin; entry != end && patient.role == Role::Test; ++entry) {
            if (const auto model = trainedOn.find(entry->second->fingerprint); model != trainedOn.end()) {
                findings.push_back(
                    {.concern = Concern::SeenInTraining,
                     .slide = entry->second->id,
                     .text = std::format("{}: patient {} is in the test cohort, but the model {} has seen this slide",
                                         entry->second->name, patient.id, model->second->identity.name)});
            }
        }
    }
    if (!withoutSlide.empty()) {
        findings.push_back(
            {.concern = Concern::NoSlide,
             .text = std::format("Patients with no slide ({}): {}", withoutSlide.size(), listed(withoutSlide))});
    }
}

}  // namespace

std::string_view nameOf(Concern concern) {
    constexpr std::array<std::string_view, 7> names{"does_not_open", "no_pixel_size", "duplicate", "seen_in_training",
                                                    "no_patient",    "no_stain",      "no_slide"};
    return names.at(static_cast<std::size_t>(concern));
}

std::vector<Finding> checkCohort(const StudyContents& contents, const Progress& progress) {
    requireSighted(contents);
    Findings findings;
    checkSlides(contents, progress, findings);
    checkPatients(contents, findings);
    std::vector<std::string> awaited;
    awaited.reserve(contents.awaitedSlides.size());
    for (const AwaitedSlide& slide : contents.awaitedSlides) {
        awaited.push_back(slide.name);
    }
    if (!awaited.empty()) {
        findings.push_back({.concern = Concern::NoSlide,
                            .text = std::format("Slides that a table names, with no file yet ({}): {}", awaited.size(),
                                                listed(awaited))});
    }
    std::ranges::stable_sort(findings, {}, &Finding::concern);
    return findings;
}

}  // namespace immunoslide
