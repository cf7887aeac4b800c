#include "core/jobs/training_plan.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/aipco/training_cohort.h"
#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/study/study.h"
#include "core/table/csv_writer.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

bool mayBe(const StudySlide& slide, std::string_view stain) {
    return slide.stain.empty() || slide.stain == stain;
}

std::string ownerOf(const StudySlide& slide) {
    return slide.patient.empty() ? std::format("{} (slide {})", slide.path.stem().string(), slide.id) : slide.patient;
}

std::string mppText(const StudySlide& slide) {
    return slide.userMpp ? std::format("{}", slide.userMpp->value) : "";
}

/// The roles that patients are dealt in turn.
std::vector<Role> dealOf(CohortUse use) {
    using enum Role;
    const std::array<std::vector<Role>, 6> deals{{{},
                                                  {Train},
                                                  {Cutoff},
                                                  {Test},
                                                  {Train, Train, Test, Train, Train, Test, Train, Train, Test, Train},
                                                  {Train, Cutoff, Train, Test, Train}}};
    return deals.at(static_cast<std::size_t>(use));
}

std::string cohortRow(const Patient& patient, Role role, std::vector<std::string> slideCells) {
    slideCells.insert(slideCells.end(), {patient.id, std::string(nameOf(role)), patient.arm, patient.response});
    for (const std::optional<FollowUp>& followUp : {patient.os, patient.pfs}) {
        slideCells.push_back(followUp ? std::format("{}", followUp->months) : "");
        slideCells.push_back(followUp ? std::format("{:d}", followUp->event) : "");
    }
    return csvLine(slideCells);
}

Path writeCohortTable(Study& study, const TrainingPlan& plan, const Path& folder) {
    const StudyContents contents = study.contents();
    const std::map<std::string, Role> roles = rolesOf(contents, plan);
    if (roles.empty()) {
        throw InputError("No cohort of this study has been given a role");
    }
    std::vector<SlideId> ids;
    for (const StudySlide& slide : contents.slides) {
        if (roles.contains(slide.patient) && mayBe(slide, "H&E")) {
            ids.push_back(slide.id);
        }
    }
    const std::vector<SlideInput> inputs = study.outlines().inputsFor(ids, Method::Aipco, folder);
    std::map<std::string, std::vector<std::vector<std::string>>> slideCells;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const StudySlide& slide = *findSlide(contents, ids[index]);
        slideCells[slide.patient].push_back(
            {slide.path.string(), "H&E", mppText(slide), inputs[index].regions.filename().string()});
    }
    std::string table = csvLine({"slide", "stain", "mpp", "regions", "patient", "role", "arm", "response", "os_months",
                                 "os_event", "pfs_months", "pfs_event"});
    for (std::size_t index = 0; index < contents.patients.size(); ++index) {
        const Patient& patient = contents.patients[index];
        if (!roles.contains(patient.id)) {
            continue;
        }
        auto& slides = slideCells[patient.id];
        if (slides.empty()) {
            // Every row needs a slide, and with this one the training counts the patient among those it leaves out.
            slides.push_back({std::format("no H&E slide {}", index + 1), "IHC", "", ""});
        }
        for (const std::vector<std::string>& cells : slides) {
            table += cohortRow(patient, roles.at(patient.id), cells);
        }
    }
    writeFile(folder / "training.csv", table);
    return folder / "training.csv";
}

bool sawNoResults(const Read& read) {
    return read.blinded || read.glass;
}

