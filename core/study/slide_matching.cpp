#include "core/study/slide_matching.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "core/base/text.h"
#include "core/study/slide_names.h"

namespace immunoslide {
namespace {

class Matcher {
public:
    Matcher(const StudyContents& contents, const SlideFolder& folder, const MatchOptions& options)
        : contents_(contents), folder_(folder.folder), options_(options), finder_(contents.patients, options.trial) {
        for (const StudySlide& slide : contents.slides) {
            known_[slide.fingerprint] = &slide;
        }
        for (const Patient& patient : contents.patients) {
            ids_.insert(patient.id);
        }
    }

    [[nodiscard]] SlideMatch match(const FoundSlide& slide, const NameMatch& listed) const {
        SlideMatch match{.slide = slide};
        if (!slide.info) {
            return {.slide = slide, .kind = MatchKind::Unreadable, .detail = slide.problem};
        }
        const auto entry = known_.find(slide.info->fingerprint);
        const StudySlide* known = entry == known_.end() ? nullptr : entry->second;
        if (listed.name) {
            const AwaitedSlide& awaited = contents_.awaitedSlides[*listed.name];
            match = {.slide = slide,
                     .kind = MatchKind::ByTable,
                     .patient = awaited.patient,
                     .stain = awaited.stain,
                     .awaited = awaited};
        } else if (listed.ambiguous) {
            match.kind = MatchKind::Ambiguous;
            match.detail = "The table's name for it fits more than one file";
        } else {
            matchByName(match);
        }
        if (known != nullptr && !known->patient.empty() && (!match.awaited || match.patient != known->patient)) {
            const bool contested =
                !match.patient.empty() && match.patient != known->patient && match.kind != MatchKind::NewPatient;
            match = {.slide = slide,
                     .kind = contested ? MatchKind::Duplicate : MatchKind::InStudy,
                     .patient = contested ? "" : known->patient,
                     .detail = contested ? std::format("The study has this slide as {}, under patient {}", known->name,
                                                       known->patient)
                                         : ""};
        }
        for (const std::string& stain : {known != nullptr ? known->stain : "",
                                         stainInName(folder_.filename() / relative(slide)), options_.stain}) {
            match.stain = match.stain.empty() ? stain : match.stain;
        }
        return match;
    }

private:
    [[nodiscard]] Path relative(const FoundSlide& slide) const { return slide.path.lexically_relative(folder_); }

    void matchByName(SlideMatch& match) const {
        const std::set<std::string> ids = finder_.idsIn(relative(match.slide));
        const std::string fresh = tcgaPatientOf(match.slide.path).value_or(match.slide.path.stem().string());
        if (ids.size() == 1) {
            match.kind = MatchKind::ByName;
            match.patient = *ids.begin();
        } else if (ids.size() > 1) {
            match.kind = MatchKind::Ambiguous;
            match.detail = "It could be " + listed(std::vector(ids.begin(), ids.end()), 5);
        } else if (options_.newPatients && !ids_.contains(fresh)) {
            match.kind = MatchKind::NewPatient;
            match.patient = fresh;
        }
    }

    const StudyContents& contents_;
    const Path& folder_;
    const MatchOptions& options_;
    PatientFinder finder_;
    std::unordered_map<std::string, const StudySlide*> known_;
    std::unordered_set<std::string> ids_;
};

/// Keeps one of each set of copies. If they point to different patients, nobody can say whose the slide is.
void markCopies(FolderMatch& folder) {
    std::unordered_map<std::string, SlideMatch*> kept;
    for (SlideMatch& match : folder.slides) {
        if (!match.slide.info || match.kind == MatchKind::Duplicate) {
            continue;
        }
        SlideMatch*& first = kept.try_emplace(match.slide.info->fingerprint, &match).first->second;
        if (first == &match) {
            continue;
        }
        SlideMatch* copy = &match;
        if (first->kind == MatchKind::Unmatched && !match.patient.empty()) {
            std::swap(first, copy);
        } else if (!first->patient.empty() && !match.patient.empty() && first->patient != match.patient) {
            *first = {.slide = first->slide,
                      .kind = MatchKind::Ambiguous,
                      .stain = first->stain,
                      .detail = std::format("The same slide is filed under {} and {}", first->patient, match.patient)};
        }
        *copy = {.slide = copy->slide,
                 .kind = MatchKind::Duplicate,
                 .detail = "A copy of " + first->slide.path.lexically_relative(folder.folder).string()};
    }
}

}  // namespace

std::string_view nameOf(MatchKind kind) {
    constexpr std::array<std::string_view, 8> names{"by_table",  "by_name",   "new_patient", "in_study",
                                                    "unmatched", "ambiguous", "duplicate",   "unreadable"};
    return names.at(static_cast<std::size_t>(kind));
}

std::size_t FolderMatch::matched() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(slides, [](const SlideMatch& each) { return !each.patient.empty(); }));
}

std::size_t FolderMatch::count(MatchKind kind) const {
    return static_cast<std::size_t>(std::ranges::count(slides, kind, &SlideMatch::kind));
}

void FolderMatch::dropUnmatched() {
    std::erase_if(slides, [](const SlideMatch& each) { return each.patient.empty(); });
}

FolderMatch matchSlides(const StudyContents& contents, const SlideFolder& folder, const MatchOptions& options) {
    requireSighted(contents);
    if (!options.trial.empty() && !options.newPatients &&
        !std::ranges::contains(contents.patients, options.trial, &Patient::trial)) {
        throw InputError("{}: no patient is in the trial {}", contents.file.string(), options.trial);
    }
    std::vector<std::string> names;
    names.reserve(contents.awaitedSlides.size());
    for (const AwaitedSlide& awaited : contents.awaitedSlides) {
        names.push_back(awaited.name);
    }
    std::vector<Path> files;
    files.reserve(folder.slides.size());
    for (const FoundSlide& slide : folder.slides) {
        files.push_back(slide.path);
    }
    const std::vector<NameMatch> listedNames = matchListedNames(names, files);

    FolderMatch result{.folder = folder.folder, .trial = options.trial};
    const Matcher matcher(contents, folder, options);
    for (std::size_t file = 0; file < files.size(); ++file) {
        result.slides.push_back(matcher.match(folder.slides[file], listedNames[file]));
    }
    markCopies(result);

    std::unordered_set<std::string> withSlide;
    std::unordered_set<std::string> arrived;
    for (const StudySlide& slide : contents.slides) {
        withSlide.insert(slide.patient);
    }
    for (const SlideMatch& match : result.slides) {
        withSlide.insert(match.patient);
        arrived.insert(match.awaited ? match.awaited->name : "");
    }
    for (const Patient& patient : contents.patients) {
        if (!withSlide.contains(patient.id) && (options.trial.empty() || patient.trial == options.trial)) {
            result.patientsWithoutSlide.push_back(patient.id);
        }
    }
    std::ranges::copy_if(contents.awaitedSlides, std::back_inserter(result.notFound),
                         [&](const AwaitedSlide& awaited) { return !arrived.contains(awaited.name); });
    return result;
}

}  // namespace immunoslide