/// Each slide's newest numeric read by each rater, a blinded one before any other.
/// A glass read that names no slide is of the patient's only IHC slide.
std::map<SlideId, std::map<std::string, const Read*>> readsOf(const StudyContents& contents) {
    std::map<std::string, std::vector<SlideId>> ihcSlides;
    for (const StudySlide& slide : contents.slides) {
        if (!slide.patient.empty() && mayBe(slide, "IHC")) {
            ihcSlides[slide.patient].push_back(slide.id);
        }
    }
    std::map<SlideId, std::map<std::string, const Read*>> reads;
    for (const Read& read : contents.reads) {
        const std::vector<SlideId> slides = read.slide != 0 ? std::vector{read.slide} : ihcSlides[read.patient];
        if (read.score.tps && slides.size() == 1) {
            const Read*& newest = reads[slides.front()][read.rater];
            const auto rank = [](const Read& each) { return std::pair(sawNoResults(each), each.submitted); };
            newest = newest == nullptr || rank(*newest) <= rank(read) ? &read : newest;
        }
    }
    return reads;
}

/// `outlined` have rows already, with their Control and Exclude outlines.
void addReads(const Path& file, Study& study, const std::vector<SlideId>& slides,
              const std::vector<TrainingSlide>& outlined) {
    const StudyContents contents = study.contents();
    const std::vector<std::string> columns{"patient", "slide", "role", "annotations", "rater", "mpp", "tps"};
    std::string text = csvLine(columns);
    const Table table = Table::read(file, {"patient", "slide"});
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        std::vector<std::string> cells;
        std::ranges::transform(columns, std::back_inserter(cells),
                               [&](const std::string& column) { return table.text(row, column); });
        text += csvLine(cells);
    }
    const auto reads = readsOf(contents);
    for (const SlideId id : slides) {
        const StudySlide& slide = *findSlide(contents, id);
        // Without its outlines, a network would be judged on the slide's control tissue too.
        Path outlines = std::ranges::contains(outlined, id, &TrainingSlide::slide)
                            ? Path()
                            : study.outlines().inputsFor({id}, Method::Tps, file.parent_path()).front().regions;
        for (const auto& [rater, read] : reads.at(id)) {
            // The training report looks for this mark.
            const std::string reader = sawNoResults(*read) ? rater : rater + " (not blinded)";
            text += csvLine({ownerOf(slide), slide.path.string(), "validation",
                             std::exchange(outlines, {}).filename().string(), reader, mppText(slide),
                             std::format("{}", read->score.tps.value())});
        }
    }
    writeFile(file, text);
}

Path writeOutlineTable(Study& study, const TrainingPlan& plan, const Path& folder) {
    const StudyContents contents = study.contents();
    const bool tps = plan.spec.method == Method::Tps;
    const auto roleOf = [&](const std::string& name) {
        return plan.outlined.contains(name) ? plan.outlined.at(name) : TrainingRole::Train;
    };
    std::vector<TrainingSlide> slides;
    std::vector<SlideId> read;
    for (const OutlinedPatient& patient : outlinedPatients(study, plan.spec.method).patients) {
        const std::optional<TrainingRole> role = roleOf(patient.name);
        for (const SlideId slide : role ? patient.slides : std::vector<SlideId>()) {
            slides.push_back({.slide = slide, .role = role.value()});
        }
        if (role == TrainingRole::Validation) {
            read.insert(read.end(), patient.readSlides.begin(), patient.readSlides.end());
        }
    }
    if (!std::ranges::contains(slides, TrainingRole::Train, &TrainingSlide::role)) {
        throw InputError("No slide of this study has outlines to train on. Outline some {}, and try again",
                         tps ? "TC+, TC- and Stroma on an IHC slide" : "Tumor and Other on an H&E slide");
    }
    for (const StudySlide& slide : contents.slides) {
        if (tps && plan.unlabelled && slide.stain == "IHC" && roleOf(ownerOf(slide)) == TrainingRole::Train &&
            !std::ranges::contains(slides, slide.id, &TrainingSlide::slide)) {
            slides.push_back({.slide = slide.id, .role = TrainingRole::Unlabelled});
        }
    }
    const Path table = study.outlines().writeTrainingTable(slides, folder, plan.spec.method);
    if (!read.empty()) {
        addReads(table, study, read, slides);
    }
    return table;
}

}  // namespace

std::map<CohortKey, std::vector<const Patient*>> cohortsOf(const StudyContents& contents) {
    std::map<CohortKey, std::vector<const Patient*>> cohorts;
    for (const Patient& patient : contents.patients) {
        cohorts[{.trial = patient.trial, .arm = patient.arm, .role = patient.role}].push_back(&patient);
    }
    return cohorts;
}

std::set<std::string> patientsWithHeSlide(const StudyContents& contents) {
    std::set<std::string> ids;
    for (const StudySlide& slide : contents.slides) {
        if (mayBe(slide, "H&E")) {
            ids.insert(slide.patient);
        }
    }
    return ids;
}

std::map<std::string, Role> rolesOf(const StudyContents& contents, const TrainingPlan& plan) {
    const std::set<std::string> withSlide = patientsWithHeSlide(contents);
    std::map<std::string, Role> roles;
    for (auto& [key, patients] : cohortsOf(contents)) {
        const std::vector<Role> deal = dealOf(plan.cohorts.contains(key) ? plan.cohorts.at(key) : CohortUse::Unused);
        std::ranges::sort(patients, {}, &Patient::id);
        Random(0).shuffle(patients);
        std::ranges::stable_sort(patients, std::greater(), [&](const Patient* patient) {
            return std::pair(withSlide.contains(patient->id),
                             benefitOf(*patient, plan.spec.endpoint, plan.spec.thresholdMonths));
        });
        for (std::size_t index = 0; !deal.empty() && index < patients.size(); ++index) {
            roles[patients[index]->id] = deal[index % deal.size()];
        }
    }
    return roles;
}

BenefitCount benefitCount(const StudyContents& contents, const TrainingPlan& plan, Role role) {
    const std::set<std::string> withSlide = patientsWithHeSlide(contents);
    const std::map<std::string, Role> roles = rolesOf(contents, plan);
    BenefitCount count;
    for (const Patient& patient : contents.patients) {
        if (roles.contains(patient.id) && roles.at(patient.id) == role && withSlide.contains(patient.id)) {
            const std::optional<bool> benefit = benefitOf(patient, plan.spec.endpoint, plan.spec.thresholdMonths);
            count.benefit += benefit == true ? 1 : 0;
            count.noBenefit += benefit == false ? 1 : 0;
            count.unknown += benefit ? 0 : 1;
        }
    }
    return count;
}

OutlinedPatients outlinedPatients(const Study& study, Method method) {
    const StudyContents contents = study.contents();
    const std::string_view stain = method == Method::Tps ? "IHC" : "H&E";
    OutlinedPatients found;
    std::map<std::string, OutlinedPatient> byName;
    for (const OutlinedSlide& outlined : study.outlines().outlinedSlides(method)) {
        const StudySlide* slide = findSlide(contents, outlined.slide);
        if (slide == nullptr || !mayBe(*slide, stain)) {
            ++found.otherStain;
            continue;
        }
        OutlinedPatient& patient = byName[ownerOf(*slide)];
        patient.slides.push_back(slide->id);
        patient.raters.insert(outlined.raters.begin(), outlined.raters.end());
        std::ranges::copy_if(outlined.classes, std::back_inserter(patient.classes),
                             [&](const std::string& name) { return !std::ranges::contains(patient.classes, name); });
    }
    for (const auto& [id, reads] : readsOf(contents)) {
        if (const StudySlide* slide = findSlide(contents, id);
            method == Method::Tps && slide != nullptr && mayBe(*slide, stain)) {
            byName[ownerOf(*slide)].readSlides.push_back(id);
        }
    }
    for (auto& [name, patient] : byName) {
        patient.name = name;
        found.patients.push_back(std::move(patient));
    }
    std::ranges::stable_partition(found.patients, [](const OutlinedPatient& each) { return !each.slides.empty(); });
    return found;
}

Path writeTrainingInput(Study& study, const TrainingPlan& plan, const Path& folder) {
    requireWritableFolder(folder);
    return plan.spec.method == Method::Aipco ? writeCohortTable(study, plan, folder)
                                             : writeOutlineTable(study, plan, folder);
}

}  // namespace immunoslide
